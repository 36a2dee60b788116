// Time zones by their cities.
import { h } from "../parts/dom.js";
import { isKnownZone } from "../schedule/wall-time.js";

// Browsers still list these under names that the cities have given up.
const RENAMED = { Calcutta: "Kolkata", Katmandu: "Kathmandu", Kiev: "Kyiv", Rangoon: "Yangon", Saigon: "Ho_Chi_Minh", Godthab: "Nuuk" };
const REGIONS = { America: "Americas", Indian: "Indian Ocean" };

const resolved = (timeZone) => (isKnownZone(timeZone) ? new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone : timeZone);

export const isSameZone = (one, other) => resolved(one) === resolved(other);

function cityOf(zone) {
  const name = zone.split("/").at(-1);
  // In the tz database, Etc/GMT+8 is behind UTC.
  const [, sign, hours] = /^GMT([+-])(\d+)$/.exec(name) ?? [];
  return hours ? `UTC${sign === "+" ? "−" : "+"}${hours}` : (RENAMED[name] ?? name).replaceAll("_", " ");
}

export const zoneText = (zone) => (/^(UTC|GMT)/.test(cityOf(zone)) ? cityOf(zone) : `${cityOf(zone)} time`);

/** `chosen` and `own` come first, spelled as they were given. */
export function zoneSelect(chosen, own) {
  const option = (zone) => new Option(cityOf(zone), zone);
  const byCity = (one, other) => one.text.localeCompare(other.text);
  const zones = Intl.supportedValuesOf("timeZone").filter((zone) => zone.includes("/"));
  const groups = Object.entries(Object.groupBy(zones, (zone) => zone.split("/")[0]));
  const first = [chosen, own, "UTC"].filter((zone, at, all) => all.findIndex((each) => isSameZone(each, zone)) === at);
  return h("select", first.map(option), groups.map(([region, each]) => h("optgroup", { label: REGIONS[region] ?? region }, each.map(option).sort(byCity))));
}
