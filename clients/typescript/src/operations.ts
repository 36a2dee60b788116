/** What each operation of the OpenAPI document takes and gives, by its `operationId`. */

import type { components, operations, routes } from "./generated/openapi.js";

export type Schemas = components["schemas"];
export type OperationId = keyof operations & keyof typeof routes;

type Json<T> = T extends { content: { "application/json": infer Value } } ? Value : undefined;
type Responses<Id extends OperationId> = operations[Id]["responses"];
type GivenQuery<Id extends OperationId> = NonNullable<operations[Id]["parameters"]["query"]>;
type TimeFilter = "from" | "to" | `${string}_from` | `${string}_to`;

export type Path<Id extends OperationId> = operations[Id]["parameters"]["path"];

/** An operation's query. A filter that is undefined or null is left out. */
export type Query<Id extends OperationId> = Filters<GivenQuery<Id>>;
type Filters<T> = {
  [Name in keyof T]: T[Name] | undefined | (Name extends TimeFilter ? Date : never);
};

/** An operation's request body. */
export type Body<Id extends OperationId> = Json<NonNullable<operations[Id]["requestBody"]>>;

/** An operation's answer. */
export type Answer<Id extends OperationId> = Json<Responses<Id>[keyof Responses<Id>]>;

/** One item of a list operation's answer. */
export type Item<Id extends OperationId> = Answer<Id> extends { items: (infer T)[] } ? T : never;

/** Any body that the service sends out: an operation that is in the document, and has no route. */
export type Sent = Json<operations[Exclude<keyof operations, OperationId>]["requestBody"]>;
