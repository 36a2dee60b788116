// Decides what the portal shows: the page that the address names, or why it cannot.
import { leaveBookmark, openBookmark } from "../app/bookmarks.js";
import { watchNavigation } from "../app/leaving.js";
import { beginVisit, refresh } from "../app/live.js";
import { address } from "../app/router.js";
import { dropUnsavedWork, hasUnsavedWork } from "../app/unsaved.js";
import { closeDialogs } from "../parts/dialog.js";
import { fill, h } from "../parts/dom.js";
import { clearToasts } from "../parts/feedback.js";
import { empty, failure, loading } from "../parts/states.js";
import { capitalised } from "../parts/words.js";
import { mayChange } from "./actions.js";
import { editorPage } from "./editor-page.js";
import { listenToParent } from "./frame.js";
import { holder, ownerNumber, tokenState, useToken } from "./holder.js";
import { linkBeforeReload, takeLink } from "./link.js";
import { listPage } from "./list-page.js";
import { applyLook } from "./look.js";
import { expiredNotice, staleNote, withoutOrigin, withoutToken } from "./notices.js";
import { routinePage } from "./routine-page.js";
import { runPage } from "./run-page.js";
import { ownZone } from "./times.js";
import { zoneText } from "./zones.js";

const PATHS = /^\/(?:(?<isNew>new)|routines\/(?<id>\w[\w.-]*)(?:\/(?<isEdit>edit)|\/runs\/(?<runId>\w[\w.-]*))?)$/;

const main = document.querySelector("main");
const notices = document.getElementById("notices");
const standIn = h("div.stand-in");
let drawnFor = { owner: 0 };

function pageAt(path) {
  const { isNew, id, isEdit, runId } = PATHS.exec(path)?.groups ?? {};
  if (runId) return runPage({ id, runId });
  if ((isNew || isEdit) && mayChange()) return editorPage({ id });
  return id ? routinePage({ id }) : listPage();
}

async function build() {
  try {
    return await pageAt(address().path);
  } catch (error) {
    const wayOut = h("a.button", { href: "#/" }, "See your routines");
    return h("div.card", error.status === 404 ? empty("search", "This is no longer here", "It may have been deleted.", wayOut) : failure(error, show, wayOut));
  }
}

const grantText = () => JSON.stringify([mayChange(), ownZone()]);

async function show() {
  if (!holder()) return;
  const visit = beginVisit();
  drawnFor = { owner: ownerNumber(), grant: grantText() };
  closeDialogs();
  fill(main, loading());
  const scrollBack = openBookmark();
  const page = await build();
  if (visit.aborted) return;
  fill(main, page, !page.matches("form") && h("p.zone-note", `Times are in ${zoneText(ownZone())}.`));
  document.title = capitalised(page.querySelector("h1")?.textContent ?? "Routines");
  scrollBack(visit);
  // A frame never takes the keyboard from the page around it.
  if (document.hasFocus()) main.focus({ preventScroll: true });
}

const isInUse = () => hasUnsavedWork() || Boolean(document.querySelector("dialog"));

function clearForAnotherOwner() {
  dropUnsavedWork();
  clearToasts();
  // Without a value, one that is busy would open again.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("no");
  history.replaceState(null, "", "#/");
}

function followToken() {
  const state = tokenState();
  // A token that could not be checked may be another owner's, so the page is kept but not shown.
  main.hidden = !holder() || state === "unreachable";
  fill(standIn, main.hidden && withoutToken(state));
  fill(notices, !main.hidden && state === "expired" && expiredNotice());
  document.body.dataset.token = state;
  if (state !== "ready") return;
  const isAnotherOwner = drawnFor.owner !== ownerNumber();
  if (isAnotherOwner && drawnFor.owner) clearForAnotherOwner();
  if (isAnotherOwner || (drawnFor.grant !== grantText() && !isInUse())) show();
  else refresh();
}

function onlink(event) {
  const link = takeLink(event.oldURL);
  if (!link) return;
  event.stopImmediatePropagation();
  applyLook(link);
  if (link.token) useToken(link.token);
}

function start({ token, ...look }) {
  applyLook(look);
  main.after(standIn, staleNote());
  if (origin === "null") return fill(main, withoutOrigin());
  addEventListener("hashchange", onlink);
  watchNavigation((left) => {
    leaveBookmark(left);
    show();
  });
  addEventListener("tokenchange", followToken);
  addEventListener("gone", () => isInUse() || show());
  listenToParent({ ontoken: useToken, onrefresh: refresh });
  followToken();
  useToken(token);
}

start(takeLink("#/") ?? linkBeforeReload());
