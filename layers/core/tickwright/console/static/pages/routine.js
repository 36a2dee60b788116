import { may } from "../app/access.js";
import { get, request } from "../app/api.js";
import { asLeft } from "../app/bookmarks.js";
import { keepFresh } from "../app/live.js";
import { go, rememberQuery, withQuery } from "../app/router.js";
import { actorText, withKeyNames } from "../audit/actors.js";
import { routineCounts } from "../parts/activity-counts.js";
import { banner, warningBanners } from "../parts/banner.js";
import { activityChart } from "../parts/chart.js";
import { openDialog } from "../parts/dialog.js";
import { card, chips, facts, h, pageHead, painter } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { holidayCountries } from "../parts/holidays.js";
import { searchBox } from "../parts/inputs.js";
import { KEPT_RESPONSES, MISSED, OVERLAPS, ifUnchanged, pauseButton, runButton, targetText, triggerText, troubleText } from "../parts/routine-parts.js";
import { runList } from "../parts/run-table.js";
import { silenceBadge } from "../parts/senders.js";
import { empty } from "../parts/states.js";
import { webhookCard } from "../parts/webhook.js";
import { badge, counted, dateText, duration, exact, relative, sentence } from "../parts/words.js";
import { runLaterButton } from "../runs/enqueue.js";
import { daysOffText } from "../schedule/days-off.js";

const ON_CRASH = { redeliver: "Deliver the attempt again", fail: "Fail the run" };

function deleteButton(routine) {
  return actionButton("button.small.quiet", "Delete", async () => {
    const warning = h("p", "Its open runs are cancelled and its history is erased. This cannot be undone.");
    const action = () => request("DELETE", `/v1/routines/${routine.id}`, { headers: ifUnchanged(routine) });
    if (!(await openDialog(`Delete ${routine.name}?`, warning, { confirm: "Delete the routine", isDangerous: true, action }))) return;
    toast(`Deleted ${routine.name}.`);
    go(asLeft("/routines"));
  });
}

const writtenText = (time, writer) => [relative(time), ` by ${actorText(writer, writer.key_name)}`, chips(writer.context ?? {})];

function throttleText({ limit, per, key }) {
  return [`At most ${counted(limit, "attempt")} in any ${duration(per, 4)}`, key && [", shared as ", h("code", key)]];
}

const runsLeftText = ({ runs_left, max_runs }) => `${runs_left.toLocaleString()} of ${counted(max_runs, "run")} left`;

function settings({ routine, countries }) {
  const { target, retry, surface, concurrency, throttle, days_off, input } = routine;
  return card(
    "Settings",
    may("routines:write") && deleteButton(routine),
    facts([
      ["Id", h("code", routine.id)],
      ["Owner", routine.owner && h("a", { href: `#${withQuery("/routines", { owner: routine.owner })}` }, routine.owner)],
      ["Schedule", routine.schedule && [h("code", routine.schedule), ` in ${routine.effective_timezone}`]],
      ["Jitter", routine.jitter && `Each run is later by one fixed time, under ${duration(routine.jitter, 4)}`],
      ["Missed slots", routine.schedule && MISSED[routine.missed]],
      ["Days off", days_off && daysOffText(days_off, countries)],
      ["Target", h("code", target.url && `${target.method} `, targetText(target))],
      ["Body", target.body === "envelope" ? undefined : target.body],
      ["Headers", target.header_names?.join(", ")],
      ["Delivery", `Up to ${counted(retry.attempts, "attempt")} of ${duration(routine.timeout, 4)} each`],
      ["Completion", routine.completion === "callback" && "By callback"],
      ["Keeps answers", KEPT_RESPONSES[routine.keep_responses]],
      ["Remembers", routine.remember && "The last output, for the next run"],
      ["Overlap", OVERLAPS[routine.overlap]],
      ["After a crash", ON_CRASH[routine.on_crash]],
      ["Disabled after", routine.disable_after && `${counted(routine.disable_after, "failed run")} in a row`],
      ["Semaphore", concurrency && `${concurrency.key}, ${concurrency.limit} at a time`],
      ["Throttle", throttle && throttleText(throttle)],
      ["Surface", surface && (may("releases:read") ? h("a", { href: `#/surfaces/${surface}` }, surface) : surface)],
      ["Starts", exact(routine.starts_at)],
      ["Ends", exact(routine.ends_at)],
      ["Stops after", routine.max_runs && `${counted(routine.max_runs, "run")}, not counting skipped ones`],
      ["Labels", chips(routine.labels)],
      ["Input", input !== null && h("pre", JSON.stringify(input, null, 2))],
      ["Templates", routine.literal_input && "Off: the input is sent as it is"],
      ["Created", writtenText(routine.created_at, routine.created_by)],
      ["Changed", routine.revision > 1 && writtenText(routine.updated_at, routine.updated_by)],
    ]),
  );
}

