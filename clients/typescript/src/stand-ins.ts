/** Shapes that the OpenAPI document does not describe, put together from those that it does. */

import type { Answer, Body, Item, Query } from "./operations.js";

type MergePatch<T> = T extends Date | unknown[]
  ? T
  : T extends object
    ? { [Name in keyof T]?: MergePatch<T[Name]> | null }
    : T;

/** A JSON merge patch: what is left out stays, and null clears. */
export type RoutinePatch = MergePatch<Omit<Body<"put_routine">, "id">>;

/** What an owner's token may give when it creates a routine. The token supplies the target. */
export type TokenRoutineFields = Pick<
  Body<"create_routine">,
  | "name"
  | "schedule"
  | "timezone"
  | "input"
  | "literal_input"
  | "remember"
  | "paused"
  | "starts_at"
  | "ends_at"
  | "days_off"
  | "max_runs"
>;

type Filter<T> = Omit<T, "limit" | "cursor" | "sort" | "direction">;

/** An action, and which runs or routines it is for. */
export type OperationFields = Omit<Body<"start_operation">, "action" | "filter"> &
  (
    | { action: "replay" | "cancel"; filter: Filter<Query<"list_runs">> }
    | { action: "pause" | "resume"; filter: Filter<Query<"list_routines">> }
  );

/** The webhook request that started a run. It has one of the three forms of body. */
export interface Delivery {
  id: string | null;
  event: string | null;
  content_type: string | null;
  headers: Record<string, string>;
  body?: string;
  body_base64?: string;
  body_url?: string;
}

type Claimed = Answer<"get_claimed_run">;

/** The `data` of a run's envelope. */
export interface RunData
  extends Pick<Claimed, "run_id" | "attempt" | "workspace_id" | "routine_id" | "trigger">,
    Pick<Claimed, "scheduled_at" | "replay_of" | "timezone" | "owner" | "input" | "labels">,
    Pick<Claimed, "configured_by" | "release" | "previous" | "signal"> {
  delivery: Delivery | null;
  callback: { url: string; token: string };
}

/** What is sent to a workspace's `notify_url`. */
export type SentNotice = Pick<Item<"list_notices">, "type" | "timestamp" | "sequence" | "data">;
