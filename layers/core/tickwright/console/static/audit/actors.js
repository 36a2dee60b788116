// Who did something, by name. The service records a key's id, and its name is looked up once.
import { may } from "../app/access.js";
import { request } from "../app/api.js";
import { session } from "../app/session.js";

const byWorkspace = new Map();

function names() {
  const { workspace } = session();
  if (!byWorkspace.has(workspace)) byWorkspace.set(workspace, new Map([["admin", "admin key"], ["system", "Tickwright"]]));
  return byWorkspace.get(workspace);
}

const ownActor = (keyId) => (keyId === "system" ? "system:tickwright" : `key:${keyId}`);

async function lookUp(id) {
  try {
    names().set(id, (await request("GET", `/v1/audit/keys/${encodeURIComponent(id)}`)).name);
  } catch (error) {
    // The id is shown instead, and after an outage the next refresh asks again.
    if (error.status === 404) names().set(id, null);
  }
}

/** Adds `key_name` to each item, where it is known. */
export async function withKeyNames(items, keyIdOf) {
  const unknown = [...new Set(items.map(keyIdOf))].filter((id) => /^key_/.test(id) && !names().has(id));
  if (may("audit:read")) await Promise.all(unknown.map(lookUp));
  return items.map((item) => ({ ...item, key_name: names().get(keyIdOf(item)) }));
}

/** A caller can claim any actor, so the key that it used is named too. */
export function actorText({ actor, key_id }, keyName) {
  const key = keyName ?? key_id;
  return actor === ownActor(key_id) ? key : `${actor} (${key})`;
}

export async function writerName(writer) {
  const [{ key_name }] = await withKeyNames([writer], ({ key_id }) => key_id);
  return actorText(writer, key_name);
}

/** The actor that a typed text means: one of the keys seen so far, if just one has that name. */
export function actorNamed(text) {
  const seen = [...names()].filter(([, name]) => name?.toLowerCase() === text.toLowerCase());
  if (seen.length === 1) return ownActor(seen[0][0]);
  return /^key_\w+$/.test(text) ? ownActor(text) : text;
}
