// Generated from the OpenAPI document by `make typescript-types`. Do not edit.

export interface components {
    schemas: {
        /** AcquireBody */
        AcquireBody: {
            /** Limit */
            limit: number;
            /**
             * Ttl
             * @default 300
             */
            ttl?: number | string | null;
        };
        /** AppBody */
        AppBody: {
            source?: components["schemas"]["SourceBody"] | null;
            template?: components["schemas"]["TemplateBody"] | null;
        };
        /** AppView */
        AppView: {
            /** Id */
            id: string;
            source: components["schemas"]["Source"] | null;
            template: components["schemas"]["Template"] | null;
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** Artifact */
        Artifact: {
            /** Digest */
            digest: string;
            /** Media Type */
            media_type: string;
        };
        /** ArtifactBody */
        ArtifactBody: {
            /** Digest */
            digest: string;
            /** Media Type */
            media_type: string;
        };
        /** AttemptView */
        AttemptView: {
            /** Number */
            number: number;
            /**
             * Started At
             * Format: date-time
             */
            started_at: string;
            /** Finished At */
            finished_at: string | null;
            /** Status Code */
            status_code: number | null;
            /** Error */
            error: string | null;
            /**
             * Duration Ms
             * @description How long its request took. Null if none was sent, or no end was recorded.
             */
            duration_ms: number | null;
            /**
             * Target
             * @description The URL or ARN that it called, or a platform target's ref. Null if unknown.
             */
            target: string | null;
            /**
             * Suspended
             * @description Whether it ended by suspending the run.
             */
            suspended: boolean;
        };
        /** AwsTargetBody */
        AwsTargetBody: {
            /**
             * Type
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** Arn */
            arn: string;
            /**
             * Body
             * @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "text";
        };
        /** AwsTargetView */
        AwsTargetView: {
            /**
             * Type
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** Arn */
            arn: string;
            /**
             * Body
             * @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS. It is left out when it is `envelope`.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "text";
        };
        /** BackfillBody */
        BackfillBody: {
            /**
             * From
             * Format: date-time
             */
            from: string | Date;
            /**
             * To
             * Format: date-time
             */
            to: string | Date;
            /** Per Minute */
            per_minute?: number | null;
        };
        /** BudgetView */
        BudgetView: {
            /**
             * Runs Per Day
             * @description The workspace's limit, if it has one.
             */
            runs_per_day: number | null;
            /**
             * Runs Today
             * @description First attempts today. Without a limit, a run may count only when it ends.
             */
            runs_today: number;
        };
        /** CancelBody */
        CancelBody: {
            /**
             * Discard
             * @default false
             */
            discard?: boolean;
        };
        /** CancelledView */
        CancelledView: {
            /** @description Null if no run of this key was waiting. */
            cancelled: components["schemas"]["RunView"] | null;
        };
        /** ClaimedRunView */
        ClaimedRunView: {
            /**
             * Id
             * @description The run's id, which is the same in every attempt.
             */
            id: string;
            /**
             * Routine Id
             * @description Its routine.
             */
            routine_id: string;
            /**
             * Trigger
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * Status
             * @description Where it stands.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /**
             * Reason
             * @description A stable name for why it did not succeed.
             */
            reason: string | null;
            /**
             * Summary
             * @description What its target said, and why an output was not kept.
             */
            summary: string | null;
            /**
             * Missed Slots
             * @description For a skipped run, how many slots it stands for.
             */
            missed_slots: number;
            /**
             * Created At
             * Format: date-time
             * @description When it was made, or its slot.
             */
            created_at: string;
            /**
             * Scheduled At
             * Format: date-time
             * @description The time that it is the run for.
             */
            scheduled_at: string;
            /**
             * Started At
             * @description When its first attempt began.
             */
            started_at: string | null;
            /**
             * Finished At
             * @description When it ended.
             */
            finished_at: string | null;
            /**
             * Next Attempt At
             * @description While it is retrying, when it tries again.
             */
            next_attempt_at: string | null;
            /**
             * Waiting For
             * @description What it waits for, if anything.
             */
            waiting_for: string | null;
            /** @description The release that it is pinned to. */
            release: components["schemas"]["PinnedView"] | null;
            /**
             * Replay Of
             * @description The run that it repeats.
             */
            replay_of: string | null;
            /**
             * Replayed As
             * @description Its latest replay.
             */
            replayed_as: string | null;
            /**
             * Attempts
             * @description Its attempts, oldest first.
             */
            attempts: components["schemas"]["AttemptView"][];
            /**
             * Routine Name
             * @description The routine's name at `routine_revision`.
             */
            routine_name: string | null;
            /**
             * Routine Revision
             * @description The revision whose settings the run follows.
             */
            routine_revision: number;
            /**
             * Key
             * @description The key by which a later run replaces it, or did.
             */
            key: string | null;
            /**
             * Suspended Until
             * @description While it waits for a signal, when it will be signalled with no input.
             */
            suspended_until: string | null;
            /**
             * Deadline At
             * @description While it awaits a callback, when silence will fail the attempt.
             */
            deadline_at: string | null;
            /** Run Id */
            run_id: string;
            /** Attempt */
            attempt: number;
            /** Workspace Id */
            workspace_id: string;
            /** Input */
            input: unknown;
            /** Labels */
            labels: {
                [key: string]: string;
            };
            configured_by: components["schemas"]["ConfiguredBy"];
            /** Delivery */
            delivery: {
                [key: string]: unknown;
            } | null;
            receipt: components["schemas"]["ReceiptView"] | null;
            /**
             * Timezone
             * @description The zone in which the run's times are meant.
             */
            timezone: string;
            /**
             * Owner
             * @description The routine's owner, if it has one.
             */
            owner: string | null;
            /** @description With `remember`, what the envelope had. */
            previous: components["schemas"]["PreviousView"] | null;
            /** @description The signal that the run goes on from. */
            signal: components["schemas"]["SignalView"] | null;
            /**
             * Release Eligible
             * @description Whether the run's release may still be used. Null if it has none.
             */
            release_eligible: boolean | null;
        };
        /** Concurrency */
        Concurrency: {
            /** Key */
            key: string;
            /** Limit */
            limit: number;
        };
        /** ConcurrencyBody */
        ConcurrencyBody: {
            /** Key */
            key: string;
            /** Limit */
            limit: number;
        };
        /** ConfiguredBy */
        ConfiguredBy: {
            /** Actor */
            actor: string;
            /** Scopes */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write")[];
        };
        /**
         * DaysOffBody
         * @description The days on which a schedule has no slot.
         */
        DaysOffBody: {
            /**
             * Weekends
             * @description Whether Saturday and Sunday are off.
             * @default false
             */
            weekends?: boolean;
            /**
             * Holidays
             * @description ISO 3166 codes, such as `US` or `DE-BY`, whose holidays are off.
             * @default []
             */
            holidays?: string[];
            /**
             * Dates
             * @description Other days off, as `YYYY-MM-DD` in the routine's zone.
             * @default []
             */
            dates?: string[];
            /**
             * Then
             * @description Whether a slot on a day off is dropped, or moves to the same time on the next or previous day that is not off.
             * @default skip
             * @enum {string}
             */
            then?: "skip" | "next" | "previous";
        };
        /**
         * DaysOffView
         * @description The days on which a schedule has no slot.
         */
        DaysOffView: {
            /**
             * Weekends
             * @description Whether Saturday and Sunday are off.
             */
            weekends: boolean;
            /**
             * Holidays
             * @description ISO 3166 codes, such as `US` or `DE-BY`, whose holidays are off.
             */
            holidays: string[];
            /**
             * Dates
             * @description Other days off, as `YYYY-MM-DD` in the routine's zone.
             */
            dates: string[];
            /**
             * Then
             * @description Whether a slot on a day off is dropped, or moves to the same time on the next or previous day that is not off.
             * @enum {string}
             */
            then: "skip" | "next" | "previous";
        };
        /** DebounceBody */
        DebounceBody: {
            /**
             * Wait
             * @description How many seconds a delivery waits for a later one to replace it.
             */
            wait: number | string;
            /**
             * Max Wait
             * @description The most seconds from a series' first delivery until its last one falls due.
             */
            max_wait?: number | string | null;
            /**
             * Key
             * @description A dotted path into the body. Each value there has a series of its own.
             */
            key?: string | null;
        };
        /** DebounceView */
        DebounceView: {
            /**
             * Wait
             * @description How many seconds a delivery waits for a later one to replace it.
             */
            wait: number;
            /**
             * Max Wait
             * @description The most seconds from a series' first delivery until its last one falls due.
             */
            max_wait: number | null;
            /**
             * Key
             * @description A dotted path into the body. Each value there has a series of its own.
             */
            key: string | null;
        };
        /** DeletedWorkspaceView */
        DeletedWorkspaceView: {
            /** Id */
            id: string;
            /**
             * Archive
             * @description Opens its audit chain, as `?archive=`.
             */
            archive: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Deleted At
             * Format: date-time
             */
            deleted_at: string;
            deleted_by: components["schemas"]["Writer"];
        };
        /** DeliveryView */
        DeliveryView: {
            /**
             * Id
             * @description The sender's id for the delivery.
             */
            id: string | null;
            /**
             * Event
             * @description The event that the sender named.
             */
            event: string | null;
        };
        /** DryRunView */
        DryRunView: {
            /** Exists */
            exists: boolean;
            /** Changed */
            changed: string[];
            /**
             * Warnings
             * @description What is valid in the schedule, but is often a mistake.
             * @default []
             */
            warnings?: string[];
        };
        /** EnqueueBody */
        EnqueueBody: {
            /**
             * Input
             * @description Replaces the routine's. Nothing in it is expanded.
             */
            input?: unknown;
            /**
             * At
             * @description When it falls due, up to a year ahead. A past time means now.
             */
            at?: (string | Date) | null;
            /**
             * Delay
             * @description How long from now it falls due, instead of `at`.
             */
            delay?: number | string | null;
            /**
             * Key
             * @description It replaces the run of this key that has not yet fallen due.
             */
            key?: string | null;
            /**
             * Max Wait
             * @description The longest from a key's first run until its last one falls due.
             */
            max_wait?: number | string | null;
        };
        /** EventView */
        EventView: {
            /** Workspace Id */
            workspace_id: string;
            /** Sequence */
            sequence: number;
            /** Actor */
            actor: string;
            /** Action */
            action: string;
            /** Subject Type */
            subject_type: string;
            /** Subject Id */
            subject_id: string;
            /** Metadata */
            metadata: {
                [key: string]: string | number | boolean;
            };
            /** Occurred At */
            occurred_at: string;
            /** Previous Hash */
            previous_hash: string | null;
            /** Hash */
            hash: string;
        };
        /** FailingView */
        FailingView: {
            /**
             * Workspace Id
             * @description The routine's workspace.
             */
            workspace_id: string;
            /**
             * Routine Id
             * @description The routine.
             */
            routine_id: string;
            /**
             * Status
             * @description The routine's `status`.
             * @enum {string}
             */
            status: "active" | "paused" | "disabled" | "finished";
            /**
             * Since
             * Format: date-time
             * @description When it began to fail, or was disabled.
             */
            since: string;
            /**
             * Error
             * @description Of its last run, or else its first failure.
             */
            error: string | null;
        };
        /** HeadView */
        HeadView: {
            /** Sequence */
            sequence: number;
            /** Hash */
            hash: string;
        };
        /** HealthView */
        HealthView: {
            /** Status */
            status: string;
            /** Version */
            version: string;
        };
        /** HeartbeatView */
        HeartbeatView: {
            /**
             * Deadline
             * Format: date-time
             */
            deadline: string;
        };
        /** HoldBody */
        HoldBody: {
            /**
             * Holder
             * @description A name that only this copy of the work uses, such as a random id.
             */
            holder: string;
            /**
             * Ttl
             * @description How many seconds the hold lasts, unless it is renewed.
             * @default 60
             */
            ttl?: number | string;
        };
        /** HoldView */
        HoldView: {
            /**
             * Fence
             * @description Higher for each new hold on this run. A renewal keeps it.
             */
            fence: number;
            /**
             * Expires At
             * Format: date-time
             * @description When the hold ends, unless it is renewed.
             */
            expires_at: string;
        };
        /**
         * HolidayCountry
         * @description A country whose public holidays are known.
         */
        HolidayCountry: {
            /**
             * Code
             * @description Its ISO 3166-1 code, such as `DE`.
             */
            code: string;
            /**
             * Name
             * @description Its name in English.
             */
            name: string;
            /**
             * Subdivisions
             * @description Its parts that can be named.
             */
            subdivisions: components["schemas"]["HolidaySubdivision"][];
        };
        /**
         * HolidaySubdivision
         * @description A part of a country that has holidays of its own.
         */
        HolidaySubdivision: {
            /**
             * Code
             * @description Its ISO 3166-2 code, such as `DE-BY`.
             */
            code: string;
            /**
             * Name
             * @description Its name.
             */
            name: string;
        };
        /** HttpTargetBody */
        HttpTargetBody: {
            /**
             * Type
             * @constant
             */
            type: "http";
            /** Url */
            url: string;
            /**
             * Method
             * @default POST
             * @enum {string}
             */
            method?: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /** Headers */
            headers?: {
                [key: string]: string;
            } | null;
            /**
             * Body
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "delivery" | "text";
        };
        /** HttpTargetView */
        HttpTargetView: {
            /**
             * Type
             * @constant
             */
            type: "http";
            /** Url */
            url: string;
            /**
             * Method
             * @enum {string}
             */
            method: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /**
             * Body
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @enum {string}
             */
            body: "envelope" | "input" | "delivery" | "text";
            /** Header Names */
            header_names: string[];
        };
        JsonValue: unknown;
        /** KeyBody */
        KeyBody: {
            /** Name */
            name: string;
            /** Scopes */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
        };
        /** KeyView */
        KeyView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Scopes */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** LastRunView */
        LastRunView: {
            /** Id */
            id: string;
            /** Status */
            status: string;
            /**
             * Finished At
             * Format: date-time
             */
            finished_at: string;
            /** Error */
            error: string | null;
        };
        /** LetGoBody */
        LetGoBody: {
            /**
             * Holder
             * @description Instead of the query parameter.
             */
            holder?: string | null;
        };
        /** LetGoView */
        LetGoView: {
            /**
             * Released
             * @description False if the hold had ended already.
             */
            released: boolean;
        };
        /** LimitBody */
        LimitBody: {
            /** Limit */
            limit: number;
        };
        /** Limits */
        Limits: {
            /**
             * Routines
             * @default 1000
             */
            routines?: number;
            /**
             * Min Interval
             * @default 60
             */
            min_interval?: number;
            /** Concurrency */
            concurrency?: number | null;
            /**
             * Artifact Bytes
             * @default 10737418240
             */
            artifact_bytes?: number;
            /**
             * Runs Per Day
             * @description The most runs that may begin in a UTC day. 0 suspends.
             */
            runs_per_day?: number | null;
        };
        /** LimitsBody */
        LimitsBody: {
            /**
             * Routines
             * @default 1000
             */
            routines?: number;
            /**
             * Min Interval
             * @default 60
             */
            min_interval?: number | string;
            /** Concurrency */
            concurrency?: number | null;
            /**
             * Artifact Bytes
             * @default 10737418240
             */
            artifact_bytes?: number;
            /**
             * Runs Per Day
             * @description The most runs that may begin in a UTC day. 0 suspends the workspace.
             */
            runs_per_day?: number | null;
        };
        /** LimitsPatch */
        LimitsPatch: {
            /** Routines */
            routines?: number | null;
            /** Min Interval */
            min_interval?: number | string | null;
            /** Concurrency */
            concurrency?: number | null;
            /** Artifact Bytes */
            artifact_bytes?: number | null;
            /**
             * Runs Per Day
             * @description The most runs that may begin in a UTC day. 0 suspends the workspace.
             */
            runs_per_day?: number | null;
        };
        /** NewKeyView */
        NewKeyView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Scopes */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Api Key */
            api_key: string | null;
        };
        /** NewPlatformTargetView */
        NewPlatformTargetView: {
            /**
             * Id
             * @description The platform target's id.
             */
            id: string;
            /**
             * Ref
             * @description What a routine gives as its target's `ref`.
             */
            ref: string;
            /**
             * Type
             * @description The kind of target.
             */
            type: "http" | ("lambda" | "sqs" | "stepfunctions" | "eventbridge");
            /**
             * Url
             * @description An HTTP target's URL.
             */
            url: string | null;
            /**
             * Method
             * @description An HTTP target's method.
             */
            method: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            /**
             * Header Names
             * @description The names of the headers that it is sent.
             */
            header_names: string[];
            /**
             * Arn
             * @description An AWS target's ARN.
             */
            arn: string | null;
            /**
             * Previous Secret Expires At
             * @description During a rotation's grace, when the secret before stops signing.
             */
            previous_secret_expires_at: string | null;
            /**
             * Created At
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             * @description When it or its secret was last changed.
             */
            updated_at: string;
            /** @description Who made that change. */
            updated_by: components["schemas"]["Writer"];
            /**
             * Signing Secret
             * @description Shown once, when the target is created or its secret is rotated.
             */
            signing_secret: string | null;
        };
        /**
         * NewTokenView
         * @description A token, which cannot be read again.
         */
        NewTokenView: {
            /**
             * Token
             * @description Send it as `Authorization: Bearer <token>`.
             */
            token: string;
            /**
             * Expires At
             * Format: date-time
             * @description When it ends, unless its key is revoked first.
             */
            expires_at: string;
        };
        /** NewWorkspaceView */
        NewWorkspaceView: {
            /** Id */
            id: string;
            /** Timezone */
            timezone: string;
            limits: components["schemas"]["Limits"];
            /** Allowed Targets */
            allowed_targets: string[];
            /** Notify Url */
            notify_url: string | null;
            /**
             * Labels
             * @description The admin's own notes, such as a plan. The workspace can read them.
             */
            labels: {
                [key: string]: string;
            };
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            /** Api Key */
            api_key: string | null;
            /** Signing Secret */
            signing_secret: string | null;
        };
        /** NoticeView */
        NoticeView: {
            /** Sequence */
            sequence: number;
            /**
             * Type
             * @enum {string}
             */
            type: "routine.failing" | "routine.recovered" | "routine.disabled" | "release.revoked" | "workspace.over_budget";
            /**
             * Timestamp
             * Format: date-time
             */
            timestamp: string;
            /** Data */
            data: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /**
             * Sending
             * @enum {string}
             */
            sending: "nowhere" | "pending" | "delivered" | "expired";
            /** Error */
            error: string | null;
        };
        /** ObligationView */
        ObligationView: {
            /** Sequence */
            sequence: number;
            /** Transition */
            transition: string;
            /**
             * Workspace Id
             * @description The publisher.
             */
            workspace_id: string;
            /** App */
            app: string;
            /** Release */
            release: string;
            /** Reason */
            reason: string;
            /** Routes */
            routes: string[];
            /**
             * State
             * @enum {string}
             */
            state: "pending" | "acknowledged";
            /** Enumerated */
            enumerated: boolean;
            counts: components["schemas"]["RecipientCounts"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Acknowledged At */
            acknowledged_at: string | null;
        };
        /** OperationBody */
        OperationBody: {
            /**
             * Action
             * @enum {string}
             */
            action: "replay" | "cancel" | "pause" | "resume";
            /**
             * Filter
             * @description The runs list's filters, or for pause and resume the routines list's.
             */
            filter: {
                [key: string]: unknown;
            };
            /** Per Minute */
            per_minute?: number | null;
            /**
             * Once
             * @description A replay also passes over a run when it, its original or any replay of that original has succeeded or is open.
             * @default false
             */
            once?: boolean;
        };
        /** OperationPreviewView */
        OperationPreviewView: {
            /**
             * Count
             * @description How many runs or routines it would act on.
             */
            count: number;
            /**
             * Complete
             * @description False if counting stopped early, so that there may be more.
             */
            complete: boolean;
        };
        /** OperationView */
        OperationView: {
            /** Id */
            id: string;
            /** Action */
            action: ("replay" | "cancel" | "pause" | "resume") | "backfill";
            /**
             * Status
             * @enum {string}
             */
            status: "running" | "finished";
            /** Done */
            done: number;
            /** Passed Over */
            passed_over: number;
            /**
             * Unreadable
             * @description Up to 100 damaged items left alone: `runs/{id}` or `routines/{id}`.
             */
            unreadable: string[];
            /**
             * Total
             * @description How many items it covers, done or passed over. Null until that is known.
             */
            total: number | null;
            /**
             * Once
             * @description A replay also passes over a run when it, its original or any replay of that original has succeeded or is open.
             * @default false
             */
            once: boolean;
            /** Filter */
            filter: {
                [key: string]: unknown;
            };
            /** Per Minute */
            per_minute: number | null;
            /**
             * Waiting For Routine
             * @description Its queue is full.
             */
            waiting_for_routine: string | null;
            stopped_by: components["schemas"]["Writer"] | null;
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Finished At */
            finished_at: string | null;
        };
        /** OutcomesView */
        OutcomesView: {
            /**
             * Open
             * @description Replays that have yet to end.
             */
            open: number;
            /**
             * Succeeded
             * @description Replays that succeeded.
             */
            succeeded: number;
            /**
             * Failed
             * @description Replays that failed again.
             */
            failed: number;
            /**
             * Skipped
             * @description Replays that were skipped.
             */
            skipped: number;
            /**
             * Cancelled
             * @description Replays that were cancelled.
             */
            cancelled: number;
            /**
             * Complete
             * @description False if counting stopped early, so that there may be more.
             */
            complete: boolean;
        };
        /** OwnKeyView */
        OwnKeyView: {
            /**
             * Id
             * @description The key's id, as the audit chain has it.
             */
            id: string;
            /**
             * Scopes
             * @description Every scope that it passes for.
             */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
        };
        /**
         * OwnWorkspacePatch
         * @description A JSON merge patch: null restores a default.
         */
        OwnWorkspacePatch: {
            /** Timezone */
            timezone?: string | null;
            /** Notify Url */
            notify_url?: string | null;
        };
        /** Page[AppView] */
        Page_AppView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["AppView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[DeletedWorkspaceView] */
        Page_DeletedWorkspaceView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["DeletedWorkspaceView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[EventView] */
        Page_EventView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["EventView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[FailingView] */
        Page_FailingView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["FailingView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[HolidayCountry] */
        Page_HolidayCountry_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["HolidayCountry"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[KeyView] */
        Page_KeyView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["KeyView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[NoticeView] */
        Page_NoticeView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["NoticeView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[ObligationView] */
        Page_ObligationView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["ObligationView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[OperationView] */
        Page_OperationView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["OperationView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[PlatformTargetNameView] */
        Page_PlatformTargetNameView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["PlatformTargetNameView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[PlatformTargetView] */
        Page_PlatformTargetView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["PlatformTargetView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[RecipientView] */
        Page_RecipientView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["RecipientView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[ReleaseView] */
        Page_ReleaseView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["tickwright__releases__views__ReleaseView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[RoutineView] */
        Page_RoutineView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["RoutineView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[RunView] */
        Page_RunView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["RunView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[SemaphoreSummaryView] */
        Page_SemaphoreSummaryView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["SemaphoreSummaryView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[StepView] */
        Page_StepView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["StepView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[SurfaceView] */
        Page_SurfaceView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["SurfaceView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[TransitionView] */
        Page_TransitionView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["TransitionView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[Union[SavedHttpTargetView, SavedAwsTargetView]] */
        Page_Union_SavedHttpTargetView__SavedAwsTargetView__: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: (components["schemas"]["SavedHttpTargetView"] | components["schemas"]["SavedAwsTargetView"])[];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[UsageView] */
        Page_UsageView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["UsageView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** Page[WorkspaceView] */
        Page_WorkspaceView_: {
            /**
             * Items
             * @description This page's part of the list.
             */
            items: components["schemas"]["WorkspaceView"][];
            /**
             * Next Cursor
             * @description The `cursor` of the next page, if there is one.
             */
            next_cursor: string | null;
        };
        /** PinnedView */
        PinnedView: {
            /** App */
            app: string;
            /** Id */
            id: string;
            /** Route */
            route: string;
            /** Sequence */
            sequence: number;
            /** Digest */
            digest: string;
            /** Media Type */
            media_type: string;
        };
        /** PlatformAwsTargetBody */
        PlatformAwsTargetBody: {
            /**
             * Type
             * @description The kind of target.
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /**
             * Arn
             * @description A resource that the stack's parameters allow.
             */
            arn: string;
            /**
             * Body
             * @description A platform target always gets the envelope.
             * @default envelope
             * @constant
             */
            body?: "envelope";
            /**
             * Signing Secret
             * @description A new target's secret, as `whsec_` and base64. By default one is made.
             */
            signing_secret?: string | null;
        };
        /** PlatformHttpTargetBody */
        PlatformHttpTargetBody: {
            /**
             * Type
             * @description The kind of target.
             * @constant
             */
            type: "http";
            /**
             * Url
             * @description Where runs are sent. It may be a private address.
             */
            url: string;
            /**
             * Method
             * @description The method.
             * @default POST
             * @enum {string}
             */
            method?: "POST" | "PUT" | "PATCH" | "DELETE";
            /**
             * Headers
             * @description Sent with each run, and never shown. They are kept when left out.
             */
            headers?: {
                [key: string]: string;
            } | null;
            /**
             * Body
             * @description A platform target always gets the envelope.
             * @default envelope
             * @constant
             */
            body?: "envelope";
            /**
             * Signing Secret
             * @description A new target's secret, as `whsec_` and base64. By default one is made.
             */
            signing_secret?: string | null;
        };
        /** PlatformTargetBody */
        PlatformTargetBody: components["schemas"]["PlatformHttpTargetBody"] | components["schemas"]["PlatformAwsTargetBody"];
        /** PlatformTargetNameView */
        PlatformTargetNameView: {
            /**
             * Id
             * @description The platform target's id.
             */
            id: string;
            /**
             * Ref
             * @description What a routine gives as its target's `ref`.
             */
            ref: string;
        };
        /** PlatformTargetView */
        PlatformTargetView: {
            /**
             * Id
             * @description The platform target's id.
             */
            id: string;
            /**
             * Ref
             * @description What a routine gives as its target's `ref`.
             */
            ref: string;
            /**
             * Type
             * @description The kind of target.
             */
            type: "http" | ("lambda" | "sqs" | "stepfunctions" | "eventbridge");
            /**
             * Url
             * @description An HTTP target's URL.
             */
            url: string | null;
            /**
             * Method
             * @description An HTTP target's method.
             */
            method: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            /**
             * Header Names
             * @description The names of the headers that it is sent.
             */
            header_names: string[];
            /**
             * Arn
             * @description An AWS target's ARN.
             */
            arn: string | null;
            /**
             * Previous Secret Expires At
             * @description During a rotation's grace, when the secret before stops signing.
             */
            previous_secret_expires_at: string | null;
            /**
             * Created At
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             * @description When it or its secret was last changed.
             */
            updated_at: string;
            /** @description Who made that change. */
            updated_by: components["schemas"]["Writer"];
        };
        /** PreviewBody */
        PreviewBody: {
            /** Schedule */
            schedule: string;
            /** Timezone */
            timezone?: string | null;
            /** After */
            after?: (string | Date) | null;
            /**
             * Count
             * @default 5
             */
            count?: number;
            /** @description Days without a slot. For cron, or for a daily or longer rule. */
            days_off?: components["schemas"]["DaysOffBody"] | null;
            /**
             * Starts At
             * @description No time is earlier. Intervals and rules count from it.
             */
            starts_at?: (string | Date) | null;
            /**
             * Ends At
             * @description No time is later.
             */
            ends_at?: (string | Date) | null;
            /**
             * Max Runs
             * @description The most times to give, counted from `after`.
             */
            max_runs?: number | null;
            /**
             * Jitter
             * @description Delays each time as it would for `routine_id`.
             */
            jitter?: number | string | null;
            /**
             * Routine Id
             * @description The id that the routine has or will have. It fixes the jitter.
             */
            routine_id?: string | null;
            /**
             * Check Min Interval
             * @description Refuses times that are too close together to be saved.
             * @default false
             */
            check_min_interval?: boolean;
        };
        /** PreviewView */
        PreviewView: {
            /** Times */
            times: string[];
            /** Description */
            description: string;
            /**
             * Warnings
             * @description What is valid in the schedule, but is often a mistake.
             */
            warnings: string[];
            /**
             * Jitter
             * @description Without `routine_id`: runs start up to this many seconds after the times.
             */
            jitter?: number | null;
        };
        /** PreviousView */
        PreviousView: {
            /**
             * Run Id
             * @description The succeeded run with the latest `scheduled_at`.
             */
            run_id: string;
            /**
             * Scheduled At
             * Format: date-time
             * @description That run's `scheduled_at`.
             */
            scheduled_at: string;
            /**
             * Output
             * @description That run's output, or null.
             */
            output: unknown;
        };
        /** PromotionBody */
        PromotionBody: {
            /** Release */
            release: string;
            /**
             * Expected Sequence
             * @description Refuse unless this is the surface's `sequence`; 0 if it has none yet.
             */
            expected_sequence?: number | null;
        };
        /** ReceiptBody */
        ReceiptBody: {
            /**
             * Status
             * @enum {string}
             */
            status: "succeeded" | "failed" | "skipped";
            /** Summary */
            summary?: string | null;
            /**
             * Output
             * @description Up to 16 KiB of JSON. It is kept with `succeeded` and `remember`.
             */
            output?: unknown;
        };
        /** ReceiptView */
        ReceiptView: {
            /** Status */
            status: string;
            /** Summary */
            summary: string | null;
        };
        /** RecipientCounts */
        RecipientCounts: {
            /** Recipients */
            recipients: number;
            /** Pending */
            pending: number;
            /** Applied */
            applied: number;
            /** No Op */
            no_op: number;
            /** Expired */
            expired: number;
        };
        /** RecipientView */
        RecipientView: {
            /** Workspace Id */
            workspace_id: string;
            /** State */
            state: "pending" | ("applied" | "no-op" | "expired");
            /** Routes */
            routes: string[];
            /** Cancelled Runs */
            cancelled_runs: number;
            /** Settled At */
            settled_at: string | null;
        };
        /** RefreshBody */
        RefreshBody: {
            /**
             * Ttl
             * @default 300
             */
            ttl?: number | string | null;
        };
        /** ReleaseBody */
        ReleaseBody: {
            artifact: components["schemas"]["ArtifactBody"];
            /** Source Revision */
            source_revision?: string | null;
            /** Source Tree Digest */
            source_tree_digest?: string | null;
            /** Build Recipe Digest */
            build_recipe_digest?: string | null;
        };
        /** RemovedSlotView */
        RemovedSlotView: {
            /** Slot */
            slot: string;
            /** Expires At */
            expires_at: string | null;
        };
        /** ReplayBody */
        ReplayBody: {
            /**
             * Once
             * @description Refuses a run that has been replayed already.
             * @default false
             */
            once?: boolean;
            /**
             * Replaces
             * @description If false, it refuses to cancel a live run under `overlap: replace`.
             * @default true
             */
            replaces?: boolean;
        };
        /** RepositoryBody */
        RepositoryBody: {
            /** Provider Id */
            provider_id: string;
            /** Remote */
            remote: string;
            /** Default Branch */
            default_branch: string;
            /** Parent */
            parent?: string | null;
            /** Initial Token */
            initial_token: string;
        };
        /** RepositoryView */
        RepositoryView: {
            /** Name */
            name: string;
            /** Provider Id */
            provider_id: string;
            /** Remote */
            remote: string;
            /** Default Branch */
            default_branch: string;
            /** Parent */
            parent: string | null;
            /**
             * State
             * @enum {string}
             */
            state: "pending" | "confirmed";
            /** Initial Token */
            initial_token: string | null;
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Confirmed At */
            confirmed_at: string | null;
        };
        /** RequestView */
        RequestView: {
            /**
             * Input
             * @description The envelope's `input`, with its templates expanded.
             */
            input: unknown;
            /**
             * Delivery
             * @description The envelope's `delivery`. A body over 512 KiB is replaced by `body_url`, a link that lasts 5 minutes.
             */
            delivery: {
                [key: string]: unknown;
            } | null;
            /** @description The envelope's `signal`, in the last attempt. */
            signal: components["schemas"]["SignalView"] | null;
        };
        /** ResetView */
        ResetView: {
            /** Removed */
            removed: components["schemas"]["RemovedSlotView"][];
        };
        /** ResponseView */
        ResponseView: {
            /**
             * Status Code
             * @description The HTTP status. Null for an AWS target.
             */
            status_code: number | null;
            /**
             * Content Type
             * @description The response's `Content-Type`.
             */
            content_type: string | null;
            /**
             * Body
             * @description The first 4,096 bytes as text, with the target's header values and the callback token masked. Null if nothing was kept.
             */
            body: string | null;
            /**
             * Truncated
             * @description Whether the response had more than `body` shows.
             */
            truncated: boolean;
        };
        /** Retry */
        Retry: {
            /**
             * Attempts
             * @default 30
             */
            attempts?: number;
            /**
             * Backoff
             * @default 10
             */
            backoff?: number;
            /**
             * Max Backoff
             * @default 3600
             */
            max_backoff?: number;
        };
        /** RetryBody */
        RetryBody: {
            /**
             * Attempts
             * @default 30
             */
            attempts?: number;
            /**
             * Backoff
             * @default 10
             */
            backoff?: number | string;
            /** Max Backoff */
            max_backoff?: number | string | null;
        };
        /** RevocationBody */
        RevocationBody: {
            /** Reason */
            reason: string;
        };
        /** RollbackBody */
        RollbackBody: {
            /** Release */
            release?: string | null;
            /**
             * Expected Sequence
             * @description Refuse unless this is the surface's `sequence`; 0 if it has none yet.
             */
            expected_sequence?: number | null;
        };
        /** RotateKeyBody */
        RotateKeyBody: {
            /** Secret */
            secret?: string | null;
            /**
             * Grace
             * @default 0
             */
            grace?: number | string;
        };
        /** RotationBody */
        RotationBody: {
            /** Secret */
            secret?: string | null;
            /**
             * Grace
             * @default 86400
             */
            grace?: number | string;
        };
        /** RotationView */
        RotationView: {
            /** Id */
            id: string;
            /** Timezone */
            timezone: string;
            limits: components["schemas"]["Limits"];
            /** Allowed Targets */
            allowed_targets: string[];
            /** Notify Url */
            notify_url: string | null;
            /**
             * Labels
             * @description The admin's own notes, such as a plan. The workspace can read them.
             */
            labels: {
                [key: string]: string;
            };
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            /** Signing Secret */
            signing_secret: string | null;
            /**
             * Previous Secret Expires At
             * Format: date-time
             */
            previous_secret_expires_at: string;
        };
        /** RoutineBody */
        RoutineBody: {
            /** Id */
            id?: string | null;
            /** Name */
            name?: string | null;
            /**
             * Owner
             * @description Whose it is, such as `user:42`. It is given at creation, and never changes.
             */
            owner?: string | null;
            /**
             * Labels
             * @default {}
             */
            labels?: {
                [key: string]: string;
            };
            /** Schedule */
            schedule?: string | null;
            webhook?: components["schemas"]["WebhookBody"] | null;
            /** Timezone */
            timezone?: string | null;
            /** Target */
            target: components["schemas"]["HttpTargetBody"] | components["schemas"]["AwsTargetBody"] | components["schemas"]["TargetRefBody"];
            /**
             * Literal Input
             * @description Nothing in `input` is expanded, or refused as a template.
             * @default false
             */
            literal_input?: boolean;
            /** Input */
            input?: unknown;
            /** Paused */
            paused?: boolean | null;
            /** Overlap */
            overlap?: ("allow" | "skip" | "queue" | "replace" | "signal") | null;
            /**
             * Missed
             * @default once
             * @enum {string}
             */
            missed?: "once" | "all" | "skip";
            /** Jitter */
            jitter?: number | string | null;
            /** Starts At */
            starts_at?: (string | Date) | null;
            /** Ends At */
            ends_at?: (string | Date) | null;
            /** @description Days without a slot. For cron, or for a daily or longer rule. */
            days_off?: components["schemas"]["DaysOffBody"] | null;
            /**
             * Max Runs
             * @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again.
             */
            max_runs?: number | null;
            /** Timeout */
            timeout?: number | string | null;
            /**
             * @default {
             *       "attempts": 30,
             *       "backoff": 10,
             *       "max_backoff": null
             *     }
             */
            retry?: components["schemas"]["RetryBody"];
            /**
             * Completion
             * @default response
             * @enum {string}
             */
            completion?: "response" | "callback";
            /**
             * On Crash
             * @default redeliver
             * @enum {string}
             */
            on_crash?: "redeliver" | "fail";
            concurrency?: components["schemas"]["ConcurrencyBody"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle?: components["schemas"]["ThrottleBody"] | null;
            /** Surface */
            surface?: string | null;
            /** Disable After */
            disable_after?: number | null;
            /**
             * Keep Responses
             * @description Which attempts' responses are kept. They expire with the run.
             * @default all
             * @enum {string}
             */
            keep_responses?: "all" | "failed" | "none";
            /**
             * Remember
             * @description Keeps a succeeded run's `output`, and gives it to later runs as `previous`.
             * @default false
             */
            remember?: boolean;
        };
        /** RoutineView */
        RoutineView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Owner
             * @description Whose it is, such as `user:42`. It is given at creation, and never changes.
             */
            owner: string | null;
            /** Labels */
            labels: {
                [key: string]: string;
            };
            /**
             * Kind
             * @enum {string}
             */
            kind: "schedule" | "webhook" | "manual";
            /** Schedule */
            schedule: string | null;
            /** Schedule Description */
            schedule_description: string | null;
            /**
             * Warnings
             * @description What is valid in the schedule, but is often a mistake.
             */
            warnings: string[];
            webhook: components["schemas"]["WebhookView"] | null;
            /** Timezone */
            timezone: string | null;
            /** Effective Timezone */
            effective_timezone: string;
            /** Target */
            target: components["schemas"]["HttpTargetView"] | components["schemas"]["AwsTargetView"] | components["schemas"]["TargetRefView"];
            /** Input */
            input: unknown;
            /**
             * Literal Input
             * @description Nothing in `input` is expanded, or refused as a template.
             */
            literal_input: boolean;
            /** Paused */
            paused: boolean;
            /**
             * Overlap
             * @enum {string}
             */
            overlap: "allow" | "skip" | "queue" | "replace" | "signal";
            /**
             * Overlap Chosen
             * @description False if `overlap` is the default, under which a one-off waits its turn.
             */
            overlap_chosen: boolean;
            /**
             * Missed
             * @enum {string}
             */
            missed: "once" | "all" | "skip";
            /** Jitter */
            jitter: number | null;
            /** Starts At */
            starts_at: string | null;
            /** Ends At */
            ends_at: string | null;
            /**
             * Counts From
             * @description Where an interval, or a rule without `DTSTART`, counts from. Give it as `starts_at` to preview the routine.
             */
            counts_from: string | null;
            /** @description Days without a slot. For cron, or for a daily or longer rule. */
            days_off: components["schemas"]["DaysOffView"] | null;
            /**
             * Max Runs
             * @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again.
             */
            max_runs: number | null;
            /**
             * Runs Left
             * @description What is left of `max_runs`.
             */
            runs_left: number | null;
            /** Timeout */
            timeout: number;
            retry: components["schemas"]["Retry"];
            /**
             * Completion
             * @enum {string}
             */
            completion: "response" | "callback";
            /**
             * On Crash
             * @enum {string}
             */
            on_crash: "redeliver" | "fail";
            concurrency: components["schemas"]["Concurrency"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle: components["schemas"]["ThrottleView"] | null;
            /** Surface */
            surface: string | null;
            /** Disable After */
            disable_after: number | null;
            /**
             * Keep Responses
             * @description Which attempts' responses are kept. They expire with the run.
             * @enum {string}
             */
            keep_responses: "all" | "failed" | "none";
            /**
             * Remember
             * @description Keeps a succeeded run's `output`, and gives it to later runs as `previous`.
             */
            remember: boolean;
            /** Revision */
            revision: number;
            /**
             * Version
             * @description For `If-Match`. No routine with this id has it twice.
             */
            version: string;
            /**
             * Status
             * @enum {string}
             */
            status: "active" | "paused" | "disabled" | "finished";
            /** Disabled Reason */
            disabled_reason: string | null;
            /**
             * Failing
             * @description A run failed, or failed three attempts, since the last success.
             */
            failing: boolean;
            /** Next Run At */
            next_run_at: string | null;
            last_run: components["schemas"]["LastRunView"] | null;
            /**
             * Last Started At
             * @description When its latest run made its first attempt. It may trail by a minute.
             */
            last_started_at: string | null;
            created_by: components["schemas"]["Writer"];
            updated_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
        };
        /** RunBody */
        RunBody: {
            /** Input */
            input?: unknown;
            /**
             * As Of
             * @description The run's `scheduled_at`, which may not be in the future.
             */
            as_of?: (string | Date) | null;
        };
        /** RunDetailView */
        RunDetailView: {
            /**
             * Id
             * @description The run's id, which is the same in every attempt.
             */
            id: string;
            /**
             * Routine Id
             * @description Its routine.
             */
            routine_id: string;
            /**
             * Trigger
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * Status
             * @description Where it stands.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /**
             * Reason
             * @description A stable name for why it did not succeed.
             */
            reason: string | null;
            /**
             * Summary
             * @description What its target said, and why an output was not kept.
             */
            summary: string | null;
            /**
             * Missed Slots
             * @description For a skipped run, how many slots it stands for.
             */
            missed_slots: number;
            /**
             * Created At
             * Format: date-time
             * @description When it was made, or its slot.
             */
            created_at: string;
            /**
             * Scheduled At
             * Format: date-time
             * @description The time that it is the run for.
             */
            scheduled_at: string;
            /**
             * Started At
             * @description When its first attempt began.
             */
            started_at: string | null;
            /**
             * Finished At
             * @description When it ended.
             */
            finished_at: string | null;
            /**
             * Next Attempt At
             * @description While it is retrying, when it tries again.
             */
            next_attempt_at: string | null;
            /**
             * Waiting For
             * @description What it waits for, if anything.
             */
            waiting_for: string | null;
            /** @description The release that it is pinned to. */
            release: components["schemas"]["PinnedView"] | null;
            /**
             * Replay Of
             * @description The run that it repeats.
             */
            replay_of: string | null;
            /**
             * Replayed As
             * @description Its latest replay.
             */
            replayed_as: string | null;
            /**
             * Attempts
             * @description Its attempts, oldest first.
             */
            attempts: components["schemas"]["AttemptView"][];
            /**
             * Routine Name
             * @description The routine's name at `routine_revision`.
             */
            routine_name: string | null;
            /**
             * Routine Revision
             * @description The revision whose settings the run follows.
             */
            routine_revision: number;
            /**
             * Key
             * @description The key by which a later run replaces it, or did.
             */
            key: string | null;
            /**
             * Suspended Until
             * @description While it waits for a signal, when it will be signalled with no input.
             */
            suspended_until: string | null;
            /**
             * Deadline At
             * @description While it awaits a callback, when silence will fail the attempt.
             */
            deadline_at: string | null;
            /** @description The webhook delivery that started it or its original. */
            delivery: components["schemas"]["DeliveryView"] | null;
            /**
             * Output
             * @description With `remember`, what a succeeded run left. Null without `runs:payloads`.
             */
            output: unknown;
        };
        /** RunView */
        RunView: {
            /**
             * Id
             * @description The run's id, which is the same in every attempt.
             */
            id: string;
            /**
             * Routine Id
             * @description Its routine.
             */
            routine_id: string;
            /**
             * Trigger
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * Status
             * @description Where it stands.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /**
             * Reason
             * @description A stable name for why it did not succeed.
             */
            reason: string | null;
            /**
             * Summary
             * @description What its target said, and why an output was not kept.
             */
            summary: string | null;
            /**
             * Missed Slots
             * @description For a skipped run, how many slots it stands for.
             */
            missed_slots: number;
            /**
             * Created At
             * Format: date-time
             * @description When it was made, or its slot.
             */
            created_at: string;
            /**
             * Scheduled At
             * Format: date-time
             * @description The time that it is the run for.
             */
            scheduled_at: string;
            /**
             * Started At
             * @description When its first attempt began.
             */
            started_at: string | null;
            /**
             * Finished At
             * @description When it ended.
             */
            finished_at: string | null;
            /**
             * Next Attempt At
             * @description While it is retrying, when it tries again.
             */
            next_attempt_at: string | null;
            /**
             * Waiting For
             * @description What it waits for, if anything.
             */
            waiting_for: string | null;
            /** @description The release that it is pinned to. */
            release: components["schemas"]["PinnedView"] | null;
            /**
             * Replay Of
             * @description The run that it repeats.
             */
            replay_of: string | null;
            /**
             * Replayed As
             * @description Its latest replay.
             */
            replayed_as: string | null;
            /**
             * Attempts
             * @description Its attempts, oldest first.
             */
            attempts: components["schemas"]["AttemptView"][];
            /**
             * Routine Name
             * @description The routine's name at `routine_revision`.
             */
            routine_name: string | null;
            /**
             * Routine Revision
             * @description The revision whose settings the run follows.
             */
            routine_revision: number;
            /**
             * Key
             * @description The key by which a later run replaces it, or did.
             */
            key: string | null;
            /**
             * Suspended Until
             * @description While it waits for a signal, when it will be signalled with no input.
             */
            suspended_until: string | null;
            /**
             * Deadline At
             * @description While it awaits a callback, when silence will fail the attempt.
             */
            deadline_at: string | null;
            /** @description The webhook delivery that started it or its original. */
            delivery: components["schemas"]["DeliveryView"] | null;
        };
        /** SavedAwsTargetView */
        SavedAwsTargetView: {
            /** Id */
            id: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            updated_by: components["schemas"]["Writer"];
            /**
             * Type
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** Arn */
            arn: string;
            /**
             * Body
             * @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS. It is left out when it is `envelope`.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "text";
        };
        /** SavedHttpTargetView */
        SavedHttpTargetView: {
            /** Id */
            id: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            updated_by: components["schemas"]["Writer"];
            /**
             * Type
             * @constant
             */
            type: "http";
            /** Url */
            url: string;
            /**
             * Method
             * @enum {string}
             */
            method: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /**
             * Body
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @enum {string}
             */
            body: "envelope" | "input" | "delivery" | "text";
            /** Header Names */
            header_names: string[];
        };
        /** SavedTargetBody */
        SavedTargetBody: components["schemas"]["HttpTargetBody"] | components["schemas"]["AwsTargetBody"];
        /** SeedBody */
        SeedBody: {
            /** Platform App */
            platform_app: string;
            /** Source Revision */
            source_revision: string;
            /** Source Tree Digest */
            source_tree_digest: string;
            /** @description Any JSON, up to 64 KiB. */
            recipe: components["schemas"]["JsonValue"];
            /** Build Recipe Digest */
            build_recipe_digest: string;
        };
        /** SeedView */
        SeedView: {
            /** Repository */
            repository: string;
            /** Revision */
            revision: string;
            /** Platform App */
            platform_app: string;
            /** Source Revision */
            source_revision: string;
            /** Source Tree Digest */
            source_tree_digest: string;
            recipe: components["schemas"]["JsonValue"];
            /** Build Recipe Digest */
            build_recipe_digest: string;
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** SemaphoreSummaryView */
        SemaphoreSummaryView: {
            /** Key */
            key: string;
            /** Limit */
            limit: number;
            /** Waiting */
            waiting: number;
        };
        /** SemaphoreView */
        SemaphoreView: {
            /** Key */
            key: string;
            /** Limit */
            limit: number;
            /** Waiting */
            waiting: number;
            /** Slots */
            slots: components["schemas"]["SlotView"][];
        };
        /** SignalBody */
        SignalBody: {
            /**
             * Input
             * @description Given to the run as `signal.input`, just as it is.
             */
            input?: unknown;
        };
        /** SignalView */
        SignalView: {
            /**
             * Cause
             * @description A `caller`, the routine's next `slot`, or `deadline`.
             * @enum {string}
             */
            cause: "caller" | "slot" | "deadline";
            /**
             * Input
             * @description What the caller gave, or null.
             */
            input: unknown;
        };
        /** SignatureBody */
        SignatureBody: {
            /**
             * Header
             * @description The header that holds the signature.
             */
            header: string;
            /**
             * Algorithm
             * @description The hash function of the HMAC.
             * @default sha256
             * @enum {string}
             */
            algorithm?: "sha1" | "sha256" | "sha512";
            /**
             * Encoding
             * @description How the HMAC is written.
             * @default hex
             * @enum {string}
             */
            encoding?: "hex" | "base64";
            /**
             * Prefix
             * @description What stands before the HMAC, such as `sha256=`.
             */
            prefix?: string | null;
        };
        /** SignatureView */
        SignatureView: {
            /**
             * Header
             * @description The header that holds the signature.
             */
            header: string;
            /**
             * Algorithm
             * @description The hash function of the HMAC.
             * @enum {string}
             */
            algorithm: "sha1" | "sha256" | "sha512";
            /**
             * Encoding
             * @description How the HMAC is written.
             * @enum {string}
             */
            encoding: "hex" | "base64";
            /**
             * Prefix
             * @description What stands before the HMAC, such as `sha256=`.
             */
            prefix: string | null;
        };
        /** SlotView */
        SlotView: {
            /** Slot */
            slot: string;
            /** Expires At */
            expires_at: string | null;
            /** Fence */
            fence: number;
        };
        /** Source */
        Source: {
            /**
             * Provider
             * @enum {string}
             */
            provider: "github" | "artifacts";
            /** Repository */
            repository: string;
            /** Branch */
            branch: string;
        };
        /** SourceBody */
        SourceBody: {
            /**
             * Provider
             * @enum {string}
             */
            provider: "github" | "artifacts";
            /** Repository */
            repository: string;
            /** Branch */
            branch: string;
        };
        /** StepView */
        StepView: {
            /**
             * Succeeded
             * @description Runs whose first ending was `succeeded`.
             * @default 0
             */
            succeeded: number;
            /**
             * Failed
             * @description Runs that ended as `failed`.
             * @default 0
             */
            failed: number;
            /**
             * Skipped
             * @description Runs that ended as `skipped`.
             * @default 0
             */
            skipped: number;
            /**
             * Cancelled
             * @description Runs that were cancelled while open.
             * @default 0
             */
            cancelled: number;
            /**
             * Attempts
             * @description The attempts that all those runs made.
             * @default 0
             */
            attempts: number;
            /**
             * Start
             * Format: date-time
             * @description When this UTC hour or day begins.
             */
            start: string;
        };
        /** SurfaceBody */
        SurfaceBody: {
            /** App */
            app: string;
            /** Visibility */
            visibility?: ("private" | "shared" | "public") | null;
            /**
             * Hide Earlier
             * @description If true, the site stops serving every release that was selected only before the present one, until it is selected again. False changes nothing.
             */
            hide_earlier?: boolean | null;
        };
        /** SurfaceView */
        SurfaceView: {
            /** Route */
            route: string;
            /** App */
            app: string;
            /** Release */
            release: string | null;
            /** Sequence */
            sequence: number | null;
            /** Digest */
            digest: string | null;
            /** Media Type */
            media_type: string | null;
            /** Eligible */
            eligible: boolean;
            /**
             * Checked At
             * Format: date-time
             */
            checked_at: string;
            /**
             * Visibility
             * @enum {string}
             */
            visibility: "private" | "shared" | "public";
            /**
             * Hidden Before
             * @description The site serves no release that was last selected before this `sequence`. Null until `hide_earlier` is used.
             */
            hidden_before: number | null;
            /** Following */
            following: boolean;
            /** Has Sites Domain */
            has_sites_domain: boolean;
            /** Url */
            url: string | null;
            /** Host Url */
            host_url: string | null;
            /** Path Url */
            path_url: string | null;
        };
        /** SuspendBody */
        SuspendBody: {
            /**
             * Until
             * @description When it is signalled with no input: 30 days on, and at most a year.
             */
            until?: (string | Date) | null;
        };
        /** TargetRefBody */
        TargetRefBody: {
            /**
             * Ref
             * @description A saved target's id, or `platform/` and a platform target's.
             */
            ref: string;
        };
        /** TargetRefView */
        TargetRefView: {
            /** Ref */
            ref: string;
        };
        /** Template */
        Template: {
            /** App */
            app: string;
            /** Revision */
            revision: string;
        };
        /** TemplateBody */
        TemplateBody: {
            /** App */
            app: string;
            /** Revision */
            revision: string;
        };
        /** ThrottleBody */
        ThrottleBody: {
            /**
             * Limit
             * @description How many attempts may start in any span of `per`, retries included.
             */
            limit: number;
            /**
             * Per
             * @description The span, in seconds. It is at most a day.
             */
            per: number | string;
            /**
             * Key
             * @description Routines that name one key share the throttle. Without it, the routine has its own.
             */
            key?: string | null;
        };
        /** ThrottleView */
        ThrottleView: {
            /**
             * Limit
             * @description How many attempts may start in any span of `per`, retries included.
             */
            limit: number;
            /**
             * Per
             * @description The span, in seconds. It is at most a day.
             */
            per: number;
            /**
             * Key
             * @description Routines that name one key share the throttle. Without it, the routine has its own.
             */
            key: string | null;
        };
        /** TickStatusView */
        TickStatusView: {
            /**
             * Now
             * Format: date-time
             * @description The service's clock, to compare the others with.
             */
            now: string;
            /**
             * Interval
             * @description Seconds between ticks.
             */
            interval: number;
            /**
             * Last Tick At
             * @description When tick last got through a shard of the due index. Null if never.
             */
            last_tick_at: string | null;
            /**
             * Complete Until
             * @description The same for the shard that is furthest behind. Null if one never was.
             */
            complete_until: string | null;
        };
        /**
         * TokenBody
         * @description What a token will grant.
         */
        TokenBody: {
            /**
             * Owner
             * @description Whose routines it opens, such as `user:42`.
             */
            owner: string;
            /**
             * Target
             * @description The id of its routines' saved target, or `platform/` and a platform target's.
             */
            target: string;
            /**
             * Actor
             * @description Who its writes are recorded under. By default the owner.
             */
            actor?: string | null;
            /**
             * Context
             * @description Recorded with its writes, such as a conversation and a turn.
             */
            context?: {
                [key: string]: string;
            } | null;
            /**
             * Timezone
             * @description For routines that it creates. By default the workspace's.
             */
            timezone?: string | null;
            /**
             * Expires In
             * @description How long it lasts, at most 30 days.
             * @default 3600
             */
            expires_in?: number | string;
            /**
             * Read Only
             * @description Whether it may only read.
             * @default false
             */
            read_only?: boolean;
            /**
             * Max Routines
             * @description It adds no routine while its owner has this many that are unfinished.
             * @default 50
             */
            max_routines?: number;
            /**
             * Min Interval
             * @description The least time between two slots, before a one-off, and between runs by hand. By default the workspace's, and never below it.
             */
            min_interval?: number | string | null;
        };
        /**
         * TokenView
         * @description What a token grants.
         */
        TokenView: {
            /**
             * Workspace Id
             * @description The workspace that it belongs to.
             */
            workspace_id: string;
            /**
             * Owner
             * @description Whose routines it opens, such as `user:42`.
             */
            owner: string;
            /**
             * Target
             * @description The id of its routines' saved target, or `platform/` and a platform target's.
             */
            target: string;
            /**
             * Timezone
             * @description The zone of routines that it creates without one.
             */
            timezone: string;
            /**
             * Expires At
             * Format: date-time
             * @description When it ends, unless its key is revoked first.
             */
            expires_at: string;
            /**
             * Read Only
             * @description Whether it may only read.
             */
            read_only: boolean;
            /**
             * Max Routines
             * @description It adds no routine while its owner has this many that are unfinished.
             */
            max_routines: number;
            /**
             * Min Interval
             * @description The least time between two slots, before a one-off, and between runs by hand. In seconds.
             */
            min_interval: number;
        };
        /** TransitionView */
        TransitionView: {
            /** Id */
            id: string;
            /** Sequence */
            sequence: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "promote" | "rollback" | "revoke";
            /** App */
            app: string;
            /** Release */
            release: string;
            /** Route */
            route: string | null;
            /** Previous Release */
            previous_release: string | null;
            /** Reason */
            reason: string | null;
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** UploadView */
        UploadView: {
            /** Digest */
            digest: string;
            /** Url */
            url: string;
            /** Headers */
            headers: {
                [key: string]: string;
            };
        };
        /** UploadsBody */
        UploadsBody: {
            /** Artifacts */
            artifacts: components["schemas"]["WantedArtifact"][];
        };
        /** UploadsView */
        UploadsView: {
            /** Missing */
            missing: components["schemas"]["UploadView"][];
        };
        /** UsageView */
        UsageView: {
            /**
             * Succeeded
             * @description Runs whose first ending was `succeeded`.
             * @default 0
             */
            succeeded: number;
            /**
             * Failed
             * @description Runs that ended as `failed`.
             * @default 0
             */
            failed: number;
            /**
             * Skipped
             * @description Runs that ended as `skipped`.
             * @default 0
             */
            skipped: number;
            /**
             * Cancelled
             * @description Runs that were cancelled while open.
             * @default 0
             */
            cancelled: number;
            /**
             * Attempts
             * @description The attempts that all those runs made.
             * @default 0
             */
            attempts: number;
            /**
             * Workspace Id
             * @description The workspace, which may have been deleted.
             */
            workspace_id: string;
        };
        /** WakeProbeView */
        WakeProbeView: {
            /**
             * Accepted
             * @description Whether SQS took the message.
             */
            accepted: boolean;
            /**
             * Error Code
             * @description SQS's code, if it refused.
             */
            error_code: string | null;
            /**
             * Error
             * @description SQS's reason, if it refused.
             */
            error: string | null;
        };
        /** WantedArtifact */
        WantedArtifact: {
            /** Digest */
            digest: string;
            /** Size */
            size: number;
        };
        /** WebhookBody */
        WebhookBody: {
            /**
             * Verify
             * @default token
             * @enum {string}
             */
            verify?: "github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token";
            /** Secret */
            secret?: string | null;
            /** Events */
            events?: string[] | null;
            /**
             * Dedupe
             * @default id
             * @enum {string}
             */
            dedupe?: "id" | "body";
            /** Rate Limit */
            rate_limit?: number | null;
            /**
             * When Paused
             * @default reject
             * @enum {string}
             */
            when_paused?: "reject" | "hold";
            /** @description For `verify: hmac`: where and how the sender writes an HMAC of the body. */
            signature?: components["schemas"]["SignatureBody"] | null;
            /**
             * Id Header
             * @description The header that holds the delivery id. Without it, the scheme's own is used.
             */
            id_header?: string | null;
            /**
             * Event Header
             * @description The header that names the event. Without it, the scheme's own is used.
             */
            event_header?: string | null;
            /**
             * Accepted Status
             * @description The status for a new delivery. By default it is 202, and for Slack 200.
             */
            accepted_status?: (200 | 202) | null;
            /** @description Runs only the last of a series of deliveries, once they have stopped. */
            debounce?: components["schemas"]["DebounceBody"] | null;
            /**
             * Filter
             * @description An EventBridge pattern on the JSON body. A delivery that does not match is ignored.
             */
            filter?: {
                [key: string]: unknown;
            } | null;
            /**
             * Verify Token
             * @description Passes the `hub.challenge` handshake and nothing else. It is never shown. It is kept when left out, and null removes it.
             */
            verify_token?: string | null;
        };
        /** WebhookView */
        WebhookView: {
            /** Url */
            url: string;
            /**
             * Verify
             * @enum {string}
             */
            verify: "github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token";
            /** Events */
            events: string[] | null;
            /**
             * Dedupe
             * @enum {string}
             */
            dedupe: "id" | "body";
            /** Rate Limit */
            rate_limit: number | null;
            /**
             * When Paused
             * @enum {string}
             */
            when_paused: "reject" | "hold";
            /** @description For `verify: hmac`: where and how the sender writes an HMAC of the body. */
            signature: components["schemas"]["SignatureView"] | null;
            /**
             * Id Header
             * @description The header that holds the delivery id. Without it, the scheme's own is used.
             */
            id_header: string | null;
            /**
             * Event Header
             * @description The header that names the event. Without it, the scheme's own is used.
             */
            event_header: string | null;
            /**
             * Accepted Status
             * @description The status for a new delivery. By default it is 202, and for Slack 200.
             */
            accepted_status: (200 | 202) | null;
            /** @description Runs only the last of a series of deliveries, once they have stopped. */
            debounce: components["schemas"]["DebounceView"] | null;
            /**
             * Filter
             * @description An EventBridge pattern on the JSON body. A delivery that does not match is ignored.
             */
            filter: {
                [key: string]: unknown;
            } | null;
            /**
             * Has Verify Token
             * @description Whether a `verify_token` is set.
             */
            has_verify_token: boolean;
            /** Key Version */
            key_version: number;
            /** Revoked */
            revoked: boolean;
            /** Previous Key Expires At */
            previous_key_expires_at: string | null;
            /** Accepted */
            accepted: number;
            /** Rejected */
            rejected: number;
            /**
             * Last Accepted At
             * @description When a delivery last became a run. It may trail by a minute.
             */
            last_accepted_at: string | null;
            /**
             * Secret
             * @description Only in the answer to the request that minted it.
             */
            secret?: string | null;
        };
        /** WorkspaceBody */
        WorkspaceBody: {
            /** Id */
            id: string;
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
            /**
             * @default {
             *       "routines": 1000,
             *       "min_interval": 60,
             *       "concurrency": null,
             *       "artifact_bytes": 10737418240,
             *       "runs_per_day": null
             *     }
             */
            limits?: components["schemas"]["LimitsBody"];
            /**
             * Allowed Targets
             * @default []
             */
            allowed_targets?: string[];
            /** Notify Url */
            notify_url?: string | null;
            /** Signing Secret */
            signing_secret?: string | null;
            /**
             * Labels
             * @description The admin's own notes, such as a plan. The workspace can read them.
             * @default {}
             */
            labels?: {
                [key: string]: string;
            };
        };
        /**
         * WorkspacePatch
         * @description A JSON merge patch: null restores a default, and limits and labels that are left out stay.
         */
        WorkspacePatch: {
            /** Timezone */
            timezone?: string | null;
            /** Notify Url */
            notify_url?: string | null;
            limits?: components["schemas"]["LimitsPatch"] | null;
            /** Allowed Targets */
            allowed_targets?: string[] | null;
            /**
             * Labels
             * @description The admin's own notes, such as a plan. The workspace can read them.
             */
            labels?: {
                [key: string]: string | null;
            } | null;
        };
        /** WorkspaceView */
        WorkspaceView: {
            /** Id */
            id: string;
            /** Timezone */
            timezone: string;
            limits: components["schemas"]["Limits"];
            /** Allowed Targets */
            allowed_targets: string[];
            /** Notify Url */
            notify_url: string | null;
            /**
             * Labels
             * @description The admin's own notes, such as a plan. The workspace can read them.
             */
            labels: {
                [key: string]: string;
            };
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
        };
        /** Writer */
        Writer: {
            /** Key Id */
            key_id: string;
            /** Actor */
            actor: string;
            /**
             * Context
             * @description From `Tickwright-Actor-Context` or the token. It is left out if empty.
             * @default {}
             */
            context?: {
                [key: string]: string;
            };
        };
        /**
         * VerificationView
         * @description The whole chain is good only when `ok` is true and `next_cursor` is null.
         */
        tickwright__audit__routes__VerificationView: {
            /** Ok */
            ok: boolean;
            /**
             * Events
             * @description Found good so far, over all pages.
             */
            events: number;
            head: components["schemas"]["HeadView"] | null;
            /**
             * Broken At
             * @description The first `sequence` that is wrong.
             */
            broken_at: number | null;
            /** Problem */
            problem: string | null;
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** ReleaseView */
        tickwright__releases__views__ReleaseView: {
            /** App */
            app: string;
            /** Id */
            id: string;
            artifact: components["schemas"]["Artifact"];
            /** Source Revision */
            source_revision: string | null;
            /** Source Tree Digest */
            source_tree_digest: string | null;
            /** Build Recipe Digest */
            build_recipe_digest: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "unverified" | "verified" | "revoked";
            /** Description */
            description: string | null;
            verification: components["schemas"]["tickwright__releases__views__VerificationView"] | null;
            revocation: components["schemas"]["TransitionView"] | null;
            created_by: components["schemas"]["Writer"];
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** VerificationView */
        tickwright__releases__views__VerificationView: {
            /** Assets */
            assets: number | null;
            /** Size */
            size: number;
            /** Spa */
            spa: boolean;
            /** Description */
            description: string | null;
            verified_by: components["schemas"]["Writer"];
            /**
             * Verified At
             * Format: date-time
             */
            verified_at: string;
        };
        /** ReleaseView */
        tickwright__semaphores__routes__ReleaseView: {
            removed: components["schemas"]["RemovedSlotView"] | null;
        };
        Problem: {
            title?: string;
            status: number;
            code: string;
            detail: string;
            errors?: {
                field: string;
                message: string;
            }[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export interface operations {
    get_workspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspace_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceView"];
                };
            };
        };
    };
    delete_workspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspace_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    patch_workspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspace_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["WorkspacePatch"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceView"];
                };
            };
        };
    };
    revoke_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    get_routine: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"];
                };
            };
        };
    };
    put_routine: {
        parameters: {
            query?: {
                /** @description Validate, and write nothing. */
                dry_run?: boolean;
            };
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoutineBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"] | components["schemas"]["DryRunView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"] | components["schemas"]["DryRunView"];
                };
            };
        };
    };
    delete_routine: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    patch_routine: {
        parameters: {
            query?: {
                /** @description Validate, and write nothing. */
                dry_run?: boolean;
            };
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        /** @description A JSON merge patch. */
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"] | components["schemas"]["DryRunView"];
                };
            };
        };
    };
    pause_routine: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"];
                };
            };
        };
    };
    resume_routine: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"];
                };
            };
        };
    };
    rotate_webhook_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RotateKeyBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"];
                };
            };
        };
    };
    revoke_webhook_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"];
                };
            };
        };
    };
    get_target: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedHttpTargetView"] | components["schemas"]["SavedAwsTargetView"];
                };
            };
        };
    };
    put_target: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                target_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SavedTargetBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedHttpTargetView"] | components["schemas"]["SavedAwsTargetView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedHttpTargetView"] | components["schemas"]["SavedAwsTargetView"];
                };
            };
        };
    };
    delete_target: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    get_platform_target: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlatformTargetView"];
                };
            };
        };
    };
    put_platform_target: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                target_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlatformTargetBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlatformTargetView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlatformTargetView"];
                };
            };
        };
    };
    delete_platform_target: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    rotate_platform_secret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RotationBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlatformTargetView"];
                };
            };
        };
    };
    run_routine: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RunBody"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    get_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunDetailView"];
                };
            };
        };
    };
    cancel_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CancelBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    retry_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    replay_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ReplayBody"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    list_routine_runs: {
        parameters: {
            query?: {
                status?: ("queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled") | null;
                reason?: string | null;
                /** @description A label of the run's routine, as `name:value`. */
                label?: string | null;
                release?: string | null;
                /** @description The earliest `created_at`. */
                from?: string | null;
                /** @description The latest `created_at`. */
                to?: string | null;
                /** @description Whether the run has been replayed. */
                replayed?: boolean | null;
                /** @description The earliest `finished_at`. */
                finished_from?: string | null;
                /** @description The latest `finished_at`. */
                finished_to?: string | null;
                /** @description With `status=failed`, `finished` puts the latest ending first. */
                sort?: "created" | "finished";
                /** @description Finds the run that a sender's delivery made, for 30 days. */
                delivery_id?: string | null;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RunView_"];
                };
            };
        };
    };
    enqueue_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EnqueueBody"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    cancel_enqueued_run: {
        parameters: {
            query: {
                /** @description The key of an enqueued run or a debounced delivery. */
                key: string;
            };
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CancelledView"];
                };
            };
        };
    };
    get_run_request: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RequestView"];
                };
            };
        };
    };
    get_attempt_response: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResponseView"];
                };
            };
        };
    };
    signal_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SignalBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    get_claimed_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClaimedRunView"];
                };
            };
        };
    };
    send_heartbeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeartbeatView"];
                };
            };
        };
    };
    complete_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReceiptBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    download_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
        };
    };
    download_release_asset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
                asset_path: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
        };
    };
    suspend_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SuspendBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunView"];
                };
            };
        };
    };
    acquire_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HoldBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HoldView"];
                };
            };
        };
    };
    let_go_of_run: {
        parameters: {
            query?: {
                /** @description A name that only this copy of the work uses, such as a random id. */
                holder?: string | null;
            };
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["LetGoBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LetGoView"];
                };
            };
        };
    };
    backfill_routine: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BackfillBody"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationView"];
                };
            };
        };
    };
    get_operation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                operation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationView"];
                };
            };
        };
    };
    stop_operation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                operation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationView"];
                };
            };
        };
    };
    get_operation_outcomes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                operation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OutcomesView"];
                };
            };
        };
    };
    acquire_slot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
                slot: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AcquireBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlotView"];
                };
            };
        };
    };
    release_slot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
                slot: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["tickwright__semaphores__routes__ReleaseView"];
                };
            };
        };
    };
    refresh_slot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
                slot: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RefreshBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlotView"];
                };
            };
        };
    };
    get_semaphore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SemaphoreView"];
                };
            };
        };
    };
    reset_semaphore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResetView"];
                };
            };
        };
    };
    set_semaphore_limit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LimitBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SemaphoreView"];
                };
            };
        };
    };
    get_console_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                version: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
        };
    };
    get_app: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppView"];
                };
            };
        };
    };
    put_app: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AppBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppView"];
                };
            };
        };
    };
    list_transitions: {
        parameters: {
            query?: {
                /** @description A `sequence`. */
                after?: number;
                direction?: "asc" | "desc";
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path: {
                app: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TransitionView_"];
                };
            };
        };
    };
    get_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app: string;
                release_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["tickwright__releases__views__ReleaseView"];
                };
            };
        };
    };
    put_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app: string;
                release_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReleaseBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["tickwright__releases__views__ReleaseView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["tickwright__releases__views__ReleaseView"];
                };
            };
        };
    };
    list_releases: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path: {
                app: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ReleaseView_"];
                };
            };
        };
    };
    verify_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app: string;
                release_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["tickwright__releases__views__ReleaseView"];
                };
            };
        };
    };
    revoke_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app: string;
                release_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RevocationBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TransitionView"];
                };
            };
        };
    };
    get_surface: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SurfaceView"];
                };
            };
        };
    };
    put_surface: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                route: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SurfaceBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SurfaceView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SurfaceView"];
                };
            };
        };
    };
    get_surface_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                route: string;
                release_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SurfaceView"];
                };
            };
        };
    };
    list_surface_history: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path: {
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TransitionView_"];
                };
            };
        };
    };
    promote_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                route: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PromotionBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TransitionView"];
                };
            };
        };
    };
    roll_back_surface: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                route: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RollbackBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TransitionView"];
                };
            };
        };
    };
    follow_surface: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SurfaceView"];
                };
            };
        };
    };
    unfollow_surface: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    get_obligation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sequence: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObligationView"];
                };
            };
        };
    };
    list_recipients: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path: {
                sequence: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RecipientView_"];
                };
            };
        };
    };
    get_seed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                repository: string;
                revision: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeedView"];
                };
            };
        };
    };
    put_seed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                repository: string;
                revision: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeedBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeedView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeedView"];
                };
            };
        };
    };
    get_repository: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RepositoryView"];
                };
            };
        };
    };
    put_repository: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RepositoryBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RepositoryView"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RepositoryView"];
                };
            };
        };
    };
    confirm_repository: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RepositoryView"];
                };
            };
        };
    };
    get_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HealthView"];
                };
            };
        };
    };
    get_openapi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
        };
    };
    list_workspaces: {
        parameters: {
            query?: {
                /** @description One of its labels, as `name:value`. */
                label?: string | null;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_WorkspaceView_"];
                };
            };
        };
    };
    create_workspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WorkspaceBody"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewWorkspaceView"];
                };
            };
        };
    };
    list_deleted_workspaces: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_DeletedWorkspaceView_"];
                };
            };
        };
    };
    get_own_workspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceView"];
                };
            };
        };
    };
    patch_own_workspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OwnWorkspacePatch"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceView"];
                };
            };
        };
    };
    rotate_secret: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RotationBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RotationView"];
                };
            };
        };
    };
    list_keys: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_KeyView_"];
                };
            };
        };
    };
    create_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["KeyBody"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKeyView"];
                };
            };
        };
    };
    create_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TokenBody"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewTokenView"];
                };
            };
        };
    };
    get_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenView"];
                };
            };
        };
    };
    get_own_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnKeyView"];
                };
            };
        };
    };
    list_notices: {
        parameters: {
            query?: {
                /** @description A `sequence`. */
                after?: number;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_NoticeView_"];
                };
            };
        };
    };
    list_routines: {
        parameters: {
            query?: {
                sort?: "name" | "updated_at" | "created_at";
                direction?: "asc" | "desc";
                status?: ("active" | "paused" | "disabled" | "finished") | null;
                kind?: ("schedule" | "webhook" | "manual") | null;
                /** @description `name:value` */
                label?: string | null;
                /** @description Text in the name or target, in any case. */
                q?: string | null;
                /** @description As `q`, but the text may also be in the id or in a label, written `name:value`. */
                search?: string | null;
                /** @description Whether it is failing or disabled. */
                failing?: boolean | null;
                /** @description Only this owner's. It reads no other's items. */
                owner?: string | null;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RoutineView_"];
                };
            };
        };
    };
    create_routine: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoutineBody"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"];
                };
            };
        };
    };
    preview_schedule: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewView"];
                };
            };
        };
    };
    list_holidays: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_HolidayCountry_"];
                };
            };
        };
    };
    list_targets: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Union_SavedHttpTargetView__SavedAwsTargetView__"];
                };
            };
        };
    };
    list_platform_targets: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PlatformTargetView_"];
                };
            };
        };
    };
    list_platform_target_names: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PlatformTargetNameView_"];
                };
            };
        };
    };
    list_runs: {
        parameters: {
            query?: {
                routine_id?: string | null;
                /** @description Only this owner's. It reads no other's items. */
                owner?: string | null;
                status?: ("queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled") | null;
                reason?: string | null;
                /** @description A label of the run's routine, as `name:value`. */
                label?: string | null;
                release?: string | null;
                /** @description The earliest `created_at`. */
                from?: string | null;
                /** @description The latest `created_at`. */
                to?: string | null;
                /** @description Whether the run has been replayed. */
                replayed?: boolean | null;
                /** @description The earliest `finished_at`. */
                finished_from?: string | null;
                /** @description The latest `finished_at`. */
                finished_to?: string | null;
                /** @description With `status=failed`, `finished` puts the latest ending first. */
                sort?: "created" | "finished";
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RunView_"];
                };
            };
        };
    };
    list_operations: {
        parameters: {
            query?: {
                status?: ("running" | "finished") | null;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_OperationView_"];
                };
            };
        };
    };
    start_operation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OperationBody"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationView"];
                };
            };
        };
    };
    preview_operation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OperationBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationPreviewView"];
                };
            };
        };
    };
    get_stats: {
        parameters: {
            query?: {
                /** @description A time, or a UTC date. By default, the 30 days up to `to`. */
                from?: string | null;
                /** @description A time, or a UTC date. It is included, and is now by default. */
                to?: string | null;
                /** @description In UTC. */
                step?: "hour" | "day";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_StepView_"];
                };
            };
        };
    };
    get_budget: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BudgetView"];
                };
            };
        };
    };
    list_usage: {
        parameters: {
            query?: {
                /** @description A time, or a UTC date. By default, the 30 days up to `to`. */
                from?: string | null;
                /** @description A time, or a UTC date. It is included, and is now by default. */
                to?: string | null;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_UsageView_"];
                };
            };
        };
    };
    list_failing: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_FailingView_"];
                };
            };
        };
    };
    list_semaphores: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SemaphoreSummaryView_"];
                };
            };
        };
    };
    list_audit_events: {
        parameters: {
            query?: {
                actor?: string | null;
                action?: string | null;
                subject_type?: string | null;
                subject_id?: string | null;
                /** @description The earliest time. */
                from?: string | null;
                /** @description The latest time. */
                to?: string | null;
                /** @description For the admin: a deleted workspace's `archive`, or `DEPLOYMENT`. */
                archive?: string | null;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_EventView_"];
                };
            };
        };
    };
    export_audit_events: {
        parameters: {
            query?: {
                /** @description A `sequence`. */
                after?: number;
                /** @description For the admin: a deleted workspace's `archive`, or `DEPLOYMENT`. */
                archive?: string | null;
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_EventView_"];
                };
            };
        };
    };
    verify_audit_chain: {
        parameters: {
            query?: {
                /** @description An earlier head, as `sequence:hash`. */
                head?: string | null;
                /** @description For the admin: a deleted workspace's `archive`, or `DEPLOYMENT`. */
                archive?: string | null;
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["tickwright__audit__routes__VerificationView"];
                };
            };
        };
    };
    get_tick_status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TickStatusView"];
                };
            };
        };
    };
    probe_wake_queue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeProbeView"];
                };
            };
        };
    };
    serve_mcp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
        };
    };
    redirect_root: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: never;
    };
    redirect_console: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: never;
    };
    get_console: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
        };
    };
    list_apps: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AppView_"];
                };
            };
        };
    };
    request_uploads: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UploadsBody"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UploadsView"];
                };
            };
        };
    };
    list_surfaces: {
        parameters: {
            query?: {
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SurfaceView_"];
                };
            };
        };
    };
    list_obligations: {
        parameters: {
            query?: {
                state?: ("pending" | "acknowledged") | null;
                /** @description A `sequence`. */
                after?: number;
                /** @description A revocation's `id`. */
                transition?: string | null;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ObligationView_"];
                };
            };
        };
    };
}

