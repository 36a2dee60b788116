// Where the tab is: in a workspace, or in the operator's view, which only the admin key opens.
import { may } from "./access.js";
import { request } from "./api.js";
import { Refusal } from "./refusal.js";
import { address, amendAddress, withQuery } from "./router.js";
import { firstPage } from "./sections.js";
import { amendSession, session } from "./session.js";

const OPERATOR_HOME = "/admin";

const isOperators = (path) => `${path}/`.startsWith(`${OPERATOR_HOME}/`);

/** Asks whose key this is. The admin key is the one that has no workspace of its own. */
export async function identify({ key, workspace }) {
  try {
    const own = await request("GET", "/v1/workspace", { as: { key } });
    const { scopes } = await request("GET", "/v1/key", { as: { key } });
    return { key, isAdmin: false, workspace: own.id, scopes };
  } catch (error) {
    if (error.code !== "workspace_required") throw error;
    return { key, isAdmin: true, workspace: workspace || null, scopes: null };
  }
}

/** Makes the session and the address agree. A link that names no workspace stays in the open one. */
export function settlePlace() {
  const { workspace, path, query } = address();
  if (!session().isAdmin) return path === "/" && amendAddress({ path: firstPage() });
  if (workspace || isOperators(path)) amendSession({ workspace });
  else if (session().workspace) amendAddress({ workspace: session().workspace });
  else amendAddress({ path: OPERATOR_HOME, query: path === "/" ? {} : { then: withQuery(path, query) } });
}

/** Refuses an address that a workspace's key cannot open. */
export function requireAccess(scope) {
  const { workspace, path } = address();
  if (session().isAdmin) return;
  if (isOperators(path)) throw new Refusal(403, { detail: "Only the admin key opens the operator’s view." });
  if (workspace && workspace !== session().workspace) {
    const detail = `This link leads into the workspace ${workspace}, and this key is for ${session().workspace}.`;
    throw new Refusal(403, { detail });
  }
  if (!may(scope)) throw new Refusal(403, { detail: `This key lacks the scope ${scope}. Use a key that has it.` });
}

/** Notes the operator's page and its filters on leaving it, as the way back from a workspace. */
export function noteWayBack(url) {
  const left = new URL(url).hash.slice(1);
  const isList = /^\/admin(\/\w+)?(\?|$)/.test(left) && !/[?&]then=/.test(left);
  if (session() && isList) amendSession({ wayBack: left });
}

export const wayBack = () => session().wayBack ?? OPERATOR_HOME;
