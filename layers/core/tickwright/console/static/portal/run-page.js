// One run, with the whole of its result.
import { keepFresh } from "../app/live.js";
import { card, h, pageHead, painter } from "../parts/dom.js";
import { stopButton } from "./actions.js";
import { nameOf } from "./prompt.js";
import { resultText } from "./results.js";
import { read } from "./service.js";
import { explanation, isOpen, runBadge } from "./standing.js";
import { moment } from "./times.js";

export async function runPage({ id, runId }) {
  const trail = { label: nameOf(await read(`/v1/routines/${id}`)), path: `/routines/${id}` };
  const [head, outcome] = [h("div"), h("div.card-body.stack", { "aria-live": "polite" })];
  const showHead = painter(head, (run) => pageHead({ title: moment(run.created_at), trail, beside: runBadge(run), actions: isOpen(run) && stopButton(run) }));
  const showOutcome = painter(outcome, (run) => {
    const text = resultText(run);
    return [!(text && run.status === "succeeded") && h("p.muted", explanation(run)), text && h("div.prose", { dir: "auto" }, text)];
  });
  let run;

  async function update() {
    run = await read(`/v1/runs/${runId}`);
    showHead(run);
    showOutcome(run);
  }

  await update();
  keepFresh(update, () => (isOpen(run) ? 2 : 60));
  return h("div.page", head, card("Result", null, outcome));
}