export const routes = {
    acquire_run: {"method":"POST","path":"/v1/callbacks/{run_id}/acquire"},
    acquire_slot: {"method":"PUT","path":"/v1/semaphores/{key}/slots/{slot}"},
    backfill_routine: {"method":"POST","path":"/v1/routines/{routine_id}/backfill"},
    cancel_enqueued_run: {"method":"DELETE","path":"/v1/routines/{routine_id}/enqueued"},
    cancel_run: {"method":"POST","path":"/v1/runs/{run_id}/cancel"},
    complete_run: {"method":"POST","path":"/v1/callbacks/{run_id}/complete"},
    confirm_repository: {"method":"POST","path":"/v1/repositories/{name}/confirm"},
    create_key: {"method":"POST","path":"/v1/keys"},
    create_routine: {"method":"POST","path":"/v1/routines"},
    create_token: {"method":"POST","path":"/v1/tokens"},
    create_workspace: {"method":"POST","path":"/v1/workspaces"},
    delete_platform_target: {"method":"DELETE","path":"/v1/admin/targets/{target_id}"},
    delete_routine: {"method":"DELETE","path":"/v1/routines/{routine_id}"},
    delete_target: {"method":"DELETE","path":"/v1/targets/{target_id}"},
    delete_workspace: {"method":"DELETE","path":"/v1/workspaces/{workspace_id}"},
    download_release: {"method":"GET","path":"/v1/callbacks/{run_id}/release"},
    download_release_asset: {"method":"GET","path":"/v1/callbacks/{run_id}/release/{asset_path}"},
    enqueue_run: {"method":"POST","path":"/v1/routines/{routine_id}/enqueue"},
    export_audit_events: {"method":"GET","path":"/v1/audit/export","pageSize":500},
    follow_surface: {"method":"PUT","path":"/v1/surfaces/{route}/follow"},
    get_app: {"method":"GET","path":"/v1/apps/{app}"},
    get_attempt_response: {"method":"GET","path":"/v1/runs/{run_id}/attempts/{number}/response"},
    get_budget: {"method":"GET","path":"/v1/budget"},
    get_claimed_run: {"method":"GET","path":"/v1/callbacks/{run_id}"},
    get_console: {"method":"GET","path":"/console/"},
    get_console_file: {"method":"GET","path":"/console/{version}/{name}"},
    get_health: {"method":"GET","path":"/health"},
    get_obligation: {"method":"GET","path":"/v1/obligations/{sequence}"},
    get_openapi: {"method":"GET","path":"/openapi.json"},
    get_operation: {"method":"GET","path":"/v1/operations/{operation_id}"},
    get_operation_outcomes: {"method":"GET","path":"/v1/operations/{operation_id}/outcomes"},
    get_own_key: {"method":"GET","path":"/v1/key"},
    get_own_workspace: {"method":"GET","path":"/v1/workspace"},
    get_platform_target: {"method":"GET","path":"/v1/admin/targets/{target_id}"},
    get_release: {"method":"GET","path":"/v1/apps/{app}/releases/{release_id}"},
    get_repository: {"method":"GET","path":"/v1/repositories/{name}"},
    get_routine: {"method":"GET","path":"/v1/routines/{routine_id}"},
    get_run: {"method":"GET","path":"/v1/runs/{run_id}"},
    get_run_request: {"method":"GET","path":"/v1/runs/{run_id}/request"},
    get_seed: {"method":"GET","path":"/v1/templates/{repository}/seeds/{revision}"},
    get_semaphore: {"method":"GET","path":"/v1/semaphores/{key}"},
    get_stats: {"method":"GET","path":"/v1/stats"},
    get_surface: {"method":"GET","path":"/v1/surfaces/{route}"},
    get_surface_release: {"method":"GET","path":"/v1/surfaces/{route}/releases/{release_id}"},
    get_target: {"method":"GET","path":"/v1/targets/{target_id}"},
    get_tick_status: {"method":"GET","path":"/v1/admin/tick"},
    get_token: {"method":"GET","path":"/v1/token"},
    get_workspace: {"method":"GET","path":"/v1/workspaces/{workspace_id}"},
    let_go_of_run: {"method":"DELETE","path":"/v1/callbacks/{run_id}/acquire"},
    list_apps: {"method":"GET","path":"/v1/apps","pageSize":200},
    list_audit_events: {"method":"GET","path":"/v1/audit","pageSize":200},
    list_deleted_workspaces: {"method":"GET","path":"/v1/deleted-workspaces","pageSize":200},
    list_failing: {"method":"GET","path":"/v1/admin/failing","pageSize":200},
    list_holidays: {"method":"GET","path":"/v1/holidays"},
    list_keys: {"method":"GET","path":"/v1/keys","pageSize":200},
    list_notices: {"method":"GET","path":"/v1/notices","pageSize":200},
    list_obligations: {"method":"GET","path":"/v1/obligations","pageSize":200},
    list_operations: {"method":"GET","path":"/v1/operations","pageSize":200},
    list_platform_target_names: {"method":"GET","path":"/v1/platform-targets","pageSize":200},
    list_platform_targets: {"method":"GET","path":"/v1/admin/targets","pageSize":200},
    list_recipients: {"method":"GET","path":"/v1/obligations/{sequence}/recipients","pageSize":200},
    list_releases: {"method":"GET","path":"/v1/apps/{app}/releases","pageSize":200},
    list_routine_runs: {"method":"GET","path":"/v1/routines/{routine_id}/runs","pageSize":200},
    list_routines: {"method":"GET","path":"/v1/routines","pageSize":200},
    list_runs: {"method":"GET","path":"/v1/runs","pageSize":200},
    list_semaphores: {"method":"GET","path":"/v1/semaphores","pageSize":200},
    list_surface_history: {"method":"GET","path":"/v1/surfaces/{route}/history","pageSize":200},
    list_surfaces: {"method":"GET","path":"/v1/surfaces","pageSize":200},
    list_targets: {"method":"GET","path":"/v1/targets","pageSize":200},
    list_transitions: {"method":"GET","path":"/v1/apps/{app}/transitions","pageSize":200},
    list_usage: {"method":"GET","path":"/v1/admin/usage","pageSize":200},
    list_workspaces: {"method":"GET","path":"/v1/workspaces","pageSize":200},
    patch_own_workspace: {"method":"PATCH","path":"/v1/workspace"},
    patch_routine: {"method":"PATCH","path":"/v1/routines/{routine_id}"},
    patch_workspace: {"method":"PATCH","path":"/v1/workspaces/{workspace_id}"},
    pause_routine: {"method":"POST","path":"/v1/routines/{routine_id}/pause"},
    preview_operation: {"method":"POST","path":"/v1/operations/preview"},
    preview_schedule: {"method":"POST","path":"/v1/schedules/preview"},
    probe_wake_queue: {"method":"POST","path":"/v1/admin/wake-probe"},
    promote_release: {"method":"POST","path":"/v1/surfaces/{route}/promote"},
    put_app: {"method":"PUT","path":"/v1/apps/{app}"},
    put_platform_target: {"method":"PUT","path":"/v1/admin/targets/{target_id}"},
    put_release: {"method":"PUT","path":"/v1/apps/{app}/releases/{release_id}"},
    put_repository: {"method":"PUT","path":"/v1/repositories/{name}"},
    put_routine: {"method":"PUT","path":"/v1/routines/{routine_id}"},
    put_seed: {"method":"PUT","path":"/v1/templates/{repository}/seeds/{revision}"},
    put_surface: {"method":"PUT","path":"/v1/surfaces/{route}"},
    put_target: {"method":"PUT","path":"/v1/targets/{target_id}"},
    redirect_console: {"method":"GET","path":"/console"},
    redirect_root: {"method":"GET","path":"/"},
    refresh_slot: {"method":"POST","path":"/v1/semaphores/{key}/slots/{slot}/refresh"},
    release_slot: {"method":"DELETE","path":"/v1/semaphores/{key}/slots/{slot}"},
    replay_run: {"method":"POST","path":"/v1/runs/{run_id}/replay"},
    request_uploads: {"method":"POST","path":"/v1/artifacts/uploads"},
    reset_semaphore: {"method":"DELETE","path":"/v1/semaphores/{key}"},
    resume_routine: {"method":"POST","path":"/v1/routines/{routine_id}/resume"},
    retry_run: {"method":"POST","path":"/v1/runs/{run_id}/retry"},
    revoke_key: {"method":"DELETE","path":"/v1/keys/{key_id}"},
    revoke_release: {"method":"POST","path":"/v1/apps/{app}/releases/{release_id}/revoke"},
    revoke_webhook_key: {"method":"POST","path":"/v1/routines/{routine_id}/revoke-key"},
    roll_back_surface: {"method":"POST","path":"/v1/surfaces/{route}/rollback"},
    rotate_platform_secret: {"method":"POST","path":"/v1/admin/targets/{target_id}/rotate-secret"},
    rotate_secret: {"method":"POST","path":"/v1/workspace/rotate-secret"},
    rotate_webhook_key: {"method":"POST","path":"/v1/routines/{routine_id}/rotate-key"},
    run_routine: {"method":"POST","path":"/v1/routines/{routine_id}/run"},
    send_heartbeat: {"method":"POST","path":"/v1/callbacks/{run_id}/heartbeat"},
    serve_mcp: {"method":"POST","path":"/mcp"},
    set_semaphore_limit: {"method":"PATCH","path":"/v1/semaphores/{key}"},
    signal_run: {"method":"POST","path":"/v1/runs/{run_id}/signal"},
    start_operation: {"method":"POST","path":"/v1/operations"},
    stop_operation: {"method":"POST","path":"/v1/operations/{operation_id}/stop"},
    suspend_run: {"method":"POST","path":"/v1/callbacks/{run_id}/suspend"},
    unfollow_surface: {"method":"DELETE","path":"/v1/surfaces/{route}/follow"},
    verify_audit_chain: {"method":"GET","path":"/v1/audit/verify","pageSize":5000},
    verify_release: {"method":"POST","path":"/v1/apps/{app}/releases/{release_id}/verify"},
};