function whenEmpty({ delivery_id }) {
  if (delivery_id) return empty("search", "No run has that delivery id", "Give the id in full. Each is remembered for 30 days.");
  return empty("runs", "No runs yet", may("runs:write") && "Choose Run now to try it without waiting.");
}

export async function routinePage({ id, query }) {
  const read = () => get(`/v1/routines/${id}`);
  const first = await read();
  const [top, bottom] = [h("div.page"), h("div.page")];
  const paintTop = painter(top, (routine) => [
    pageHead({
      title: routine.name,
      trail: { label: "Routines", path: "/routines" },
      beside: [badge(routine.status), silenceBadge(routine)],
      about: [
        triggerText(routine),
        routine.next_run_at && [" · next ", relative(routine.next_run_at)],
        routine.last_started_at && [" · last started ", relative(routine.last_started_at)],
        routine.max_runs && ` · ${runsLeftText(routine)}`,
      ],
      actions: [
        may("routines:write") && h("a.button", { href: `#/routines/${id}/edit` }, "Edit"),
        pauseButton("button", routine, paint),
        runLaterButton(routine),
        runButton("button.primary", routine),
      ],
    }),
    routine.status === "disabled" &&
      banner("bad", `Disabled: ${sentence(routine.disabled_reason)}`, "Mend the cause, then resume it."),
    routine.failing && routine.status !== "disabled" && banner("bad", "Failing since its last success", h("span.two-lines", troubleText(routine))),
    warningBanners(routine.warnings),
    routine.webhook && webhookCard(routine),
  ]);
  const paintBottom = painter(bottom, settings);
  let latest, countries = [];
  /** Names take requests of their own, so the settings wait for them and the rest does not. */
  async function paint(routine) {
    latest = routine;
    paintTop(routine);
    // Codes stand in for the countries if these do not come, and the next refresh asks again.
    if (routine.days_off?.holidays.length) countries = await holidayCountries().catch(() => []);
    const [created_by, updated_by] = await withKeyNames([routine.created_by, routine.updated_by], ({ key_id }) => key_id);
    const restless = { next_run_at: null, last_run: null, last_started_at: null, webhook: null, runs_left: null };
    if (routine === latest) paintBottom({ routine: { ...routine, ...restless, created_by, updated_by }, countries });
  }

  const runs = runList({
    path: `/v1/routines/${id}/runs`,
    columns: ["Status", "Scheduled", "Result", "When", ""],
    title: (run) => dateText(run.scheduled_at),
    size: 8,
    whenEmpty,
  });

  function findDelivery(delivery_id) {
    rememberQuery({ delivery_id });
    runs.load({ delivery_id });
  }

  runs.load({ delivery_id: query.delivery_id });
  const search = first.webhook && searchBox("Find by delivery id", query.delivery_id, findDelivery);
  paint(first);
  keepFresh(async () => paint(await read()), () => 10);
  return h(
    "div.page",
    top,
    card("Runs", [search, h("a.aside", { href: `#/runs?routine_id=${id}` }, "Filter →")], runs.element),
    activityChart(routineCounts(id)),
    bottom,
  );
}
