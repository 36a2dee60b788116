// The smallest JSON merge patch (RFC 7396) from one value to another.
import { Mistake } from "./fields.js";

const isObject = (value) => value?.constructor === Object && !JSON.isRawJSON?.(value);

const own = (value, name) => (isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined);

/** Undefined when they are equal. An absent or undefined member is removed. */
export function mergePatch(before, after, path = []) {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (after === null && path.length > 1) {
    const cure = "Leave the member out, or save the routine with tickwright apply.";
    throw new Mistake(path.join("."), `an edit cannot set ${path.join(".")} to null. ${cure}`);
  }
  if (!isObject(after)) return after ?? null;
  const names = new Set([...Object.keys(isObject(before) ? before : {}), ...Object.keys(after)]);
  const changes = [...names]
    .map((name) => [name, mergePatch(own(before, name), own(after, name), [...path, name])])
    .filter(([, change]) => change !== undefined);
  return changes.length || !isObject(before) ? Object.fromEntries(changes) : undefined;
}

/** The fields, in words, that the patch sets and that someone else has changed to something else. */
export function clashes(patch, before, after) {
  return Object.entries(patch).flatMap(([name, change]) => {
    const [was, is] = [own(before, name), own(after, name)];
    if (isObject(change)) return clashes(change, was, is).map((inner) => `${name} ${inner}`);
    const isSettled = [was, change].some((value) => JSON.stringify(value ?? null) === JSON.stringify(is ?? null));
    return isSettled ? [] : [name.replaceAll("_", " ")];
  });
}
