// Times as a person says them, in their own zone and with their own clock, of 12 or 24 hours.
import { h } from "../parts/dom.js";
import { counted } from "../parts/words.js";
import { isKnownZone, wallTime } from "../schedule/wall-time.js";
import { holder } from "./holder.js";

// The page is in English, so the names of days and months are too.
const LOCALE = navigator.languages.find((tag) => /^en(-\w\w)?$/.test(tag)) ?? "en-GB";
const CLOCK = { timeStyle: "short" };
const NEAR_DAYS = { "-1": "yesterday", 0: "today", 1: "tomorrow" };
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export const listed = (parts) => new Intl.ListFormat(LOCALE).format(parts);

/** The token's. UTC is what a token has when nobody chose, and then the device knows better. */
export function ownZone() {
  const { timezone } = holder();
  return timezone !== "UTC" && isKnownZone(timezone) ? timezone : Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** `time` is HH:MM or HH:MM:SS. */
export function clockText(time) {
  return new Date(`2000-01-01T${time}Z`).toLocaleTimeString(LOCALE, { timeStyle: time.length > 5 ? "medium" : "short", timeZone: "UTC" });
}

/** Such as "tomorrow at 9:00 AM". It names the time itself, so nothing is rounded or left to a hover. */
export function momentText(instant, timeZone = ownZone()) {
  if (Number.isNaN(Date.parse(instant)) || !isKnownZone(timeZone)) return "at an unknown time";
  const [date, today] = [instant, Date.now()].map((each) => wallTime(each, timeZone).date);
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const near = NEAR_DAYS[(Date.parse(date) - Date.parse(today)) / 86_400_000];
  const day = near ?? new Date(instant).toLocaleDateString(LOCALE, { weekday: "short", day: "numeric", month: "short", year, timeZone });
  return `${day} at ${new Date(instant).toLocaleTimeString(LOCALE, { ...CLOCK, timeZone })}`;
}

/** The same as an element, which stays true past midnight. */
export const moment = (instant) => h("time.moment", { datetime: instant }, momentText(instant));

export const dateText = (date) => new Date(date).toLocaleDateString(LOCALE, { dateStyle: "medium", timeZone: "UTC" });

/** Exact, such as "1 hour and 30 minutes". */
export function spanText(seconds) {
  const counts = UNITS.map(([unit, size], at) => [Math.floor((seconds % (UNITS[at - 1]?.[1] ?? Infinity)) / size), unit]);
  return listed(counts.filter(([count]) => count).map(([count, unit]) => counted(count, unit)));
}

setInterval(() => {
  for (const element of document.querySelectorAll("time.moment")) {
    const text = momentText(element.dateTime);
    if (element.textContent !== text) element.textContent = text;
  }
}, 30_000);
