// Shows a secret that cannot be read again. Only its button closes the dialog.
import { banner } from "./banner.js";
import { openDialog } from "./dialog.js";
import { facts } from "./dom.js";

export function showSecretOnce(title, use, pairs) {
  const body = [banner("warn", "Copy the secret now: it is shown only once.", use), facts(pairs)];
  return openDialog(title, body, { close: "I have copied it", staysOpen: true });
}
