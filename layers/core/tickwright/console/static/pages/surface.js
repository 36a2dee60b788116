// One surface, as its publisher or as a follower sees it.
import { get } from "../app/api.js";
import { keepFresh } from "../app/live.js";
import { banner } from "../parts/banner.js";
import { card, h, pageHead, painter } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";
import { sentence } from "../parts/words.js";
import { followingCard } from "../releases/following.js";
import { publishersButtons, publishersCards, readAsPublisher, releasesCard } from "../releases/publishers-view.js";
import { followersRecall, pollingSeconds, readRecalls } from "../releases/recalls.js";
import { surfaceState } from "../releases/selection.js";

const STEP = 20;

function head(surface, own) {
  return pageHead({
    title: surface.route,
    trail: { label: "Surfaces", path: "/surfaces" },
    beside: surfaceState(surface),
    about: [
      `${sentence(surface.visibility)} surface of ${surface.app}`,
      !own && ", which another workspace publishes",
      surface.release && [" · selects ", h("code", surface.release)],
    ],
    actions: [
      /^https?:/.test(surface.url) && h("a.button", { href: surface.url, target: "_blank" }, "Open the site"),
      own && publishersButtons(surface, own),
    ],
  });
}

async function readAsFollower({ route, app }, depth) {
  const { recalls, hasMore } = await readRecalls({ role: "follower", app }, depth / 4);
  return { recalls: recalls.filter(({ routes }) => routes.includes(route)), hasMore };
}

export async function surfacePage({ id: route }) {
  const [top, releases, bottom] = [h("div.page"), releasesCard(), h("div.page")];
  let depth = STEP;
  let recalls = [];
  const paintTop = painter(top, ({ surface, own }) => [
    head(surface, own),
    surface.release &&
      !surface.eligible &&
      banner("bad", `${surface.release} is revoked.`, `${surface.visibility === "public" ? "The site is offline, and no" : "No"} routine can run from here until another release is selected.`),
  ]);
  const paintBottom = painter(bottom, ({ surface, own, received }) => [
    own && publishersCards(own),
    received.recalls.length > 0 && card("Recalls that reach you", null, received.recalls.map(followersRecall)),
    followingCard(surface),
    (own?.hasMore || received.hasMore) && actionButton("button", "Show older entries", () => (depth += 5 * STEP)),
  ]);

  async function update() {
    const surface = { ...(await get(`/v1/surfaces/${route}`)), checked_at: null };
    const [own, received] = await Promise.all([readAsPublisher(surface, depth), readAsFollower(surface, depth)]);
    // A publisher that follows itself has those recalls above, and needs only the ones that it confirms.
    if (own) received.recalls = received.recalls.filter(({ acknowledge_by }) => acknowledge_by);
    recalls = [...(own?.recalls ?? []), ...received.recalls];
    releases.show(surface, own);
    paintTop({ surface, own });
    paintBottom({ surface, own, received });
  }

  await update();
  keepFresh(update, () => pollingSeconds(recalls));
  return h("div.page", top, releases.element, bottom);
}
