// The sections of a workspace, and those of the operator's view.
import { may } from "./access.js";
import { session } from "./session.js";

const OF_A_WORKSPACE = [
  { name: "overview", label: "Overview", path: "/", scope: "routines:read" },
  { name: "routines", label: "Routines", path: "/routines", scope: "routines:read" },
  { name: "runs", label: "Runs", path: "/runs", scope: "routines:read" },
  { name: "surfaces", label: "Surfaces", path: "/surfaces", scope: "releases:read" },
  { name: "audit", label: "Audit", path: "/audit", scope: "audit:read" },
  { name: "notices", label: "Notices", path: "/notices", scope: "routines:read" },
];
const OF_THE_OPERATOR = [
  { name: "workspaces", label: "Workspaces", path: "/admin" },
  { name: "failing", label: "Failing", path: "/admin/failing" },
  { name: "usage", label: "Usage", path: "/admin/usage" },
  { name: "targets", label: "Targets", path: "/admin/targets" },
];

export const sections = () => (session().workspace ? OF_A_WORKSPACE.filter(({ scope }) => may(scope)) : OF_THE_OPERATOR);

export const firstPage = () => sections()[0]?.path ?? (may("routines:write") ? "/new-routine" : "/");
