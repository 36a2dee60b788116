// A longer timer would fire at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Calls back after `ms`, or as soon as `signal` aborts. Returns a function that cancels both. */
export function after(ms: number, signal: AbortSignal | undefined, then: () => void): () => void {
  const cancel = () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", fire);
  };
  const fire = () => {
    cancel();
    then();
  };
  const timer = setTimeout(fire, Math.min(ms, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", fire);
  return cancel;
}

export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => after(ms, signal, resolve));
  signal?.throwIfAborted();
}
