// From a schedule's text to the choice that means exactly the same, if there is one.
import { CRON_WEEKDAYS, FREQUENCIES, LARGEST_EVERY, WEEKDAYS, fitsTheClock } from "./choice.js";
import { wallTime } from "./wall-time.js";

const NICKNAMES = { "@HOURLY": "0 * * * *", "@DAILY": "0 0 * * *", "@MIDNIGHT": "0 0 * * *", "@WEEKLY": "0 0 * * 0", "@MONTHLY": "0 0 1 * *" };
const MINUTES_IN = { M: 1, H: 60, D: 1440, MINUTELY: 1, HOURLY: 60 };
const RULE_PARTS = ["FREQ", "INTERVAL", "BYDAY", "BYMONTHDAY", "BYHOUR", "BYMINUTE"];

/** Null for what the picker cannot say. An instant is shown as wall time in `zone`. */
export function choiceOf(text, zone) {
  const tidy = text.trim().toUpperCase().split(/\s+/).join(" ");
  const choice = oneOff(tidy, zone) ?? interval(tidy) ?? rule(tidy) ?? cron(NICKNAMES[tidy] ?? tidy);
  return choice && (choice.repeat === "once" || (choice.every >= 1 && choice.every <= LARGEST_EVERY)) ? choice : null;
}

/** The zone that the text names, which beats any other. */
export const zoneIn = (text) => /(?:^\s*(?:CRON_)?TZ|;TZID)="?([^\s:;"]+)/i.exec(text)?.[1];

const numberIn = (text, least, most) => (/^\d+$/.test(text) && text >= least && text <= most ? Number(text) : null);

function timeOf(hour, minute) {
  const parts = [numberIn(hour, 0, 23), numberIn(minute, 0, 59)];
  return parts.includes(null) ? null : parts.map((part) => String(part).padStart(2, "0")).join(":");
}

const isDate = (date) => new Date(date).toJSON()?.startsWith(date);

function oneOff(text, zone) {
  const form = /^([1-9]\d{3}-\d\d-\d\d)[T ](\d\d):(\d\d)(:[0-5]\d)?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?$/;
  const [, date, hour, minute, seconds = ":00", offset] = form.exec(text.replace(/^AT\(([^Z+]*)\)$/, "$1")) ?? [];
  if (!date || !isDate(date) || !timeOf(hour, minute)) return null;
  const time = `${hour}:${minute}${seconds === ":00" ? "" : seconds}`;
  return { repeat: "once", ...(offset ? wallTime(`${date}T${time}${offset}`, zone) : { date, time }) };
}

function evenly(minutes) {
  return minutes % 60 ? { repeat: "minutes", every: minutes } : { repeat: "hours", every: minutes / 60 };
}

function interval(text) {
  const rate = /^RATE\((\d+) (MINUTE|HOUR|DAY)S?\)$/.exec(text);
  if (rate) return evenly(rate[1] * MINUTES_IN[rate[2][0]]);
  const [found, days = 0, hours = 0, minutes = 0] = /^@EVERY (?:(\d+)D)?(?:(\d+)H)?(?:(\d+)M)?$/.exec(text) ?? [];
  return found ? evenly(days * MINUTES_IN.D + hours * MINUTES_IN.H + Number(minutes)) : null;
}

function rule(text) {
  const [, year, month, day, hour, minute, body] = /^(?:DTSTART:(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)00 )?(?:RRULE:)?(\S+=\S+)$/.exec(text) ?? [];
  if (!body) return null;
  const pairs = body.split(";").filter((part) => !["WKST=MO", "BYSECOND=0"].includes(part)).map((part) => part.split("="));
  const parts = Object.fromEntries(pairs);
  const isPlain = pairs.every(([name, ...values]) => RULE_PARTS.includes(name) && values.length === 1 && values[0]);
  const from = year && `${year}-${month}-${day}`;
  if (!isPlain || pairs.length > Object.keys(parts).length || (from && !isDate(from))) return null;
  const every = numberIn(parts.INTERVAL ?? "1", 1, LARGEST_EVERY);
  if (["MINUTELY", "HOURLY"].includes(parts.FREQ)) return from || body.includes("BY") ? null : evenly(every * MINUTES_IN[parts.FREQ]);
  const repeat = Object.keys(FREQUENCIES).find((each) => FREQUENCIES[each] === parts.FREQ);
  const time = timeOf(parts.BYHOUR ?? hour, parts.BYMINUTE ?? minute ?? "0");
  const days = repeat && ruleDays(repeat, parts, from);
  return time && days ? { repeat, every, time, ...days, ...(from && { from }) } : null;
}

/** A rule that names no day takes that of its DTSTART. */
function ruleDays(repeat, { BYDAY, BYMONTHDAY }, from) {
  if (repeat === "days") return BYDAY || BYMONTHDAY ? null : {};
  if (repeat === "weeks") {
    const weekdays = (BYDAY ?? (from && WEEKDAYS[new Date(from).getUTCDay()]))?.split(",");
    return !BYMONTHDAY && weekdays?.every((each) => WEEKDAYS.includes(each)) ? { weekdays } : null;
  }
  if (!BYDAY) return monthDay(BYMONTHDAY ?? from?.slice(-2), "-1");
  const [, nth, weekday] = /^(\+?[1-4]|-1)(..)$/.exec(BYDAY) ?? [];
  return !BYMONTHDAY && WEEKDAYS.includes(weekday) ? { nth: Number(nth), weekday } : null;
}

function monthDay(text, last) {
  const day = text === last ? -1 : numberIn(text, 1, 31);
  return day && { day };
}

function cron(text) {
  const [minute, hour, day, month, weekday, ...more] = text.split(" ");
  if (!weekday || more.length || month !== "*") return null;
  const time = timeOf(hour, minute);
  if (!time) return day === "*" && weekday === "*" ? onTheClock(minute, hour) : null;
  if (day === "*" && weekday === "*") return { repeat: "days", every: 1, time };
  const days = weekday === "*" ? monthDay(day, "L") : day === "*" && (nthWeekday(weekday) ?? cronWeekdays(weekday));
  return days ? { repeat: days.weekdays ? "weeks" : "months", every: 1, time, ...days } : null;
}

function onTheClock(minuteField, hourField) {
  const step = (field) => Number(field === "*" ? 1 : /^\*\/(\d+)$/.exec(field)?.[1]);
  const minute = numberIn(minuteField, 0, 59);
  if (minute === null && hourField !== "*") return null;
  const choice = minute === null ? { repeat: "minutes", every: step(minuteField) } : { repeat: "hours", every: step(hourField), minute };
  return fitsTheClock(choice) ? { ...choice, onTheClock: true } : null;
}

const weekdayNumber = (text) => (CRON_WEEKDAYS.includes(text) ? CRON_WEEKDAYS.indexOf(text) : numberIn(text, 0, 7));

function nthWeekday(field) {
  const [, name, nth = -1] = /^(\w+)(?:#([1-4])|L)$/.exec(field) ?? [];
  const number = weekdayNumber(name);
  return number === null ? null : { nth: Number(nth), weekday: WEEKDAYS[number % 7] };
}

function cronWeekdays(field) {
  const weekdays = new Set();
  for (const item of field.split(",")) {
    const [first, last = first, ...more] = item.split("-").map(weekdayNumber);
    if (first === null || last === null || more.length) return null;
    for (let each = first; each <= (last < first ? last + 7 : last); each++) weekdays.add(WEEKDAYS[each % 7]);
  }
  return { weekdays: [...weekdays] };
}
