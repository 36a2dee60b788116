// Creates or edits a routine. An edit sends only what the user changed, so a field that this form
// does not show is never touched, and it names the version that it was made on.
import { may } from "../app/access.js";
import { collectAll, find, get, request } from "../app/api.js";
import { conflictOf } from "../editor/conflict.js";
import { deliverySection } from "../editor/delivery.js";
import { Mistake, field, input } from "../editor/fields.js";
import { formPage } from "../editor/form.js";
import { mergePatch } from "../editor/merge-patch.js";
import { resultsSection } from "../editor/results.js";
import { targetSection } from "../editor/target.js";
import { triggerSection } from "../editor/trigger.js";
import { banner } from "../parts/banner.js";
import { card, h } from "../parts/dom.js";
import { toast } from "../parts/feedback.js";
import { ifUnchanged } from "../parts/routine-parts.js";
import { revealAddress, revealSecret } from "../parts/webhook.js";

function idFrom(name) {
  const words = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g);
  return (words ?? []).join("-").slice(0, 64);
}

function nameSection(routine) {
  const isNew = !routine.id;
  const name = input(routine.name, { autofocus: isNew, placeholder: "Weekly digest" });
  const id = input(routine.id, { class: "mono", readonly: !isNew });
  const owner = input(routine.owner, { placeholder: "user:42", readonly: !isNew });
  const ownerHint = "Optional: the end user whose tokens may see it. It cannot change.";
  let isIdTyped = !isNew;
  id.addEventListener("input", () => (isIdTyped = true));
  name.addEventListener("input", () => isIdTyped || (id.value = idFrom(name.value)));
  return {
    body: h(
      "div.columns",
      field("name", "Name", name),
      field("id", "Id", id, "Used in the API. It cannot change."),
      (isNew || routine.owner) && field("owner", "Owner", owner, ownerHint),
    ),
    read: () => ({ id: id.value.trim() || undefined, name: name.value.trim() || undefined, owner: owner.value.trim() || undefined }),
  };
}

// A key that may write routines but not read them can still create one.
const readPlatformTargets = () =>
  collectAll("/v1/platform-targets", {}).catch((error) => (error.status === 403 ? [] : Promise.reject(error)));

export async function editorPage({ id }) {
  const path = `/v1/routines/${id}`;
  const [routine, workspace, platformTargets] = await Promise.all([id ? get(path) : {}, get("/v1/workspace"), readPlatformTargets()]);
  const delivery = deliverySection(routine);
  const trigger = triggerSection(routine, workspace.timezone, delivery.followTrigger);
  const [name, target, results] = [nameSection(routine), targetSection(routine, platformTargets), resultsSection(routine)];
  const sections = [name, trigger, target, results, delivery];
  const read = () => Object.assign({}, ...sections.map((section) => section.read()));
  const asOpened = id && read();
  const back = id ? { label: "Routine", path: `/routines/${id}` } : { label: "Routines", path: "/routines" };

  function changes() {
    const body = id ? (mergePatch(asOpened, read()) ?? {}) : read();
    const headers = target.headerChanges();
    if (headers) body.target = { ...body.target, headers };
    if (trigger.removesVerifyToken()) body.webhook = { ...body.webhook, verify_token: null };
    // A stored timeout that equals the old default shows as empty, and would not follow the new one.
    if (id && body.completion) body.timeout = read().timeout ?? null;
    return body;
  }

  function create(body, idempotencyKey) {
    return request("POST", "/v1/routines", { body, idempotencyKey }).catch((error) => {
      throw error.code === "routine_exists" ? new Mistake("id", "a routine has this id already") : error;
    });
  }

  function edit(body, basis) {
    return request("PATCH", path, { body, headers: ifUnchanged(basis) }).catch(async (error) => {
      if (![404, 412].includes(error.status)) throw error;
      const present = await find(path);
      throw present && error.status === 404 ? error : await conflictOf(routine, present, body, (intent) => save(intent, present));
    });
  }

  async function save({ idempotencyKey }, basis = routine) {
    const secret = trigger.secretToMake();
    const saved = await (id ? edit(changes(), basis) : create(changes(), idempotencyKey));
    if (secret) revealSecret("The webhook is ready", saved.webhook, secret);
    toast(`${id ? "Saved" : "Created"} ${saved.name}.`);
    if (may("routines:read")) return `/routines/${saved.id}`;
    if (saved.webhook && !secret) revealAddress(saved.webhook);
    return `/routines?created=${saved.id}`;
  }

  function explain(error) {
    if (error.code !== "idempotency_key_reused") return null;
    const text = `It has what the form held then. Open it to make your later changes${trigger.secretToMake() ? ", and choose Replace secret" : ""}.`;
    return banner("warn", "An earlier try did create the routine.", text, h("a.button", { href: "#/routines?sort=created_at" }, "Find it"));
  }

  return formPage({
    title: id ? `Edit ${routine.name}` : "New routine",
    back,
    body: [
      h("section.card", h("div.card-body", name.body)),
      card("When it runs", null, h("div.card-body.stack", trigger.body)),
      card("What it calls", null, h("div.card-body.stack", target.body)),
      card("What it keeps", null, h("div.card-body.stack", results.body)),
      h("details.card", h("summary", "Retries, overlap, throttle and labels"), h("div.card-body.stack", delivery.body)),
    ],
    submitLabel: id ? "Save changes" : "Create routine",
    save,
    explain,
  });
}
