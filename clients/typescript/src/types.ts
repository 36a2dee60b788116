/** Names for the API's most used shapes. `Body`, `Query` and `Answer` reach all the others. */

import type { Answer, Body, Item, Schemas, Sent } from "./operations.js";

export type Routine = Answer<"get_routine">;
export type RoutineFields = Body<"put_routine">;
/** A JSON merge patch: what is left out stays, and null clears. */
export type RoutinePatch = Body<"patch_routine">;
/** What an owner's token may give when it creates a routine. The token supplies the target. */
export type TokenRoutineFields = Pick<
  RoutineFields,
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
export type DryRun = Exclude<Answer<"put_routine">, Routine>;
export type Preview = Answer<"preview_schedule">;
export type SavedTarget = Answer<"get_target">;
export type PlatformTarget = Answer<"get_platform_target">;

export type Run = Item<"list_runs">;
export type RunDetail = Answer<"get_run">;
export type ClaimedRun = Answer<"get_claimed_run">;
export type Receipt = Body<"complete_run">;
export type Operation = Answer<"get_operation">;
/** An action, and which runs or routines it is for. */
export type OperationFields = Omit<Body<"start_operation">, "action" | "filter"> &
  (
    | { action: "replay" | "cancel"; filter: Schemas["RunFilter"] }
    | { action: "pause" | "resume"; filter: Schemas["RoutineFilter"] }
  );

/** The `data` of a run's envelope. */
export type RunData = Schemas["RunData"];
export type RunEnvelope = Schemas["RunEnvelope"];
/** The webhook request that started a run. */
export type Delivery = NonNullable<RunData["delivery"]>;
/** What is sent to a workspace's `notify_url`. Its `type` narrows its `data`. */
export type SentNotice = Exclude<Sent, RunEnvelope>;

export type Semaphore = Answer<"get_semaphore">;
export type Slot = Answer<"acquire_slot">;

export type Workspace = Answer<"get_workspace">;
export type Key = Item<"list_keys">;
export type Notice = Item<"list_notices">;
export type AuditEvent = Item<"list_audit_events">;

export type App = Answer<"get_app">;
export type Upload = Answer<"request_uploads">["missing"][number];
export type Release = Answer<"get_release">;
export type Surface = Answer<"get_surface">;
export type Transition = Item<"list_transitions">;
export type Obligation = Answer<"get_obligation">;

export type FieldError = NonNullable<Schemas["Problem"]["errors"]>[number];
