// A run's attempts, newest first, each with what the target answered.
import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { between, dateText, duration, exact } from "../parts/words.js";
import { isOpen } from "./actions.js";
import { aside, payload } from "./payload.js";
import { textBlock } from "./text-block.js";

function drawAnswer({ status_code, content_type, body, truncated }, number) {
  if (body === "") return aside("The answer had no body.");
  if (body === null) {
    return aside(status_code ? "Its body was not kept." : "No answer came, or none was kept.");
  }
  const note = truncated && "The answer was longer. Only its first 4,096 bytes are kept.";
  return textBlock({ what: `answer to attempt ${number}`, text: body, contentType: content_type, isCut: truncated, note });
}

/** A run can have many attempts, so an answer is read only when it is opened. */
function answerOf(run, number) {
  const details = h("details.answer", h("summary", "Answer"));
  const read = () => payload(`/v1/runs/${run.id}/attempts/${number}/response`, (answer) => drawAnswer(answer, number));
  details.addEventListener("toggle", () => details.append(read()), { once: true });
  details.open = number === run.attempts.length;
  return details;
}

function entry(attempt, run, answer) {
  const { number, started_at, finished_at, duration_ms, status_code, error, target, suspended } = attempt;
  let [tone, shape] = ["idle", "stopped"];
  if (error) [tone, shape] = ["bad", "bad"];
  else if (suspended) [tone, shape] = ["idle", "pause"];
  else if (run.status === "running") [tone, shape] = ["busy", "spinner"];
  else if (run.status === "succeeded") [tone, shape] = ["good", "good"];
  const took = duration_ms === null ? finished_at && between(started_at, finished_at) : duration(duration_ms / 1000);
  const notes = [dateText(started_at), took, status_code && `HTTP ${status_code}`];
  return h(
    `li.${tone}`,
    icon(shape),
    h(
      "div",
      h("p", h("strong", `Attempt ${number}`), h("span.muted", notes.filter(Boolean).join(" · "))),
      target && h("code.muted", target),
      suspended && h("p", "It suspended the run, to wait for a signal."),
      error && h("p.error", error),
      answer,
    ),
  );
}

/** Returns a function that draws the attempts, and keeps open the answers that were opened. */
export function attemptsDrawer() {
  const answers = new Map();

  function keptAnswer({ number, finished_at, status_code, duration_ms }, run) {
    const isInFlight = !finished_at && status_code === null && duration_ms === null;
    if (isInFlight) return null;
    // A callback can end an attempt later, and only then is a failed one's answer sure to be kept.
    const key = `${number} ${finished_at}`;
    if (!answers.has(key)) answers.set(key, answerOf(run, number));
    return answers.get(key);
  }

  return (run) => {
    if (!run.attempts.length) {
      return h("p.all-clear", isOpen(run) ? "No attempt has begun yet." : "Nothing was sent.");
    }
    return h(
      "ol.timeline",
      run.next_attempt_at && h("li.warn", icon("routines"), h("p", h("strong", "Next attempt"), h("span", exact(run.next_attempt_at)))),
      run.attempts.map((attempt) => entry(attempt, run, keptAnswer(attempt, run))).reverse(),
    );
  };
}
