// A workspace's budget, limits and labels. Only what was changed is sent, so the rest is never
// put back over someone else's edit.
import { get, request } from "../app/api.js";
import { wayBack } from "../app/place.js";
import { inWorkspace } from "../app/router.js";
import { Mistake, amount, checkbox, field, input, labelsField, lines, textarea } from "../editor/fields.js";
import { ChangedMeanwhile, formPage } from "../editor/form.js";
import { clashes, mergePatch } from "../editor/merge-patch.js";
import { banner } from "../parts/banner.js";
import { WHILE_OVER_BUDGET } from "../parts/budget.js";
import { card, h } from "../parts/dom.js";
import { toast } from "../parts/feedback.js";
import { segmented } from "../parts/inputs.js";

const BUDGETS = { none: "No budget", daily: "A daily budget", suspended: "Suspended" };
const UNITS = { MiB: 2 ** 20, GiB: 2 ** 30 };

const countInput = (value, placeholder) => input(value, { inputmode: "numeric", placeholder });

function countOf(name, control) {
  const text = control.value.trim();
  if (/^(\d+|\d{1,3}(,\d{3})+)$/.test(text)) return Number(text.replaceAll(",", ""));
  if (text) throw new Mistake(name, `give a whole number, such as 5000, not "${text}"`);
}

function sizeField(name, label, unit, stored, { usual, most = Infinity }) {
  const control = input(stored / UNITS[unit], { inputmode: "decimal", placeholder: usual });

  function read() {
    const text = control.value.trim();
    if (!(Number(text) >= 0 && Number(text) < Infinity)) throw new Mistake(name, `give a number of ${unit}, such as 10 or 0.5, not "${text}"`);
    if (Number(text) > most) throw new Mistake(name, `give at most ${most}.`);
    return text ? Math.round(text * UNITS[unit]) : undefined;
  }

  return { element: field(name, `${label} in ${unit}`, control), read };
}

function budgetSection({ limits: { runs_per_day } }) {
  const runs = countInput(runs_per_day || null, "5000");
  const hint = "Past it, runs that fall due are skipped and other triggers are refused until midnight UTC.";
  const panels = {
    none: h("p.muted", "Any number of runs may begin."),
    daily: field("limits.runs_per_day", "Runs a day", runs, hint),
    suspended: banner("warn", "No new run begins.", `${WHILE_OVER_BUDGET}. Runs that began go on.`),
  };
  let kind;

  function choose(chosen) {
    kind = chosen;
    for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== kind;
  }

  function read() {
    if (kind !== "daily") return kind === "suspended" ? 0 : undefined;
    const limit = countOf("limits.runs_per_day", runs);
    if (!limit) throw new Mistake("limits.runs_per_day", "give 1 or more, or choose No budget or Suspended");
    return limit;
  }

  choose({ null: "none", 0: "suspended" }[runs_per_day] ?? "daily");
  const body = h("div.card-body.stack", segmented("Budget", BUDGETS, kind, choose), Object.values(panels));
  return { element: card("Budget", null, body), read };
}

function limitsSection({ limits, allowed_targets }) {
  const routines = countInput(limits.routines, "1000");
  const concurrency = countInput(limits.concurrency, "No limit");
  const interval = input(limits.min_interval, { placeholder: "60" });
  const storage = sizeField("limits.artifact_bytes", "Artifact storage", "GiB", limits.artifact_bytes, { usual: 10 });
  const allowed = textarea(allowed_targets.join("\n"), "arn:aws:sqs:*:123456789012:acme-*");

  const body = h(
    "div.card-body.stack",
    h(
      "div.columns",
      field("limits.routines", "Routines", routines, "Lowering it removes none."),
      field("limits.concurrency", "Runs at once", concurrency, "The rest wait their turn."),
      field("limits.min_interval", "Shortest interval", interval, "Between two slots. Seconds, or text such as 5m."),
      storage.element,
    ),
    field("allowed_targets", "Allowed AWS targets", allowed, "ARNs or patterns, one a line. Empty allows none."),
  );
  const read = () => ({
    routines: countOf("limits.routines", routines),
    concurrency: countOf("limits.concurrency", concurrency),
    min_interval: amount(interval),
    artifact_bytes: storage.read(),
  });
  return { element: card("Limits", null, body), read, allowed: () => lines(allowed.value).map((line) => line.trim()) };
}

function releasesSection({ limits, require_provenance }) {
  const file = sizeField("limits.artifact_size", "Largest file", "MiB", limits.artifact_size, { usual: 1024, most: 1024 });
  const whole = sizeField("limits.release_bytes", "Largest release", "MiB", limits.release_bytes, { usual: 2048, most: 2048 });
  const files = countInput(limits.release_assets, "5000");
  const hint = "A release that does not name its source and its build recipe can be neither published nor promoted. Rolling back stays allowed.";
  const provenance = checkbox("Require provenance", require_provenance, hint);
  const body = h(
    "div.card-body.stack",
    h("p.muted", "These limits apply to new uploads and releases. An empty one is the most that the service takes."),
    h("div.columns", file.element, whole.element, field("limits.release_assets", "Files in a release", files)),
    provenance.element,
  );
  const read = () => ({ artifact_size: file.read(), release_bytes: whole.read(), release_assets: countOf("limits.release_assets", files) });
  return { element: card("Releases", null, body), read, requiresProvenance: () => provenance.control.checked };
}

export async function workspaceSettingsPage({ id }) {
  const path = `/v1/workspaces/${id}`;
  const workspace = await get(path);
  const [budget, limits, releases] = [budgetSection(workspace), limitsSection(workspace), releasesSection(workspace)];
  const labels = labelsField(workspace.labels, "plan: pro", "One a line. The workspace can read them.");
  const read = () => ({
    limits: { runs_per_day: budget.read(), ...limits.read(), ...releases.read() },
    require_provenance: releases.requiresProvenance(),
    allowed_targets: limits.allowed(),
    labels: labels.read(),
  });
  const asOpened = read();
  const back = { label: "Back", path: wayBack() };

  async function saveOver(basis) {
    const [body, present] = [mergePatch(asOpened, read()) ?? {}, await get(path)];
    if (present.created_at !== workspace.created_at) throw new Error("This workspace was deleted, and another one has its id now.");
    const overwritten = clashes(body, basis, present).map((name) => name.replace(/^limits /, ""));
    if (overwritten.length) {
      throw new ChangedMeanwhile("workspace", `Saving yours overwrites the change to ${overwritten.join(", ")}.`, () => saveOver(present));
    }
    await request("PATCH", path, { body });
    toast(`Saved the settings of ${id}.`);
    return back.path;
  }

  return formPage({
    title: `Settings of ${id}`,
    about: h("a", { href: `#${inWorkspace(id)}` }, "Open the workspace →"),
    back,
    body: [budget.element, limits.element, releases.element, h("section.card", h("div.card-body", labels.element))],
    submitLabel: "Save changes",
    save: () => saveOver(workspace),
  });
}
