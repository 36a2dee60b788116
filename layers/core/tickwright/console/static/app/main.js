// Decides what the tab shows: the sign-in form, or the page that the address names.
import { signInPage } from "../pages/sign-in.js";
import { closeDialogs } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { clearToasts } from "../parts/feedback.js";
import { failure, loading } from "../parts/states.js";
import { grant } from "./access.js";
import { connect } from "./api.js";
import { leaveBookmark, openBookmark } from "./bookmarks.js";
import { listenForShortcuts } from "./keyboard.js";
import { watchNavigation } from "./leaving.js";
import { beginVisit } from "./live.js";
import { onKeyEnded } from "./new-key.js";
import { identify, noteWayBack, requireAccess, settlePlace } from "./place.js";
import { currentRoute } from "./routes.js";
import { amendSession, session, signOut, takeKeyFromAddress } from "./session.js";
import { createShell } from "./shell.js";
import { hasUnsavedWork } from "./unsaved.js";

const root = document.getElementById("app");
let shell = null;

async function show() {
  takeKeyFromAddress();
  const visit = beginVisit();
  closeDialogs();
  if (!session()) return showSignIn();
  if (session().isAdmin === undefined) return identifyThenShow(visit);
  grant(session().scopes);
  settlePlace();
  if (shell?.workspace !== session().workspace) {
    clearToasts();
    shell = createShell();
    root.replaceChildren(shell.element);
  }
  const route = currentRoute();
  shell.visit(route.section);
  shell.main.replaceChildren(loading());
  const scrollBack = openBookmark();
  const page = await build(route);
  if (visit.aborted) return;
  shell.main.replaceChildren(page);
  const heading = page.querySelector("h1");
  document.title = heading ? `${heading.textContent} · Tickwright` : "Tickwright";
  scrollBack(visit);
  (page.querySelector("[autofocus]") ?? shell.main).focus({ preventScroll: true });
}

function showAlone(element) {
  shell = null;
  root.replaceChildren(element);
}

function showSignIn() {
  document.title = "Sign in · Tickwright";
  showAlone(signInPage());
  root.querySelector("input")?.focus();
}

/** A key that came in a link has not been tried yet. */
async function identifyThenShow(visit) {
  showAlone(loading());
  try {
    const identity = await identify(session());
    if (visit.aborted) return;
    amendSession(identity);
    show();
  } catch (error) {
    if (visit.aborted) return;
    if (error.status === 401) signOut(error.message);
    else showAlone(h("main", failure(error, show)));
  }
}

async function build({ page, id, query, scope }) {
  try {
    requireAccess(scope);
    return await page({ id, query });
  } catch (error) {
    return h("div.card", failure(error, show, wayOut(error)));
  }
}

function wayOut({ status }) {
  if (status === 403) return h("button", { onclick: () => signOut() }, "Use another key");
  return h("a.button", { href: "#/" }, "Go to the first page");
}

connect({ credentials: session, onended: onKeyEnded, via: "console" });
watchNavigation((left) => {
  leaveBookmark(left);
  noteWayBack(left);
  show();
});
addEventListener("sessionchange", show);
// Drawn afresh, the page says what no longer exists. An open dialog hears it from its own action.
addEventListener("gone", () => hasUnsavedWork() || document.querySelector("dialog") || show());
listenForShortcuts();
show();
