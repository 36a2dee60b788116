// What the service has told the workspace, whether or not it has a URL to be told at.
import { may } from "../app/access.js";
import { h, pageHead } from "../parts/dom.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { whenCell } from "../parts/when-cell.js";
import { counted, dateText, sentence } from "../parts/words.js";

const SENDING = { pending: "Not yet delivered to the notification URL", expired: "Never delivered to the notification URL" };

const aboutRoutine = (told, { routine_id }, detail) => ({ title: `${routine_id} ${told}`, path: `/routines/${routine_id}`, detail });

function aboutRecall({ app, release, reason, cancelled_runs, acknowledge_by }) {
  const notes = [cancelled_runs > 0 && `It cancelled ${counted(cancelled_runs, "run")}.`, acknowledge_by && `Confirmation is asked by ${dateText(acknowledge_by)}.`];
  return { title: `${app} ${release} was revoked`, path: may("releases:read") && "/surfaces", detail: reason, note: notes.filter(Boolean).join(" ") };
}

const TYPES = {
  "routine.failing": (data) => aboutRoutine("began to fail", data, data.error),
  "routine.recovered": (data) => aboutRoutine("recovered", data, "A run succeeded."),
  "routine.disabled": (data) => aboutRoutine("was disabled", data, sentence(data.reason)),
  "workspace.over_budget": ({ runs_per_day }) => ({
    title: "The daily budget ran out",
    path: "/runs?reason=over_budget",
    detail: `It allowed ${counted(runs_per_day, "run")}.`,
  }),
  "release.revoked": aboutRecall,
};

function row({ type, data, timestamp, sending, error }) {
  const { title, path, detail, note } = TYPES[type]?.(data) ?? { title: sentence(type) };
  return h(
    "tr",
    h("td.name", path ? h("a.row-link", { href: `#${path}` }, title) : h("strong", title)),
    h("td.detail", detail, h("small", note), SENDING[sending] && h("small", SENDING[sending], error && `: ${error}`)),
    whenCell(timestamp),
  );
}

export function noticesPage() {
  const whenEmpty = () => empty("notices", "No notices", "A failing, recovered or disabled routine, a used-up budget and a recall each leave one here, for 90 days.");
  const list = pagedList({ name: "notices", columns: ["Notice", "Details", "When"], path: "/v1/notices", row, whenEmpty });
  list.load({ direction: "desc" });
  return h("div.page", pageHead({ title: "Notices" }), h("div.card", list.element));
}
