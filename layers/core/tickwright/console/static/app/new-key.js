// When the key ends under a changed form, another one is taken without leaving the page.
import { Mistake, field, input } from "../editor/fields.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { grant } from "./access.js";
import { refresh } from "./live.js";
import { identify } from "./place.js";
import { amendSession, session, signOut } from "./session.js";
import { hasUnsavedWork } from "./unsaved.js";

let isAsking = false;
let declinedFor;

async function askForKey() {
  const key = input("", { type: "password", required: true });
  const { isAdmin, workspace } = session();

  async function action() {
    const identity = await identify({ key: key.value.trim(), workspace });
    const fits = identity.isAdmin || (!isAdmin && identity.workspace === workspace);
    if (!fits) throw new Mistake("key", isAdmin ? "give the admin key." : `give a key of ${workspace}.`);
    amendSession(identity);
    grant(identity.scopes);
    refresh();
  }

  const body = [h("p", "What you typed is still here. Give another key, and then save it."), field("key", "API key", key)];
  return openDialog("This key no longer works", body, { confirm: "Use this key", close: "Not now", action });
}

export async function onKeyEnded(refusal, isChange) {
  const { key } = session();
  if (!hasUnsavedWork()) return signOut(refusal.message);
  if (isAsking || (declinedFor === key && !isChange) || document.querySelector("dialog.kept")) return;
  isAsking = true;
  if (!(await askForKey())) declinedFor = key;
  isAsking = false;
}
