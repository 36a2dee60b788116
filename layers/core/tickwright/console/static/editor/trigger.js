// When a routine runs: on a schedule, on a webhook, or only by hand.
import { may } from "../app/access.js";
import { request } from "../app/api.js";
import { banner } from "../parts/banner.js";
import { h } from "../parts/dom.js";
import { holidayCountries } from "../parts/holidays.js";
import { segmented } from "../parts/inputs.js";
import { schedulePicker } from "../schedule/picker.js";
import { Mistake } from "./fields.js";
import { webhookPanel } from "./webhook.js";

const KINDS = { schedule: "Schedule", webhook: "Webhook", manual: "By hand" };

function preview(body, signal) {
  if (may("routines:read")) return request("POST", "/v1/schedules/preview", { body, signal });
  throw new Mistake("schedule", "The preview and the list of public holidays need the scope routines:read, which this key lacks. The schedule is still checked when you save.");
}

function schedulePanel(routine, workspaceZone) {
  return schedulePicker(routine, {
    defaultZone: workspaceZone,
    preview,
    countries: holidayCountries,
    textHint: "Or type it: cron, an RRULE, @every 2h30m, a date and time, or in 20m.",
  });
}

export function triggerSection(routine, workspaceZone, onchoose) {
  const [schedule, webhook] = [schedulePanel(routine, workspaceZone), webhookPanel(routine)];
  const manual = h("p.muted", "It runs when someone chooses Run now, or calls the API.");
  const loss = banner("warn", "Saving revokes this routine’s webhook secret.");
  let kind;

  function choose(chosen) {
    kind = chosen;
    schedule.element.hidden = kind !== "schedule";
    webhook.element.hidden = kind !== "webhook";
    manual.hidden = kind !== "manual";
    loss.hidden = !routine.webhook || kind === "webhook";
    onchoose(kind);
  }

  function read() {
    if (kind === "schedule") return schedule.read();
    const { starts_at, ends_at } = routine;
    const kept = { timezone: schedule.readZone(), starts_at: starts_at ?? undefined, ends_at: ends_at ?? undefined };
    return { ...kept, webhook: kind === "webhook" ? webhook.read() : undefined };
  }

  choose(routine.kind ?? "schedule");
  const body = [segmented("Trigger", KINDS, kind, choose), loss, schedule.element, webhook.element, manual];
  return {
    body,
    read,
    removesVerifyToken: () => kind === "webhook" && webhook.removesVerifyToken(),
    secretToMake: () => kind === "webhook" && webhook.secretToMake(),
  };
}
