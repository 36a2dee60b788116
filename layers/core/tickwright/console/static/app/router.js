// Addresses are fragments, so that any page can be linked to and none of it reaches a server's log.
// The admin's start with `/in/<workspace>`, so that Back never shows a page in another workspace.
const PLACE = /^(?:\/in\/(\w[\w.-]*)(?=\/|$))?(.*)$/s;

export function address(hash = location.hash) {
  const [place, ...rest] = hash.slice(1).split("?");
  const [, workspace = null, path] = PLACE.exec(place);
  return { workspace, path: path || "/", query: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}

export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const inWorkspace = (workspace, path = "/") => (workspace ? `/in/${workspace}${path}` : path);

export function go(path) {
  location.hash = path;
}

/** Changes parts of the address without drawing the page again. */
export function amendAddress(change) {
  const { workspace, path, query } = { ...address(), ...change };
  history.replaceState(null, "", `#${withQuery(inWorkspace(workspace, path), query)}`);
}

export const rememberQuery = (query) => amendAddress({ query });
