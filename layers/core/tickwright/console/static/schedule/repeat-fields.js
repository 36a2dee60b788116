// The controls of a choice: how often, on which days and at what time.
import { Mistake, checkbox, field, input, wholeNumber } from "../editor/fields.js";
import { h } from "../parts/dom.js";
import { select } from "../parts/inputs.js";
import { FREQUENCIES, LARGEST_EVERY, WEEKDAYS, fitsTheClock } from "./choice.js";
import { dateInput, timeInput, wholeValue } from "./moment.js";

const REPEATS = { once: "Once", minutes: "By the minute", hours: "Hourly", days: "Daily", weeks: "Weekly", months: "Monthly" };
const DAY_NAMES = { MO: "Monday", TU: "Tuesday", WE: "Wednesday", TH: "Thursday", FR: "Friday", SA: "Saturday", SU: "Sunday" };
const IN_THE_MONTH = { day: "A day of the month", nth: "A weekday, such as the first Monday", last: "The last day", business: "The last business day" };
const NTHS = { 1: "First", 2: "Second", 3: "Third", 4: "Fourth", "-1": "Last" };
const MONTH_DAYS = Object.fromEntries(Array.from({ length: 31 }, (_, index) => [index + 1, index + 1]));

function weekdayToggles(today) {
  const boxes = Object.entries(DAY_NAMES).map(([value, name]) => h("input", { type: "checkbox", value, "aria-label": name, checked: value === today }));
  const toggle = (box) => h("label", box, h("span", { "aria-hidden": "true" }, box.ariaLabel.slice(0, 3)));
  const element = h(
    "div.field",
    { "data-field": "weekdays", role: "group", "aria-label": "On these days" },
    h("span", "On these days"),
    h("div.toggles", boxes.map(toggle)),
    h("p.problem"),
  );

  function read() {
    const weekdays = boxes.filter((box) => box.checked).map((box) => box.value);
    if (!weekdays.length) throw new Mistake("weekdays", "choose at least one day.");
    return weekdays;
  }

  return { element, read, show: (weekdays) => boxes.forEach((box) => (box.checked = weekdays.includes(box.value))) };
}

/** `onbusinessday(isChosen)` is told when the last business day is chosen, or given up. */
function monthFields(today, onbusinessday) {
  const how = select({ oninput: tell }, IN_THE_MONTH);
  const [day, nth, weekday] = [select({}, MONTH_DAYS), select({}, NTHS), select({}, DAY_NAMES, today)];
  const dayField = field("day", "Day", day);
  const nthFields = h("div.pair", field("nth", "Which", nth), field("weekday", "Weekday", weekday));
  const element = h("div.stack", field("month", "On", how), dayField, nthFields);
  let wasBusiness = false;

  function tell() {
    if (wasBusiness !== (how.value === "business")) onbusinessday(!wasBusiness);
  }

  function arrange(movesBack) {
    if (["last", "business"].includes(how.value)) how.value = movesBack ? "business" : "last";
    wasBusiness = how.value === "business";
    [dayField.hidden, nthFields.hidden] = [how.value !== "day", how.value !== "nth"];
  }

  function show(choice) {
    if (choice.nth) [how.value, nth.value, weekday.value] = ["nth", choice.nth, choice.weekday];
    else if (choice.day === -1) how.value = "last";
    else [how.value, day.value] = ["day", choice.day];
  }

  function read() {
    if (how.value === "nth") return { nth: Number(nth.value), weekday: weekday.value };
    return { day: how.value === "day" ? Number(day.value) : -1 };
  }

  return { element, arrange, show, read };
}

