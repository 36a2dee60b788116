// Between instants and what a zone's clocks show. Both ways throw a RangeError for an unknown zone.
const DAY = 86_400_000;

/** The date as YYYY-MM-DD, and the time as HH:MM, with seconds only if there are any. */
export function wallTime(instant, timeZone) {
  const [date, time] = new Date(instant).toLocaleString("sv-SE", { timeZone }).split(" ");
  return { date, time: time.replace(/:00$/, "") };
}

/** A time that comes twice is the first of them. One that is skipped moves on by the gap. */
export function instantOf({ date, time }, timeZone) {
  const asUtc = (wall) => Date.parse(`${wall.date}T${wall.time}Z`);
  const wanted = asUtc({ date, time });
  const shownAt = (instant) => asUtc(wallTime(instant, timeZone));
  const readings = [wanted - DAY, wanted + DAY].map((near) => wanted - (shownAt(near) - near));
  const instant = readings.find((each) => shownAt(each) === wanted) ?? readings[0];
  return new Date(instant).toISOString().replace(".000", "");
}

export function isKnownZone(timeZone) {
  try {
    return Boolean(wallTime(0, timeZone));
  } catch {
    return false;
  }
}
