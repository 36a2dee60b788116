// How many attempts may start in a span of time.
import { h } from "../parts/dom.js";
import { Mistake, amount, durationInput, field, input } from "./fields.js";

export function throttleFields(throttle) {
  const limit = input(throttle?.limit, { inputmode: "numeric", placeholder: "No throttle" });
  const per = durationInput(throttle?.per, "1m");
  const key = input(throttle?.key, { class: "mono" });
  const element = h(
    "div.columns",
    field("throttle.limit", "Throttle to", limit, "This many attempts, retries included. The rest wait their turn."),
    field("throttle.per", "In any span of", per, "Such as 1m or 1h, and at most a day."),
    field("throttle.key", "Shared throttle", key, "Routines that give the same name share one throttle."),
  );

  function read() {
    if (amount(limit) === undefined) {
      const isCleared = throttle || !(per.value.trim() || key.value.trim());
      if (isCleared) return undefined;
      throw new Mistake("throttle.limit", "give a number, or clear the throttle’s other fields.");
    }
    if (amount(per) === undefined) throw new Mistake("throttle.per", "give a span, such as 1m.");
    return { limit: amount(limit), per: amount(per), key: key.value.trim() || undefined };
  }

  return { element, read };
}
