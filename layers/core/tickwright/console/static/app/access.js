// What the key in use may do, so that nothing is offered that would only be refused.
let granted;

/** Without a list, everything is offered. */
export function grant(scopes) {
  granted = scopes;
}

export const may = (scope) => !scope || !granted || granted.includes(scope);
