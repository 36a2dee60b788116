// One idempotency key for each thing that the user means to do, however often they ask for it.
// A change whose answer was lost keeps its key, so asking again gets that answer and does nothing twice.
const KEPT_MINUTES = 10;

let unanswered = [];

export const newIdempotencyKey = () => `console-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;

/** `subject` is the item that is changed, and `asked` the whole request as text. */
export function intentTo(subject, asked) {
  unanswered = unanswered.filter(({ lostAt }) => Date.now() - lostAt < KEPT_MINUTES * 60_000);
  const key = unanswered.find((each) => each.asked === asked)?.key ?? newIdempotencyKey();
  return {
    key,
    lost: () => unanswered.push({ subject, asked, key, lostAt: Date.now() }),
    // After Pause is lost and Resume is done, another Pause is a new intent.
    done: () => (unanswered = unanswered.filter((each) => each.subject !== subject)),
  };
}
