// A schedule as a sentence. The service's own description names zones, countries and dates by their codes.
import { capitalised } from "../parts/words.js";
import { choiceOf } from "../schedule/reading.js";
import { isKnownZone, wallTime } from "../schedule/wall-time.js";
import { clockText, dateText, listed, ownZone, spanText } from "./times.js";
import { isSameZone, zoneText } from "./zones.js";

const DAYS = { MO: "Monday", TU: "Tuesday", WE: "Wednesday", TH: "Thursday", FR: "Friday", SA: "Saturday", SU: "Sunday" };
const NTHS = { 1: "first", 2: "second", 3: "third", 4: "fourth", "-1": "last" };
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

// Any other warning is about how the schedule is written, which nobody sees here.
const WARNINGS = [
  [/fewer than (\d+) days/, (days) => `Months with fewer than ${days} days are left out. Choose “The last day” to run in every month.`],
  [/skip that time/, () => "The clocks go forward over that time, so it runs just after the change."],
  [/show that time twice/, () => "The clocks go back and show that time twice. It runs the first time."],
  [/holidays that all its (.+?) share/, (parts) => `Some holidays differ between the ${parts} of this country. Choose one of them to include those.`],
  [/known through (\d+)/, (year) => `Some of these public holidays are known only until the end of ${year}.`],
];

export function plainWarnings(warnings) {
  return WARNINGS.flatMap(([pattern, words]) => {
    const found = pattern.exec(warnings.join(" "));
    return found ? words(found[1]) : [];
  });
}

const ordinal = (number) => `${number}${ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(number)]}`;

function weekdaysText(weekdays) {
  const names = Object.keys(DAYS).filter((day) => weekdays.includes(day));
  return { "MO,TU,WE,TH,FR": "weekday", "MO,TU,WE,TH,FR,SA,SU": "day" }[names] ?? listed(names.map((day) => DAYS[day]));
}

function daysText({ repeat, every, weekdays, day, nth, weekday }, isMovedBack) {
  const period = every === 1 ? `every ${repeat.slice(0, -1)}` : `every ${every} ${repeat}`;
  if (repeat === "days") return period;
  if (repeat === "weeks") return every === 1 ? `every ${weekdaysText(weekdays)}` : `${period} on ${weekdaysText(weekdays).replace(/^(week)?day$/, "each $&")}`;
  const last = isMovedBack ? "last business day" : "last day";
  return `${period} on the ${nth ? `${NTHS[nth]} ${DAYS[weekday]}` : day === -1 ? last : ordinal(day)}`;
}

function choiceText(choice, isMovedBack) {
  if (choice.time) return `${daysText(choice, isMovedBack)} at ${clockText(choice.time)}`;
  const span = spanText(choice.every * (choice.repeat === "hours" ? 3600 : 60)).replace(/^1 (\w+)$/, "$1");
  return `every ${span}${choice.minute ? `, at ${spanText(choice.minute * 60)} past` : ""}`;
}

const onceText = ({ date, time }) => `Once, on ${dateText(date)} at ${clockText(time.slice(0, 5))}`;

/** For a schedule that the picker cannot show. */
function tidied(description) {
  return description
    .replace(/(\d{4}-\d\d-\d\d)( \d\d:\d\d(?::\d\d)?)?/g, (_, date, time) => `${dateText(date)}${time ? ` at${time}` : ""}`)
    .replace(/\d\d:\d\d(:\d\d)?/g, (time) => clockText(time));
}

/** Takes a routine. The zone is named if it matters and is not the person's own. */
export function scheduleText({ schedule, schedule_description, effective_timezone, days_off }) {
  if (!schedule) return "Only when you run it";
  // What follows the zone is about days off.
  const [, description, namedZone] = /^([^(]*)(?: \((.+?)\).*)?$/.exec(schedule_description);
  const zone = namedZone ?? effective_timezone;
  const [, instant] = /^Once, at (.+)/.exec(description) ?? [];
  if (instant) return onceText(wallTime(instant, ownZone()));
  const choice = isKnownZone(zone) ? choiceOf(schedule.replace(/^\s*(CRON_)?TZ=\S+/i, ""), zone) : null;
  const isBusinessDay = choice?.day === -1 && days_off?.weekends && days_off.then === "previous";
  const words = choice ? choiceText(choice, isBusinessDay) : tidied(description);
  const where = namedZone && !isSameZone(zone, ownZone()) ? ` (${zoneText(zone)})` : "";
  const off = !days_off || isBusinessDay ? "" : days_off.then === "skip" ? ", except on days off" : ", moved if it is a day off";
  return capitalised(`${words}${where}${off}`);
}
