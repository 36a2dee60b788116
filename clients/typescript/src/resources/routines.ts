import type { Answer, Body, Item, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type ChangeOptions, type RequestOptions, Resource } from "../transport/session.js";
import type {
  DryRun,
  Operation,
  Preview,
  Routine,
  RoutineFields,
  RoutinePatch,
  Run,
  TokenRoutineFields,
} from "../types.js";

/** What runs, when, and where it is sent. */
export class Routines extends Resource {
  /** Creates a routine. Without an `id` it is given one. */
  create(body: RoutineFields, options?: RequestOptions): Promise<Routine> {
    return this.session.send("create_routine", { body, options });
  }

  /** `create`, with only the fields that an owner's token may give. It supplies the target. */
  createWithToken(body: TokenRoutineFields, options?: RequestOptions): Promise<Routine> {
    return this.create(body as RoutineFields, options);
  }

  /** The routines that match, by name unless `sort` says otherwise. */
  list(query?: Query<"list_routines">, options?: RequestOptions): Listing<Routine> {
    return this.session.list("list_routines", { query, options });
  }

  /** One routine, with its status and next run. */
  get(id: string, options?: RequestOptions): Promise<Routine> {
    return this.session.send("get_routine", { path: { routine_id: id }, options });
  }

  /** Creates or replaces. An equal definition changes nothing. */
  put(id: string, body: RoutineFields, options?: ChangeOptions): Promise<Routine> {
    const call = { path: { routine_id: id }, body, query: {}, options };
    return this.session.send("put_routine", call) as Promise<Routine>;
  }

  /** What `put` would change. It writes nothing. */
  check(id: string, body: RoutineFields, options?: ChangeOptions): Promise<DryRun> {
    const call = { path: { routine_id: id }, body, query: { dry_run: true }, options };
    return this.session.send("put_routine", { ...call, keyed: false }) as Promise<DryRun>;
  }

  /** A merge patch: what is left out stays, and null clears. */
  update(id: string, body: RoutinePatch, options?: ChangeOptions): Promise<Routine> {
    const call = { path: { routine_id: id }, body, query: {}, options };
    return this.session.send("patch_routine", call) as Promise<Routine>;
  }

  /** What `update` would change. It writes nothing. */
  checkUpdate(id: string, body: RoutinePatch, options?: ChangeOptions): Promise<DryRun> {
    const call = { path: { routine_id: id }, body, query: { dry_run: true }, options };
    return this.session.send("patch_routine", { ...call, keyed: false }) as Promise<DryRun>;
  }

  /** Deletes a routine, cancels its open runs and erases its history. */
  delete(id: string, options?: ChangeOptions): Promise<void> {
    return this.session.send("delete_routine", { path: { routine_id: id }, options });
  }

  /** Pauses a routine. Its open runs go on. */
  pause(id: string, options?: ChangeOptions): Promise<Routine> {
    return this.session.send("pause_routine", { path: { routine_id: id }, options });
  }

  /** Resumes a paused or disabled routine. The time spent paused is not made up. */
  resume(id: string, options?: ChangeOptions): Promise<Routine> {
    return this.session.send("resume_routine", { path: { routine_id: id }, options });
  }

  /** Runs it now. `as_of`, which is not in the future, becomes the run's `scheduled_at`. */
  run(id: string, body?: Body<"run_routine">, options?: ChangeOptions): Promise<Run> {
    return this.session.send("run_routine", { path: { routine_id: id }, body, options });
  }

  /** Runs it at `at`, after `delay`, or now. It replaces a run of the same `key` that is not due. */
  enqueue(id: string, body?: Body<"enqueue_run">, options?: ChangeOptions): Promise<Run> {
    return this.session.send("enqueue_run", { path: { routine_id: id }, body, options });
  }

  /** Cancels the run with this `key` that is not yet due. `cancelled` is null if none is. */
  cancelEnqueued(
    id: string,
    query: Query<"cancel_enqueued_run">,
    options?: RequestOptions,
  ): Promise<Answer<"cancel_enqueued_run">> {
    return this.session.send("cancel_enqueued_run", { path: { routine_id: id }, query, options });
  }

  /** Makes a run for each of the schedule's past slots from `from` to `to`, in the background. */
  backfill(
    id: string,
    body: Body<"backfill_routine">,
    options?: ChangeOptions,
  ): Promise<Operation> {
    return this.session.send("backfill_routine", { path: { routine_id: id }, body, options });
  }

  /** Gives the webhook a new secret. The old one works for the `grace`. */
  rotateKey(
    id: string,
    body?: Body<"rotate_webhook_key">,
    options?: ChangeOptions,
  ): Promise<Routine> {
    return this.session.send("rotate_webhook_key", { path: { routine_id: id }, body, options });
  }

  /** Makes the webhook refuse every request until its key is rotated. */
  revokeKey(id: string, options?: ChangeOptions): Promise<Routine> {
    return this.session.send("revoke_webhook_key", { path: { routine_id: id }, options });
  }
}

/** Schedules on their own, before there is a routine. */
export class Schedules extends Resource {
  /** The next times of a routine with these fields, and its schedule in words. */
  preview(body: Body<"preview_schedule">, options?: RequestOptions): Promise<Preview> {
    return this.session.send("preview_schedule", { body, options, keyed: false });
  }

  /** The countries and subdivisions whose public holidays can be days off. */
  holidays(
    query?: Query<"list_holidays">,
    options?: RequestOptions,
  ): Listing<Item<"list_holidays">> {
    return this.session.list("list_holidays", { query, options });
  }
}
