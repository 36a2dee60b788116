// Knows whether leaving would lose something: a changed form or dialog, or a secret shown once.
const guards = new Set();

export const hasUnsavedWork = () => [...guards].some((isAtRisk) => isAtRisk());

export const dropUnsavedWork = () => guards.clear();

/** Returns the function that lifts the guard. */
export function guard(isAtRisk) {
  guards.add(isAtRisk);
  return () => guards.delete(isAtRisk);
}

/** Returns a function that says whether the form has changed since. */
export function watchTyping(form) {
  const controls = () => [...form.querySelectorAll("input, select, textarea")];
  const typed = () => JSON.stringify(controls().map(({ value, checked }) => [value, checked]));
  const asOpened = typed();
  return () => form.isConnected && typed() !== asOpened;
}

export const guardTyping = (form) => guard(watchTyping(form));

addEventListener("beforeunload", (event) => hasUnsavedWork() && event.preventDefault());
