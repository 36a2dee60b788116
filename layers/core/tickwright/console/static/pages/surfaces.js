// The surfaces that the workspace publishes and follows, and the recalls that reach it.
import { collect } from "../app/api.js";
import { keepFresh } from "../app/live.js";
import { card, h, pageHead, painter } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";
import { pagedList } from "../parts/list.js";
import { sentence } from "../parts/words.js";
import { followAnotherButton } from "../releases/following.js";
import { followersRecall, pollingSeconds, readRecalls } from "../releases/recalls.js";
import { surfaceState } from "../releases/selection.js";

const RECALLS_AT_A_TIME = 3;

/** `checked_at` differs at each look, and would have every row drawn again. */
async function read(...asked) {
  const page = await collect("/v1/surfaces", ...asked);
  return { ...page, items: page.items.map((surface) => ({ ...surface, checked_at: null })) };
}

function surfaceList(role, [column, note], whenEmpty) {
  const row = (surface) =>
    h(
      "tr",
      h("td.name", h("a.row-link", { href: `#/surfaces/${surface.route}` }, surface.route), h("small", `App ${surface.app}`)),
      h("td.release", h("code", surface.release ?? "–")),
      h("td.note.muted", note(surface)),
      h("td.status", surfaceState(surface)),
    );
  const list = pagedList({ name: "surfaces", columns: ["Route", "Release", column, "State"], read, row, whenEmpty, idOf: ({ route }) => route });
  list.load({ role });
  return list.element;
}

function nonePublished() {
  const text = "This workspace publishes no surface. One selects a verified release of an app, for routines to run or to serve as a site.";
  return h("div.card-body.stack", h("p.muted", text), h("pre", "tickwright publish ./dist --app shop --promote shop"));
}

const noneFollowed = () => h("p.all-clear", "This workspace follows no surface. A follower is told when a release is revoked.");

async function receivedRecalls() {
  const element = h("div");
  let [count, shown] = [RECALLS_AT_A_TIME, []];
  const paint = painter(element, ({ recalls, hasMore }) => {
    const more = hasMore && actionButton("button.small", "Show older", () => (count += 10 * RECALLS_AT_A_TIME));
    return recalls.length > 0 && card("Recalls that reach you", more, recalls.map(followersRecall));
  });

  async function update() {
    const received = await readRecalls({ role: "follower" }, count);
    shown = received.recalls;
    paint(received);
  }

  await update();
  keepFresh(update, () => pollingSeconds(shown));
  return element;
}

export async function surfacesPage() {
  const published = surfaceList("publisher", ["Visibility", ({ visibility }) => sentence(visibility)], nonePublished);
  const followed = surfaceList("follower", ["Recalls", ({ acknowledge }) => acknowledge && "Confirms recalls"], noneFollowed);
  return h(
    "div.page",
    pageHead({ title: "Surfaces", actions: followAnotherButton() }),
    await receivedRecalls(),
    card("Published", null, published),
    card("Followed", null, followed),
  );
}
