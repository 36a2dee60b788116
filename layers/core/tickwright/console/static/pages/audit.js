import { collect } from "../app/api.js";
import { rememberQuery, withQuery } from "../app/router.js";
import { ACTIONS, SUBJECTS } from "../audit/actions.js";
import { actorNamed, actorText, withKeyNames } from "../audit/actors.js";
import { exportButton, verificationForm } from "../audit/verification.js";
import { openDialog } from "../parts/dialog.js";
import { chips, facts, fill, h, pageHead } from "../parts/dom.js";
import { filterMenu, searchBox } from "../parts/inputs.js";
import { pagedList } from "../parts/list.js";
import { boundsOf, collectMoving, periodFilter } from "../parts/period.js";
import { empty } from "../parts/states.js";
import { whenCell } from "../parts/when-cell.js";
import { exact, sentence } from "../parts/words.js";

const EVENTS_BEFORE = 2;
const ONLY_IN_DETAILS = ["key_id", "digest"];

const who = (event) => actorText({ actor: event.actor, key_id: event.metadata.key_id }, event.key_name);

function showEvent(event) {
  const details = facts([
    ["When", [exact(event.occurred_at), h("div", h("code.muted", event.occurred_at))]],
    ["Actor", [who(event), " · ", h("a", { href: `#${withQuery("/audit", { actor: event.actor })}` }, "All that it did →")]],
    ["Subject", h("code", event.subject_id)],
    ["Facts", chips(event.metadata)],
    ["Hash", h("code", event.hash)],
    ["Follows", event.previous_hash && h("code", event.previous_hash)],
  ]);
  openDialog(`${event.sequence}. ${sentence(event.action)}`, details);
}

function row(event) {
  const told = Object.entries(event.metadata).filter(([name]) => !ONLY_IN_DETAILS.includes(name));
  return h(
    event.isSought ? "tr.sought" : "tr",
    h("td.sequence.muted", event.sequence),
    h("td", h("button.row-link", { onclick: () => showEvent(event) }, sentence(event.action))),
    h("td.detail", event.subject_id, h("small", told.map((pair) => pair.join(": ")).join(" · "))),
    h("td.actor.muted", who(event)),
    whenCell(event.occurred_at),
  );
}

/** In the chain's order, so that an event that was removed shows as a gap. */
async function readAround(sequence, ...paging) {
  const page = await collect("/v1/audit/export", { after: Math.max(0, sequence - 1 - EVENTS_BEFORE) }, ...paging);
  return { ...page, items: page.items.map((event) => ({ ...event, isSought: event.sequence === sequence })) };
}

function readFiltered(query, ...paging) {
  const { actor, action, subject_type, subject_id } = query;
  return collectMoving("/v1/audit", { actor, action, subject_type, subject_id, ...boundsOf(query) }, ...paging);
}

async function read(query, ...paging) {
  const page = await (query.event ? readAround(query.event, ...paging) : readFiltered(query, ...paging));
  return { ...page, items: await withKeyNames(page.items, ({ metadata }) => metadata.key_id) };
}

export function auditPage({ query }) {
  query.event = parseInt(query.event) || undefined;
  const whenEmpty = () => empty("search", "No event matches", "An actor, such as user:42, and a subject’s id must be given in full.");
  const list = pagedList({ name: "audit", columns: ["No.", "What", "Subject", "Who", "When"], read, row, whenEmpty });
  const period = periodFilter(query, filter);
  const around = h("div.chips");
  const filters = h(
    "div.stack",
    h(
      "div.filters",
      searchBox("Subject’s id", query.subject_id, (subject_id) => filter({ subject_id })),
      searchBox("Actor or key’s name", query.actor, (text) => filter({ actor: actorNamed(text) })),
      filterMenu("Subject", SUBJECTS, query.subject_type, (subject_type) => filter({ subject_type })),
      filterMenu("Action", ACTIONS, query.action, (action) => filter({ action })),
      period.choice,
    ),
    period.fields,
  );

  function load() {
    const onclick = () => filter({ event: undefined });
    fill(around, query.event && h("button.small", { title: "Back to the newest", onclick }, `Around event ${query.event}, oldest first ×`));
    filters.hidden = Boolean(query.event);
    list.load({ ...query });
  }

  function filter(change) {
    rememberQuery(Object.assign(query, change));
    load();
  }

  load();
  const verification = verificationForm((event) => filter({ event }));
  return h("div.page", pageHead({ title: "Audit", actions: exportButton() }), verification, filters, around, h("div.card", list.element));
}
