// Turns the OpenAPI document, on standard input, into src/generated/openapi.ts, on standard output.
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const document = await json(process.stdin);
const routes = [];

/** The transport handles headers and refusals, alike for every route. */
function trim(operation) {
  operation.parameters = operation.parameters?.filter((each) => each.in && each.in !== "header");
  const successes = Object.entries(operation.responses).filter(([status]) =>
    /^2\d\d$/.test(status),
  );
  operation.responses = Object.fromEntries(
    successes.map(([status, { content }]) => [status, { content }]),
  );
}

document.components = { schemas: document.components.schemas };
for (const { post } of Object.values(document.webhooks)) trim(post);

for (const [path, methods] of Object.entries(document.paths)) {
  // The others are for browsers, webhooks' senders and MCP clients.
  if (!/^\/(v1\/|health|openapi)/.test(path)) {
    delete document.paths[path];
    continue;
  }
  for (const [method, operation] of Object.entries(methods)) {
    trim(operation);
    const limit = operation.parameters?.find((each) => each.name === "limit");
    const route = { method: method.toUpperCase(), path, pageSize: limit?.schema.maximum };
    routes.push(`    ${operation.operationId}: ${JSON.stringify(route)},`);
  }
}

const textOrDate = ts.factory.createUnionTypeNode(
  ["string", "Date"].map((name) => ts.factory.createTypeReferenceNode(name)),
);
const declarations = await openapiTS(document, {
  // A field with a default may be left out of a request.
  defaultNonNullable: false,
  // A time is always text in an answer, and may be a Date in a request.
  transform: (schema, { path }) =>
    schema.format === "date-time" && /(Body|Patch|Filter)\b/.test(path) ? textOrDate : undefined,
});

console.log(`// Generated from the OpenAPI document by \`make typescript-types\`. Do not edit.

${astToString(declarations.filter((each) => ["components", "operations"].includes(each.name?.text)))}
export const routes = {
${routes.sort().join("\n")}
};`);
