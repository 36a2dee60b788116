// Which page an address names, the section that it belongs to, and any scope that it needs beyond reading.
import { deletedWorkspacesPage } from "../operator/deleted-workspaces.js";
import { failingPage } from "../operator/failing.js";
import { platformTargetPage } from "../operator/platform-target.js";
import { platformTargetsPage } from "../operator/platform-targets.js";
import { usagePage } from "../operator/usage.js";
import { workspaceSettingsPage } from "../operator/workspace-settings.js";
import { workspacesPage } from "../operator/workspaces.js";
import { auditPage } from "../pages/audit.js";
import { createOnlyPage } from "../pages/create-only.js";
import { editorPage } from "../pages/editor.js";
import { notFoundPage } from "../pages/not-found.js";
import { noticesPage } from "../pages/notices.js";
import { overviewPage } from "../pages/overview.js";
import { routinePage } from "../pages/routine.js";
import { routinesPage } from "../pages/routines.js";
import { runPage } from "../pages/run.js";
import { runsPage } from "../pages/runs.js";
import { surfacePage } from "../pages/surface.js";
import { surfacesPage } from "../pages/surfaces.js";
import { may } from "./access.js";
import { address } from "./router.js";

const routinesOrCreateOnly = (place) => (may("routines:write") && !may("routines:read") ? createOnlyPage(place) : routinesPage(place));

const ROUTES = [
  [/^\/$/, overviewPage, "overview"],
  [/^\/routines$/, routinesOrCreateOnly, "routines"],
  [/^\/new-routine$/, editorPage, "routines", "routines:write"],
  [/^\/routines\/([\w][\w.-]*)$/, routinePage, "routines"],
  [/^\/routines\/([\w][\w.-]*)\/edit$/, editorPage, "routines", "routines:write"],
  [/^\/runs$/, runsPage, "runs"],
  [/^\/runs\/([\w-]+)$/, runPage, "runs"],
  [/^\/surfaces$/, surfacesPage, "surfaces"],
  [/^\/surfaces\/([\w-]+)$/, surfacePage, "surfaces"],
  [/^\/audit$/, auditPage, "audit"],
  [/^\/notices$/, noticesPage, "notices"],
  [/^\/admin$/, workspacesPage, "workspaces"],
  [/^\/admin\/workspaces\/([\w][\w.-]*)$/, workspaceSettingsPage, "workspaces"],
  [/^\/admin\/deleted$/, deletedWorkspacesPage, "workspaces"],
  [/^\/admin\/failing$/, failingPage, "failing"],
  [/^\/admin\/usage$/, usagePage, "usage"],
  [/^\/admin\/targets$/, platformTargetsPage, "targets"],
  [/^\/admin\/new-target$/, platformTargetPage, "targets"],
  [/^\/admin\/targets\/([\w][\w.-]*)$/, platformTargetPage, "targets"],
];

export function currentRoute() {
  const { path, query } = address();
  for (const [pattern, page, section, scope] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return { page, section, scope, id: match[1], query };
  }
  return { page: notFoundPage };
}
