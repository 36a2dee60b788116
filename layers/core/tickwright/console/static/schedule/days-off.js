// The days on which a schedule does not run, and what happens to a run that falls on one.
import { checkbox, field } from "../editor/fields.js";
import { fill, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { select } from "../parts/inputs.js";
import { counted, dayText } from "../parts/words.js";
import { dateInput, wholeValue } from "./moment.js";

const THEN = { skip: "Skip that run", next: "Run on the next day that is not off", previous: "Run on the last day before that is not off" };
const DATES_NAMED = 5;

// The browser's names are the usual ones: "United Kingdom", where the tz database has "Britain (UK)".
const COUNTRY_NAMES = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const named = (country) => ({ ...country, name: COUNTRY_NAMES.of(country.code) ?? country.name });

function placeName(code, countries) {
  const country = countries.map(named).find((each) => each.code === code.split("-")[0]);
  if (!country || country.code === code) return country?.name ?? code;
  return `${country.subdivisions.find((each) => each.code === code)?.name ?? code} (${country.name})`;
}

export function daysOffText({ weekends, holidays, dates, then }, countries) {
  const list = new Intl.ListFormat("en");
  const places = holidays.length && `public holidays in ${list.format(holidays.map((code) => placeName(code, countries)))}`;
  const days = dates.length > DATES_NAMED ? [counted(dates.length, "chosen date")] : dates.map(dayText);
  const all = [weekends && "weekends", places, ...days].filter(Boolean).join("; ");
  const outcome = { skip: "is skipped", next: "moves to the next day that is not off", previous: "moves to the last day before that is not off" };
  return all && `${all[0].toUpperCase()}${all.slice(1)}. A run on such a day ${outcome[then]}.`;
}

/** A row counts as soon as it is filled in, so there is no "Add" to forget before saving. */
function rowList({ name, label, adding, removing }, values, makeRow) {
  const rows = new Map();
  const list = h("ul.rows");
  const add = h("button.small", { type: "button", onclick: () => append().querySelector("input, select").focus() }, icon("plus"), adding);

  function append(value = "") {
    const { controls, read } = makeRow(value);
    const remove = h("button.quiet.square", { type: "button", "aria-label": removing, title: removing, onclick }, icon("remove"));
    const row = h("li", h("div.pair", controls), remove);

    function onclick() {
      rows.delete(row);
      row.remove();
      add.focus();
      list.dispatchEvent(new Event("input", { bubbles: true }));
    }

    rows.set(row, read);
    return list.appendChild(row);
  }

  for (const value of values) append(value);
  const element = h("div.field", { "data-field": name, role: "group", "aria-label": label }, h("span", label), list, h("p.problem"), add);
  return { element, read: () => [...new Set([...rows.values()].map((read) => read()).filter(Boolean))] };
}

function offer(control, first, places, code) {
  const options = places.toSorted((a, b) => a.name.localeCompare(b.name)).map((place) => new Option(place.name, place.code));
  const unlisted = code && !places.some((place) => place.code === code) && new Option(code, code);
  fill(control, new Option(first, ""), unlisted, options).value = code;
}

function holidayRow(code, loadCountries) {
  const country = h("select", { "aria-label": "Country", oninput: () => offerRegions("") });
  const region = h("select", { "aria-label": "Region" });
  const retry = h("button.small", { type: "button", hidden: true, onclick: load }, "Load the countries again");
  let countries = [];

  function offerRegions(chosen) {
    offer(region, "Nationwide", countries.find((each) => each.code === country.value)?.subdivisions ?? [], chosen);
    region.hidden = region.length === 1;
  }

  async function load() {
    retry.hidden = true;
    try {
      countries = (await loadCountries()).map(named);
    } catch {
      retry.hidden = false;
    }
    offer(country, "Choose a country…", countries, country.value);
    offerRegions(region.value);
  }

  offer(country, "Loading…", [], code.split("-")[0]);
  offerRegions(code.includes("-") ? code : "");
  load();
  return { controls: [country, region, retry], read: () => region.value || country.value };
}

function dateRow(date) {
  const control = dateInput(date, { "aria-label": "Date off" });
  return { controls: control, read: () => wholeValue("days_off.dates", control) };
}

export function daysOffFields(stored, loadCountries) {
  const weekends = checkbox("Weekends", stored?.weekends, "Saturday and Sunday.");
  const holidayWords = { name: "days_off.holidays", label: "Public holidays", adding: "Add a country", removing: "Remove this country" };
  const holidays = rowList(holidayWords, stored?.holidays ?? [], (code) => holidayRow(code, loadCountries));
  const dateWords = { name: "days_off.dates", label: "Other dates", adding: "Add a date", removing: "Remove this date" };
  const dates = rowList(dateWords, stored?.dates ?? [], dateRow);
  const then = select({}, THEN, stored?.then);
  const body = h("div.stack", weekends.element, holidays.element, dates.element, field("days_off", "On a day off", then));
  const element = h("details", { open: Boolean(stored) }, h("summary", "Days off"), body);

  function read() {
    const given = { weekends: weekends.control.checked, holidays: holidays.read(), dates: dates.read(), then: then.value };
    return given.weekends || given.holidays.length || given.dates.length ? given : undefined;
  }

  /** The last business day is the last day, moved back from a weekend or a holiday. */
  function moveBack(isWanted) {
    [weekends.control.checked, then.value] = [isWanted, isWanted ? "previous" : "skip"];
    element.open = true;
  }

  return { element, read, moveBack, movesBack: () => weekends.control.checked && then.value === "previous" };
}
