// What the API's refusals mean to a person. Its own words are for programs, and name routes and fields.
const BY_CODE = new Map([
  ["already_replayed", "This run was replayed already."],
  ["already_revoked", "Someone revoked this release meanwhile, so it keeps the reason that they gave."],
  ["artifact_limit", "This workspace has no room for more artifacts. The operator can raise its limit."],
  ["busy", "The service is busy."],
  ["idempotency_key_reused", "An earlier try did go through, with what was filled in then."],
  ["key_revoked", "This webhook’s secret is revoked. Choose Replace secret on the routine’s page."],
  ["no_route", "The service does not know this request. Load the page again."],
  ["no_webhook", "This routine no longer has a webhook."],
  ["not_suspended", "This run no longer waits for a signal."],
  ["outcome_differs", "This recall was confirmed meanwhile with the other outcome, or its time ran out."],
  ["over_budget", "No run can begin: this workspace is suspended, or has used up today’s budget of runs."],
  ["provenance_required", "This workspace lets a release go live only if it names its commit, its source files and its build recipe. This one does not, so publish it again under a new id, with --recipe."],
  ["revision_mismatch", "Someone changed this meanwhile. Look at it again before you decide."],
  ["routine_exists", "A routine has this id already."],
  ["sequence_moved", "Someone changed this surface meanwhile. Look at it again before you decide."],
]);
const FORMS = new Map([
  ["label", "write a label as name:value"],
  ["labels", "name a label with up to 64 letters, digits, '.', '_', '/' or '-'"],
  ["surface", "use up to 63 lower-case letters, digits and hyphens, with no hyphen at an end"],
]);
const REWORDINGS = [
  [/; (GET|PUT|POST) \/v1\/.*/, ""],
  [/ Check the id\.$/, " It may have been deleted."],
  [/it is before `from`; swap them/, "the period ends before it begins"],
  [/for longer work use completion: "callback"/, "for longer work, have the target call back"],
  [/^(String|Input|Value|List|Dictionary) should/, "it should"],
  [/a valid integer.*/, "a whole number"],
  [/^is required$/, "this is required"],
  [/\bstarts_at\b/g, "the start"],
  [/\bends_at\b/g, "the end"],
  [/\bdays_off\b/g, "days off"],
  [/\bmax_runs\b/g, "the number of times"],
  [/\bmax_wait\b/g, "the longest wait"],
  [/\bmin_interval\b/g, "shortest interval"],
  [/\ballowed_targets\b/g, "allowed AWS targets"],
  [/\b(limits\.routines|max_routines)\b/g, "the limit"],
];

const plainly = (text) => REWORDINGS.reduce((words, [jargon, plain]) => words.replace(jargon, plain), text);

function plainError({ field, message }) {
  if (!message.includes("should match pattern")) return { field, message: plainly(message) };
  return { field, message: FORMS.get(field.split(".")[0]) ?? "it holds characters that are not allowed here" };
}

function sentenceOf({ field, message }) {
  const name = field.replace(/[._]/g, " ");
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${message.replace(/\.?$/, ".")}`;
}

/** `status` is 0 if no answer came. `isChange` says whether the request would have changed anything. */
export class Refusal extends Error {
  constructor(status, problem, isChange = false) {
    const errors = (problem?.errors ?? []).map(plainError);
    const told = errors.map(sentenceOf).join(" ") || plainly(problem?.detail ?? "The service could not answer.");
    super(BY_CODE.get(problem?.code) ?? told);
    this.status = status;
    this.code = problem?.code;
    this.errors = errors;
    this.isOutage = status === 0 || status >= 500;
    this.isUncertain = isChange && this.isOutage;
  }
}

export function refusalText({ isUncertain, message }) {
  return isUncertain ? `This may or may not have been done. ${message} It is safe to try again.` : message;
}
