import { get } from "../app/api.js";
import { rememberQuery } from "../app/router.js";
import { banner } from "../parts/banner.js";
import { openDialog } from "../parts/dialog.js";
import { chips, facts, fill, h, pageHead } from "../parts/dom.js";
import { actionButton, copyable } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { searchBox, select } from "../parts/inputs.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { counted, exact, relative, sentence } from "../parts/words.js";

const SUBJECTS = {
  "": "Everything",
  routine: "Routines",
  run: "Runs",
  surface: "Surfaces",
  release: "Releases",
  key: "Keys",
  workspace: "The workspace",
};

function showEvent(event) {
  const details = facts([
    ["When", exact(event.occurred_at)],
    ["Actor", event.actor],
    ["Subject", h("code", event.subject_id)],
    ["Facts", chips(event.metadata)],
    ["Hash", h("code", event.hash)],
    ["Follows", event.previous_hash && h("code", event.previous_hash)],
  ]);
  openDialog(`${event.sequence}. ${sentence(event.action)}`, details);
}

function row(event) {
  const told = Object.entries(event.metadata).filter(([name]) => name !== "key_id");
  return h(
    "tr",
    h("td.sequence.muted", event.sequence),
    h("td", h("button.row-link", { onclick: () => showEvent(event) }, sentence(event.action))),
    h(
      "td.detail",
      h("span.clipped", event.subject_id),
      h("small.clipped", told.map((pair) => pair.join(": ")).join(" · ")),
    ),
    h("td.actor.muted", h("span.clipped", event.actor)),
    h("td.when", relative(event.occurred_at)),
  );
}

function verdict({ ok, events, head, broken_at, problem, next_cursor }) {
  if (!ok) return banner("bad", `The chain is broken at event ${broken_at}.`, problem);
  if (next_cursor) return banner("busy", `Checking: ${counted(events, "event")} so far…`);
  const advice = head && [
    "Keep this head somewhere else. Only with it can a later check find a chain that was rewritten whole.",
    copyable(`${head.sequence}:${head.hash}`, "head"),
  ];
  return banner("good", `The chain is intact: ${counted(events, "event")} checked.`, advice);
}

export function auditPage({ query }) {
  const filters = { subject_type: query.subject_type, subject_id: query.subject_id };
  const result = h("div", { role: "status" });
  const list = pagedList({
    name: "audit",
    columns: ["No.", "What", "Subject", "Who", "When"],
    path: "/v1/audit",
    row,
    whenEmpty: () => empty("search", "No event matches", "A subject’s id must be given in full."),
  });

  async function verify() {
    let cursor = null;
    try {
      do {
        const found = await get("/v1/audit/verify", { cursor });
        fill(result, verdict(found));
        cursor = found.ok && found.next_cursor;
      } while (cursor);
    } catch (error) {
      fill(result, banner("warn", "The check did not finish.", error.message));
    }
  }

  function filter(change) {
    rememberQuery(Object.assign(filters, change));
    list.load(filters);
  }

  const onchange = (event) => filter({ subject_type: event.target.value });
  list.load(filters);
  return h(
    "div.page",
    pageHead({ title: "Audit", actions: actionButton("button.primary", [icon("audit"), "Verify the chain"], verify) }),
    result,
    h(
      "div.filters",
      searchBox("Subject’s id", filters.subject_id, (subject_id) => filter({ subject_id })),
      select({ "aria-label": "Subject", onchange }, SUBJECTS, filters.subject_type),
    ),
    h("div.card", list.element),
  );
}
