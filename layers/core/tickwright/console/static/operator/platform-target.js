// Creates or edits a platform target.
import { find, get, isId, request } from "../app/api.js";
import { Mistake, field, input, pairs, textarea } from "../editor/fields.js";
import { ChangedMeanwhile, formPage } from "../editor/form.js";
import { TYPES } from "../editor/target.js";
import { card, h } from "../parts/dom.js";
import { toast } from "../parts/feedback.js";
import { select } from "../parts/inputs.js";
import { newSigningSecret } from "../parts/secret.js";
import { revealSigningSecret } from "./signing-secret.js";

const METHODS = { POST: "POST", PUT: "PUT", PATCH: "PATCH", DELETE: "DELETE" };
const LIST = { label: "Platform targets", path: "/admin/targets" };

function addressSection({ header_names: stored = [], ...target }) {
  const type = select({ onchange: showFields }, TYPES, target.type);
  const method = select({}, METHODS, target.method);
  const url = input(target.url, { inputmode: "url", placeholder: "https://internal.example.com/runs" });
  const arn = input(target.arn, { placeholder: "arn:aws:…" });
  const headers = textarea("", "Authorization: Bearer …");
  const keeps = h("input", { type: "checkbox", checked: stored.length > 0, onchange: showFields });
  const [methodField, urlField, arnField] = [field("method", "Method", method), field("url", "URL", url), field("arn", "ARN", arn)];
  const headersField = field("headers", "Headers", headers, "One a line. Values are sealed, and never shown again.");
  const keepsField = h("label.check", keeps, `Keep the stored headers: ${stored.join(", ")}`);

  function showFields() {
    const isHttp = type.value === "http";
    methodField.hidden = urlField.hidden = !isHttp;
    arnField.hidden = isHttp;
    keepsField.hidden = !isHttp || !stored.length;
    headersField.hidden = !isHttp || keeps.checked;
  }

  function read() {
    if (type.value !== "http") return { type: type.value, arn: arn.value.trim() };
    const address = url.value.trim();
    if (keeps.checked && URL.canParse(address) && new URL(address).origin !== new URL(target.url).origin) {
      throw new Mistake("url", "stored headers never go to another origin, so untick them and type them again");
    }
    const typed = keeps.checked ? undefined : pairs("headers", headers.value);
    return { type: "http", method: method.value, url: address, headers: typed };
  }

  showFields();
  const row = h("div.target-row", field("type", "Type", type), methodField, urlField, arnField);
  return { element: card("What it calls", null, h("div.card-body.stack", row, keepsField, headersField)), read };
}

const addressOf = ({ method, url, arn }) => (url ? `${method} ${url}` : arn);
const pathOf = (id) => `/v1/admin/targets/${id}`;

function creationPage() {
  const name = input("", { class: "mono", autofocus: true, placeholder: "agent" });
  const address = addressSection({});
  const secret = newSigningSecret();

  async function save() {
    const id = name.value.trim();
    if (!isId(id)) throw new Mistake("id", "use 1 to 64 letters, digits, '.', '_' or '-', starting with a letter or a digit");
    const body = { ...address.read(), signing_secret: secret };
    // The API refuses another secret for a target that exists, so this never overwrites one.
    const saved = await request("PUT", pathOf(id), { body }).catch((error) => {
      const isTaken = error.errors.some((each) => each.field === "signing_secret");
      throw isTaken ? new Mistake("id", "a platform target has this id already") : error;
    });
    revealSigningSecret("The target is ready", saved, secret);
    return LIST.path;
  }

  const naming = h("section.card", h("div.card-body", field("id", "Id", name, "Routines name it as platform/<id>. It cannot change.")));
  return formPage({ title: "New platform target", back: LIST, body: [naming, address.element], submitLabel: "Create target", save });
}

function editingPage(target) {
  const path = pathOf(target.id);
  const address = addressSection(target);

  // What the last try sent, which is no one else's change even if its answer was lost.
  let sent;

  async function saveOver(basis) {
    const [body, present] = [address.read(), await find(path)];
    // Saving would make it anew, with a secret that nobody has seen.
    if (!present) throw new Error("This target has been deleted. To have it back, create it again.");
    if (present.created_at !== target.created_at) throw new Error("This target was deleted, and another one has its id now.");
    if (present.updated_at !== basis.updated_at && addressOf(present) !== sent) {
      throw new ChangedMeanwhile("target", `It now calls ${addressOf(present)}.`, () => saveOver(present));
    }
    sent = addressOf(body);
    await request("PUT", path, { body });
    toast(`Saved ${target.ref}.`);
    return LIST.path;
  }

  const save = () => saveOver(target);
  const about = "A change reaches every workspace’s next attempt.";
  return formPage({ title: `Edit ${target.ref}`, about, back: LIST, body: address.element, submitLabel: "Save changes", save });
}

export const platformTargetPage = async ({ id }) => (id ? editingPage(await get(pathOf(id))) : creationPage());
