// What a run carries to its target: its input, any signal and, if a webhook made it, that request.
import { get } from "../app/api.js";
import { h } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { aside, payload } from "./payload.js";
import { jsonBlock, textBlock } from "./text-block.js";

const SIGNALLED_BY = {
  caller: "A caller signalled it",
  slot: "The routine’s next slot signalled it",
  deadline: "No signal came in time, so it was woken",
};

function signalBlock({ cause, input }) {
  if (input === null) return aside(`${SIGNALLED_BY[cause]}, with no input.`);
  return [aside(`${SIGNALLED_BY[cause]}.`), jsonBlock("Signal", "signal’s input", input)];
}

function largeBody(path) {
  // The link lasts five minutes, so it is asked for anew.
  const open = async () => {
    const href = (await get(path)).delivery.body_url;
    h("a", { href, download: true, target: "_blank", rel: "noopener" }).click();
  };
  return h("div", aside("The webhook’s body is too large to show here."), actionButton("button.small", [icon("download"), "Download the body"], open));
}

function body({ body: text, body_base64, body_url, content_type }, path) {
  const named = { title: "Webhook body", what: "webhook’s body", contentType: content_type };
  if (body_url) return largeBody(path);
  if (body_base64) return textBlock({ ...named, text: body_base64, note: "It is not text, so this is its base64." });
  return text ? textBlock({ ...named, text }) : aside("The webhook had no body.");
}

function headers({ headers: given }) {
  const text = Object.entries(given).map((pair) => pair.join(": ")).join("\n");
  return text && textBlock({ title: "Webhook headers", what: "webhook’s headers", text });
}

export function requestOf(runId) {
  const path = `/v1/runs/${runId}/request`;
  return payload(path, ({ input, delivery, signal }) => [
    signal && signalBlock(signal),
    input === null ? !delivery && !signal && aside("This run has no input.") : jsonBlock("Input", "input", input),
    delivery && [body(delivery, path), headers(delivery)],
  ]);
}
