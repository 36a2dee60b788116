// When a routine runs: the shared picker, in the portal's words.
import { request } from "../app/api.js";
import { h } from "../parts/dom.js";
import { holidayCountries } from "../parts/holidays.js";
import { segmented } from "../parts/inputs.js";
import { capitalised } from "../parts/words.js";
import { schedulePicker } from "../schedule/picker.js";
import { zoneIn } from "../schedule/reading.js";
import { holder } from "./holder.js";
import { plainWarnings, scheduleText } from "./schedule-words.js";
import { reading } from "./service.js";
import { momentText, ownZone, spanText } from "./times.js";
import { zoneSelect } from "./zones.js";

const KINDS = { schedule: "On a schedule", manual: "Only when I run it" };
const DAILY_AT_NINE = "0 9 * * *";

/** A zone in the text would beat the field, and be lost with the first change of time. */
function withZoneInItsField(routine) {
  const schedule = routine.schedule ?? DAILY_AT_NINE;
  const named = zoneIn(schedule);
  const timezone = named ?? routine.effective_timezone ?? ownZone();
  const unnamed = schedule.replace(/^\s*(CRON_)?TZ=\S+\s+/i, "").replace(/;TZID="?([^\s:;"]+)"?/gi, (text, zone) => (zone === named ? "" : text));
  return { ...routine, schedule: unnamed, timezone };
}

function previewFor(routine) {
  return async (question, signal) => {
    const isChosenHere = !routine.schedule || question.check_min_interval;
    const body = { ...question, check_min_interval: isChosenHere, jitter: routine.jitter, routine_id: routine.id };
    const { times, description, warnings } = await reading(() => request("POST", "/v1/schedules/preview", { body, signal }));
    const least = holder().min_interval;
    const isTooSoon = isChosenHere && description.startsWith("Once") && !(Date.parse(times[0]) > Date.now() + least * 1000);
    if (isTooSoon) throw new Error(`Choose a time that is at least ${spanText(least)} from now.`);
    const asRoutine = { ...question, schedule_description: description, effective_timezone: question.timezone };
    return { times, description: scheduleText(asRoutine), warnings: plainWarnings(warnings) };
  };
}

export function timingFields(routine) {
  const shown = withZoneInItsField(routine);
  // The previewed times include any jitter, but the picker is not to speak of it.
  const picker = schedulePicker({ ...shown, jitter: null }, {
    defaultZone: shown.timezone,
    preview: previewFor(routine),
    countries: () => reading(holidayCountries),
    zoneControl: zoneSelect(shown.timezone, ownZone()),
    timeWords: (time, zone) => capitalised(momentText(time, zone)),
  });
  const byHand = h("p.muted", "It waits until you choose Run now.");

  function choose(kind) {
    [picker.element.hidden, byHand.hidden] = [kind === "manual", kind !== "manual"];
  }

  const kind = routine.id && !routine.schedule ? "manual" : "schedule";
  choose(kind);
  const unscheduled = { timezone: shown.timezone, starts_at: routine.starts_at, ends_at: routine.ends_at };
  return { body: [segmented("When it runs", KINDS, kind, choose), picker.element, byHand], read: () => (byHand.hidden ? picker.read() : unscheduled) };
}
