// A schedule as the picker holds it, and the text that says the same.
//
// A choice has `repeat`, which is once, minutes, hours, days, weeks or months, and those of these
// that apply to it:
//   every        how many of that unit lie between two runs
//   date, time   as YYYY-MM-DD and HH:MM
//   onTheClock   minutes and hours count from midnight, at `minute` past, and not from the start
//   weekdays     such as ["MO", "FR"]
//   day, nth     a day of the month, or the nth `weekday` in it; -1 is the last
//   from         the date that days, weeks and months are counted from

/** In cron's order, so that an index is cron's number. */
export const WEEKDAYS = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];
export const CRON_WEEKDAYS = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];
export const FREQUENCIES = { days: "DAILY", weeks: "WEEKLY", months: "MONTHLY" };
export const LARGEST_EVERY = 9999;

/** Whether cron's steps are even, which they are only if they divide the hour or the day. */
export const fitsTheClock = ({ repeat, every }) => (repeat === "minutes" ? every < 60 && 60 % every === 0 : every < 24 && 24 % every === 0);

/** A one-off has no other day to move to, and an interval has no wall time to keep. */
export const takesDaysOff = (choice) => choice.repeat in FREQUENCIES || Boolean(choice.onTheClock);

export function textOf(choice) {
  const { repeat, every, date, time, from } = choice;
  if (repeat === "once") return `${date} ${time}`;
  if (!(repeat in FREQUENCIES)) return frequentText(choice);
  const [hour, minute] = time.split(":").map(Number);
  if (every === 1 && !from) return `${minute} ${hour} ${cronDays(choice)}`;
  const parts = [`FREQ=${FREQUENCIES[repeat]}`, `INTERVAL=${every}`, ...ruleDays(choice), `BYHOUR=${hour}`, `BYMINUTE=${minute}`];
  const start = from ? `DTSTART:${from.replaceAll("-", "")}T000000\n` : "";
  return `${start}RRULE:${parts.join(";")}`;
}

function frequentText({ repeat, every, onTheClock, minute }) {
  if (!onTheClock) return `@every ${every}${repeat[0]}`;
  const step = every === 1 ? "*" : `*/${every}`;
  return repeat === "minutes" ? `${step} * * * *` : `${minute} ${step} * * *`;
}

const fromMonday = (weekdays) => [...WEEKDAYS.slice(1), "SU"].filter((each) => weekdays.includes(each));

function cronDays({ repeat, weekdays, day, nth, weekday }) {
  if (repeat === "days") return "* * *";
  if (repeat === "weeks") {
    const names = fromMonday(weekdays).map((each) => CRON_WEEKDAYS[WEEKDAYS.indexOf(each)]).join();
    return `* * ${names === "MON,TUE,WED,THU,FRI" ? "MON-FRI" : names}`;
  }
  if (!nth) return `${day === -1 ? "L" : day} * *`;
  return `* * ${WEEKDAYS.indexOf(weekday)}${nth === -1 ? "L" : `#${nth}`}`;
}

function ruleDays({ repeat, weekdays, day, nth, weekday }) {
  if (repeat === "days") return [];
  if (repeat === "weeks") return [`BYDAY=${fromMonday(weekdays).join()}`];
  return [nth ? `BYDAY=${nth}${weekday}` : `BYMONTHDAY=${day}`];
}
