// Chooses a schedule in plain words. It knows no page, key or route: its caller does the asking.
import { Mistake, clearMistakes, field, input, textarea } from "../editor/fields.js";
import { h } from "../parts/dom.js";
import { dayText } from "../parts/words.js";
import { boundsFields } from "./bounds.js";
import { FREQUENCIES, takesDaysOff, textOf } from "./choice.js";
import { daysOffFields } from "./days-off.js";
import { schedulePreview } from "./preview.js";
import { choiceOf, zoneIn } from "./reading.js";
import { repeatFields } from "./repeat-fields.js";
import { instantOf, isKnownZone, wallTime } from "./wall-time.js";

function orNull(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) return null;
    throw error;
  }
}

/**
 * `routine` is as the API shows it, or `{}`. `preview(body, signal)` resolves to the API's preview,
 * and `countries()` to its list of holidays. The schedule's text is on show only with a `textHint`.
 * `zoneControl` replaces the field for a zone's name, and `timeWords(time, zone)` words a previewed time.
 * `read()` gives the routine's fields, or throws a Mistake for `showMistakes`.
 */
export function schedulePicker(routine, { defaultZone, preview: ask, countries, textHint, zoneControl, timeWords }) {
  const text = textarea(routine.schedule ?? "", "0 9 * * MON-FRI");
  const zoneInput = zoneControl ?? input(routine.timezone, { list: "zones", placeholder: defaultZone });
  const namedZone = () => zoneIn(text.value) ?? (zoneInput.value.trim() || defaultZone);
  const zone = () => [namedZone(), defaultZone, "UTC"].find(isKnownZone);
  const daysOff = daysOffFields(routine.days_off, countries);
  const repeat = repeatFields(wallTime(Date.now(), zone()).date, daysOff.moveBack);
  const bounds = boundsFields(routine, zone);
  const preview = schedulePreview(question, ask, zone, timeWords);
  const [countNote, daysOffNote] = [h("small"), h("small", "Days off do not apply to this kind of schedule, so saving drops them.")];
  const textField = field("schedule", "Expression", text, textHint);
  textField.hidden = !textHint;
  const opened = { text: text.value.trim(), zone: zone(), choice: choiceOf(text.value, zone()) };
  const isAsOpened = () => text.value.trim() === opened.text;
  const storedWallTime = () => wallTime(routine.counts_from, opened.zone);
  // The text as it was last stored or typed. Coming back to its choice brings back its very words.
  let written;

  /** Where the count of "every 2 weeks" began, so that a new time of day does not begin it again. */
  function storedFrom({ repeat: kind, every }) {
    const isImplied = isAsOpened() && routine.counts_from && !routine.starts_at;
    return isImplied && kind in FREQUENCIES && every > 1 ? storedWallTime().date : undefined;
  }

  function followText() {
    const choice = choiceOf(text.value, zone());
    written = { text: text.value, choice: choice && { from: storedFrom(choice), ...choice } };
    repeat.show(choice, !choice && Boolean(text.value.trim()));
  }

  function chosen() {
    const choice = repeat.read();
    const keepsCount = choice?.repeat in FREQUENCIES && choice.repeat === written.choice?.repeat && !bounds.isStartChanged();
    return keepsCount ? { ...choice, from: written.choice.from } : choice;
  }

  function chosenText() {
    const choice = chosen();
    if (!choice) return written.text;
    const isAsWritten = written.choice && textOf(choice) === textOf(written.choice);
    return isAsWritten ? written.text : textOf(choice);
  }

  function arrange() {
    repeat.arrange(daysOff.movesBack());
    const choice = orNull(chosen);
    countNote.hidden = !choice?.from;
    countNote.textContent = choice?.from ? `Counted from ${dayText(choice.from)}. To count from another day, set when it starts.` : "";
    // While a number is half typed, the sections stay as they were.
    if (choice || orNull(chosenText) !== null) {
      daysOff.element.hidden = Boolean(choice) && !takesDaysOff(choice);
      bounds.element.hidden = choice?.repeat === "once" && !(bounds.isSet && opened.choice?.repeat === "once");
    }
    daysOffNote.hidden = !(daysOff.element.hidden && orNull(daysOff.read));
    preview.update();
  }

  function oninput({ target }) {
    if (target === text || (target === zoneInput && text.value === written.text)) followText();
    else text.value = orNull(chosenText) ?? "";
    bounds.followZone();
    clearMistakes(element);
    arrange();
  }

  function read() {
    const schedule = chosenText().trim();
    if (!schedule) throw new Mistake("repeat", "choose how often it runs.");
    if (bounds.isChanged() && !isKnownZone(namedZone())) throw new Mistake("timezone", "choose a time zone from the list.");
    const limits = bounds.element.hidden ? {} : bounds.read();
    return { schedule, timezone: readZone(), days_off: daysOff.element.hidden ? undefined : daysOff.read(), ...limits };
  }

  const readZone = () => zoneInput.value.trim() || undefined;

  /** In a new zone a rule counts from the same wall time, and an interval from the same instant. */
  function countsFrom() {
    const isRule = /FREQ=(DAI|WEEK|MONTH|YEAR)LY/i.test(opened.text);
    return isRule ? instantOf(storedWallTime(), zone()) : routine.counts_from;
  }

  /** What has not changed goes on from where it is: its count of weeks, and the runs it has left. */
  function question() {
    const given = read();
    const keepsCount = isAsOpened() && !routine.starts_at;
    const starts_at = given.starts_at ?? (keepsCount && routine.counts_from ? countsFrom() : undefined);
    const max_runs = given.max_runs && given.max_runs === routine.max_runs ? routine.runs_left : given.max_runs;
    const jitter = routine.jitter && { jitter: routine.jitter, routine_id: routine.id };
    return { ...given, ...jitter, timezone: given.timezone ?? defaultZone, starts_at, max_runs, check_min_interval: !isAsOpened() };
  }

  const element = h(
    "div.picker",
    { oninput },
    h("div.stack", repeat.element, countNote, field("timezone", "Time zone", zoneInput), daysOff.element, daysOffNote, bounds.element),
    h("div.stack.outcome", preview.element, textField),
    h("datalist", { id: "zones" }, Intl.supportedValuesOf("timeZone").map((name) => new Option(name))),
  );
  followText();
  arrange();
  return { element, read, readZone };
}
