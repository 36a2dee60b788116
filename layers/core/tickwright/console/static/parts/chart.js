// Runs and failures over time, from one of the sources in activity-counts.js.
import { keepFresh, visitSignal } from "../app/live.js";
import { withQuery } from "../app/router.js";
import { DAY, HOUR, MINUTE, iso } from "./activity-counts.js";
import { card, figures, fill, h, painter } from "./dom.js";
import { segmented } from "./inputs.js";
import { failure, loading } from "./states.js";
import { dateText, duration, sentence } from "./words.js";

// From the foot of a bar to its top.
const TONES = { failed: "bad", succeeded: "good", skipped: "warn", cancelled: "idle", open: "busy" };
const NO_DAY = { year: undefined, month: undefined, day: undefined };
const WHOLE_UTC_DAY = { hour: undefined, minute: undefined, timeZone: "UTC" };

const sum = (counts) => counts.reduce((total, count) => total + count, 0);

function moveAmongBars({ key, target, currentTarget }) {
  const bars = [...currentTarget.querySelectorAll("a")];
  bars[bars.indexOf(target) + { ArrowLeft: -1, ArrowRight: 1 }[key]]?.focus();
}

function plot({ bars, step, series, filter }) {
  const heightOf = (bar) => sum(series.map((name) => bar[name]));
  const tallest = Math.max(2, ...bars.map(heightOf));
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(tallest / 4)));
  const top = Math.ceil(tallest / unit) * unit;
  const time = (at, more) =>
    dateText(at, { second: step < MINUTE ? "2-digit" : undefined, ...(step === DAY && WHOLE_UTC_DAY), ...more });
  const newest = bars.findLast(heightOf);
  const column = (bar) => {
    const present = Object.keys(TONES).filter((name) => bar[name]);
    if (!present.length) return h("span.bar");
    const counts = present.map((name) => `${bar[name].toLocaleString()} ${name}`).join(", ");
    const href = `#${withQuery("/runs", { ...filter, from: iso(bar.start), to: iso(bar.start + step - 1) })}`;
    const piece = (name) => h(`i.${TONES[name]}`, { style: { height: `${(100 * bar[name]) / top}%` } });
    const link = { href, tabindex: bar === newest ? 0 : -1, "aria-label": `${time(bar.start)}: ${counts}` };
    return h("a.bar", link, present.map(piece), h("span.tip", h("strong", time(bar.start)), counts));
  };
  const ticks = [0, 1, 2, 3, 4].map((n) => bars[Math.round((n * (bars.length - 1)) / 4)].start);
  const axis = (name, labels) => h(`div.${name}`, { "aria-hidden": "true" }, labels.map((label) => h("span", label)));
  return h(
    "div.plot",
    axis("y-axis", [top, top / 2, 0].map((count) => count.toLocaleString())),
    h("div.bars", { onkeydown: moveAmongBars }, bars.map(column)),
    axis("x-axis", ticks.map((at) => time(at, step <= HOUR && NO_DAY))),
  );
}

function draw(counts) {
  const { bars, step, series, attempts, caption, isCut } = counts;
  const totals = series.map((name) => [sentence(name), sum(bars.map((bar) => bar[name])), TONES[name]]);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const scale = step === DAY ? "a UTC day" : `${duration(step / 1000)}; times are in ${zone}`;
  return [
    figures([["Runs", sum(totals.map(([, count]) => count))], ...totals, ...(attempts === undefined ? [] : [["Attempts", attempts]])]),
    plot(counts),
    h("p.caption", h(isCut ? "strong" : "span", caption), ` One bar is ${scale}.`),
  ];
}

export function activityChart({ spans, filter, read, isCostly }, initialSpan, onspan) {
  const figure = h("div.chart");
  const body = h("div", loading());
  const paint = painter(figure, draw);
  const visit = visitSignal();
  let span = spans.includes(initialSpan) ? initialSpan : "24 hours";
  let hasFailed = false;

  async function update() {
    const asked = span;
    const counts = await read(asked, visit);
    if (asked !== span) return;
    paint({ ...counts, filter });
    if (!figure.parentNode) fill(body, figure);
  }

  async function load() {
    body.ariaBusy = "true";
    hasFailed = false;
    await update().catch((error) => {
      hasFailed = true;
      fill(body, failure(error, load));
    });
    body.ariaBusy = null;
  }

  const choice = segmented("Span", Object.fromEntries(spans.map((name) => [name, name])), span, (chosen) => {
    span = chosen;
    onspan?.(span);
    load();
  });
  load();
  // A busy routine costs several requests a look, so it is looked at less often.
  keepFresh(() => hasFailed || update(), () => (isCostly() ? 120 : 10), isCostly);
  return card("Activity", choice, body);
}
