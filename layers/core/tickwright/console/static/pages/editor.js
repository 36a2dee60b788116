// Creates or edits a routine. An edit sends only what the user changed, so a field that this form
// does not show is never touched, and it names the revision that it was made on.
import { collectAll, get, request } from "../app/api.js";
import { deliverySection } from "../editor/delivery.js";
import { Mistake, field, input } from "../editor/fields.js";
import { formPage } from "../editor/form.js";
import { mergePatch } from "../editor/merge-patch.js";
import { resultsSection } from "../editor/results.js";
import { targetSection } from "../editor/target.js";
import { triggerSection } from "../editor/trigger.js";
import { banner } from "../parts/banner.js";
import { card, h } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { revealSecret } from "../parts/webhook.js";

function idFrom(name) {
  const words = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g);
  return (words ?? []).join("-").slice(0, 64);
}

function nameSection(routine) {
  const isNew = !routine.id;
  const name = input(routine.name, { autofocus: isNew, placeholder: "Weekly digest" });
  const id = input(routine.id, { class: "mono", readonly: !isNew });
  let isIdTyped = !isNew;
  id.addEventListener("input", () => (isIdTyped = true));
  name.addEventListener("input", () => isIdTyped || (id.value = idFrom(name.value)));
  return {
    body: h("div.columns", field("name", "Name", name), field("id", "Id", id, "Used in the API. It cannot change.")),
    read: () => ({ id: id.value.trim() || undefined, name: name.value.trim() || undefined }),
  };
}

// A key that may write routines but not read them can still create one.
const readPlatformTargets = () =>
  collectAll("/v1/platform-targets", {}).catch((error) => (error.status === 403 ? [] : Promise.reject(error)));

export async function editorPage({ id }) {
  const path = `/v1/routines/${id}`;
  const [routine, workspace, platformTargets] = await Promise.all([id ? get(path) : {}, get("/v1/workspace"), readPlatformTargets()]);
  const sections = [
    nameSection(routine),
    triggerSection(routine, workspace.timezone),
    targetSection(routine, platformTargets),
    resultsSection(routine),
    deliverySection(routine),
  ];
  const [name, trigger, target, results, delivery] = sections;
  const read = () => Object.assign({}, ...sections.map((section) => section.read()));
  const asOpened = id && read();
  const back = id ? { label: "Routine", path: `/routines/${id}` } : { label: "Routines", path: "/routines" };

  function send(idempotencyKey, revision) {
    const body = id ? (mergePatch(asOpened, read()) ?? {}) : read();
    const headers = target.headerChanges();
    if (headers) body.target = { ...body.target, headers };
    if (trigger.removesVerifyToken()) body.webhook = { ...body.webhook, verify_token: null };
    if (id) return request("PATCH", path, { body, headers: { "If-Match": revision } });
    return request("POST", "/v1/routines", { body, idempotencyKey }).catch((error) => {
      throw error.code === "routine_exists" ? new Mistake("id", "a routine has this id already") : error;
    });
  }

  async function save({ idempotencyKey }, revision = routine.revision) {
    const saved = await send(idempotencyKey, revision);
    await revealSecret(saved);
    // The answer to a repeated request leaves the secret out.
    if (!id && saved.webhook && !saved.webhook.secret && !read().webhook.secret) {
      toast("The answer with the webhook’s secret was lost. Choose Replace secret to get another.", null, "bad");
    }
    toast(`${id ? "Saved" : "Created"} ${saved.name}.`);
    return `/routines/${saved.id}`;
  }

  function explain(error, saveWith) {
    if (error.code === "idempotency_key_reused") {
      const text = "It has what the form held then. Open it to make your later changes.";
      return banner("warn", "An earlier try did create the routine.", text, h("a.button", { href: "#/routines?sort=created_at" }, "Find it"));
    }
    if (error.status !== 412) return null;
    const text = "Nothing was saved. You can put just the fields you changed on top of the newer version.";
    const merge = actionButton("button", "Save mine on top", () => saveWith(async (intent) => save(intent, (await get(path)).revision)));
    return banner("warn", "This routine changed while you were editing.", text, merge);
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