/** `today` is the date in the schedule's zone. */
export function repeatFields(today, onbusinessday) {
  const weekday = WEEKDAYS[new Date(today).getUTCDay()];
  const repeat = select({}, { "": "Choose…", ...REPEATS });
  const other = repeat.options[0];
  const note = h("small", "These choices cannot show this schedule. It stays as it is, unless you choose another.");
  const every = input("1", { inputmode: "numeric" });
  const unit = h("span.unit");
  const everyField = field("every", "Every", every, unit);
  everyField.classList.add("counted");
  const onTheClock = checkbox("Keep to the clock", true, h("span"));
  const minute = input("0", { inputmode: "numeric" });
  const minuteField = field("minute", "Minutes past the hour", minute);
  const weekdays = weekdayToggles(weekday);
  const month = monthFields(weekday, onbusinessday);
  const [date, time] = [dateInput(today), timeInput("09:00")];
  const [dateField, timeField] = [field("date", "Date", date), field("time", "At", time)];
  const element = h(
    "div.stack",
    h("div.noted", h("div.pair", field("repeat", "How often", repeat), everyField), note),
    onTheClock.element,
    minuteField,
    weekdays.element,
    month.element,
    h("div.pair", dateField, timeField),
  );

  // "Every 15" is no likelier for days than "every 1" is for minutes.
  let isEveryGiven = false;
  every.addEventListener("input", () => (isEveryGiven = true));
  repeat.addEventListener("input", () => {
    if (!isEveryGiven) every.value = repeat.value === "minutes" ? 15 : 1;
    if (time.value.length > 5) [time.value, time.step] = [time.value.slice(0, 5), 60];
  });

  /** Shows the controls that apply. `movesBack` says that a weekend moves a run to the day before. */
  function arrange(movesBack) {
    const [kind, count] = [repeat.value, Number(every.value)];
    const isFrequent = ["minutes", "hours"].includes(kind);
    note.hidden = Boolean(kind) || other.text === "Choose…";
    other.hidden = other.disabled = Boolean(kind) && other.text === "Choose…";
    everyField.hidden = !kind || kind === "once";
    unit.textContent = count === 1 ? kind.slice(0, -1) : kind;
    onTheClock.element.hidden = !isFrequent || !fitsTheClock({ repeat: kind, every: count });
    const origin = kind === "minutes" ? "the top of the hour" : "midnight";
    onTheClock.element.querySelector("span").textContent = `Counts from ${origin}, and not from when it starts.`;
    minuteField.hidden = kind !== "hours" || onTheClock.element.hidden || !onTheClock.control.checked;
    weekdays.element.hidden = kind !== "weeks";
    month.element.hidden = kind !== "months";
    month.arrange(movesBack);
    dateField.hidden = kind !== "once";
    timeField.parentNode.hidden = !kind || isFrequent;
  }

  /** With no choice, `isCustom` tells a schedule that these cannot show from none at all. */
  function show(choice, isCustom) {
    other.text = isCustom ? "A custom schedule" : "Choose…";
    repeat.value = choice?.repeat ?? "";
    if (!choice) return;
    every.value = choice.every ?? 1;
    isEveryGiven = choice.every > 1 && choice.repeat !== "minutes";
    if (choice.time) [time.value, time.step] = [choice.time, choice.time.length > 5 ? 1 : 60];
    else [onTheClock.control.checked, minute.value] = [Boolean(choice.onTheClock), choice.minute ?? 0];
    if (choice.date) date.value = choice.date;
    if (choice.weekdays) weekdays.show(choice.weekdays);
    if (choice.repeat === "months") month.show(choice);
  }

  function given(name, control) {
    if (!wholeValue(name, control)) throw new Mistake(name, `give a ${name}.`);
    return control.value;
  }

  /** Null for a custom schedule, or none. */
  function read() {
    const kind = repeat.value;
    if (!kind) return null;
    if (kind === "once") return { repeat: kind, date: given("date", date), time: given("time", time) };
    const choice = { repeat: kind, every: wholeNumber("every", every, 1, LARGEST_EVERY) };
    if (!(kind in FREQUENCIES)) {
      if (!onTheClock.control.checked || !fitsTheClock(choice)) return choice;
      return { ...choice, onTheClock: true, minute: kind === "hours" ? wholeNumber("minute", minute, 0, 59) : 0 };
    }
    const days = kind === "weeks" ? { weekdays: weekdays.read() } : kind === "months" && month.read();
    return { ...choice, ...days, time: given("time", time) };
  }

  return { element, arrange, show, read };
}
