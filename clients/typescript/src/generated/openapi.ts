// Generated from the OpenAPI document by `make typescript-types`. Do not edit.

export interface components {
    schemas: {
        /** AcknowledgementBody */
        AcknowledgementBody: {
            /**
             * @description `applied` if it stopped using the release, `no-op` if it did not use it.
             * @enum {string}
             */
            outcome: "applied" | "no-op";
        };
        /** AcquireBody */
        AcquireBody: {
            limit: number;
            /** @default 300 */
            ttl?: number | string | null;
        };
        /** AppBody */
        AppBody: {
            source?: components["schemas"]["SourceBody"] | null;
            template?: components["schemas"]["TemplateBody"] | null;
        };
        /** AppView */
        AppView: {
            id: string;
            source: components["schemas"]["Source"] | null;
            template: components["schemas"]["Template"] | null;
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
        };
        /** Artifact */
        Artifact: {
            digest: string;
            media_type: string;
        };
        /** ArtifactBody */
        ArtifactBody: {
            digest: string;
            media_type: string;
        };
        /** AttemptView */
        AttemptView: {
            number: number;
            /** Format: date-time */
            started_at: string;
            finished_at: string | null;
            status_code: number | null;
            error: string | null;
            /** @description How long its request took. Null if none was sent, or no end was recorded. */
            duration_ms: number | null;
            /** @description The URL or ARN that it called, or a platform target's ref. Null if unknown. */
            target: string | null;
            /** @description Whether it ended by suspending the run. */
            suspended: boolean;
        };
        /** AwsTargetBody */
        AwsTargetBody: {
            /** @enum {string} */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            arn: string;
            /**
             * @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "text";
        };
        /**
         * AwsTargetPatch
         * @description A JSON merge patch of `AwsTargetBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        AwsTargetPatch: {
            /** @enum {string} */
            type?: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            arn?: string;
            /** @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS. */
            body?: ("envelope" | "input" | "text") | null;
        };
        /** AwsTargetView */
        AwsTargetView: {
            /** @enum {string} */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            arn: string;
            /**
             * @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS. It is left out when it is `envelope`.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "text";
        };
        /** BackfillBody */
        BackfillBody: {
            /** Format: date-time */
            from: string | Date;
            /** Format: date-time */
            to: string | Date;
            per_minute?: number | null;
        };
        /** BudgetView */
        BudgetView: {
            /** @description The workspace's limit, if it has one. */
            runs_per_day: number | null;
            /** @description First attempts today. Without a limit, a run may count only when it ends. */
            runs_today: number;
        };
        /**
         * CallbackView
         * @description How a target reaches its own run.
         */
        CallbackView: {
            /** @description The run's address, under which are `/heartbeat`, `/complete` and the other callbacks. */
            url: string;
            /** @description A bearer token that opens this run and nothing else. */
            token: string;
        };
        /** CancelBody */
        CancelBody: {
            /** @default false */
            discard?: boolean;
        };
        /** CancelledView */
        CancelledView: {
            /** @description Null if no run of this key was waiting. */
            cancelled: components["schemas"]["RunView"] | null;
        };
        /** ChainErasureView */
        ChainErasureView: {
            /** @description The archive whose chain is erased. */
            archive: string;
            /** @description The chain's last head. Null if it was unreadable. */
            head: components["schemas"]["HeadView"] | null;
            /**
             * Format: date-time
             * @description Since when the chain can no longer be read.
             */
            erased_at: string;
        };
        /**
         * ClaimedRunView
         * @description A run as its own token sees it: what the envelope had, and where it stands now.
         */
        ClaimedRunView: {
            /** @description The run's id, which is the same in every attempt. */
            id: string;
            /** @description Its routine. */
            routine_id: string;
            /**
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * @description Where it stands.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /** @description A stable name for why it did not succeed. */
            reason: string | null;
            /** @description What its target said, and why an output was not kept. */
            summary: string | null;
            /** @description For a skipped run, how many slots it stands for. */
            missed_slots: number;
            /**
             * Format: date-time
             * @description When it was made, or its slot.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description The time that it is the run for.
             */
            scheduled_at: string;
            /** @description When its first attempt began. */
            started_at: string | null;
            /** @description When it ended. */
            finished_at: string | null;
            /** @description While it is retrying, when it tries again. */
            next_attempt_at: string | null;
            /** @description What it waits for, if anything. */
            waiting_for: string | null;
            /** @description The release that it is pinned to. */
            release: components["schemas"]["PinnedView"] | null;
            /** @description The run that it repeats. */
            replay_of: string | null;
            /** @description Its latest replay. */
            replayed_as: string | null;
            /** @description Its attempts, oldest first. */
            attempts: components["schemas"]["AttemptView"][];
            /** @description The routine's name at `routine_revision`. */
            routine_name: string | null;
            /** @description The revision whose settings the run follows. */
            routine_revision: number;
            /** @description The key by which a later run replaces it, or did. */
            key: string | null;
            /** @description While it waits for a signal, when it will be signalled with no input. */
            suspended_until: string | null;
            /** @description While it awaits a callback, when silence will fail the attempt. */
            deadline_at: string | null;
            /** @description The same in every attempt, so a target that remembers it does its work once. */
            run_id: string;
            /** @description The number of its latest attempt, which may be later than the token's. */
            attempt: number;
            /** @description The workspace that has the routine. */
            workspace_id: string;
            /** @description The run's own input, or else the routine's, with any templates expanded. */
            input: unknown;
            /** @description The routine's labels, in the revision that the run follows. */
            labels: {
                [key: string]: string;
            };
            /** @description Who made the revision that the run follows. Do not authorise on it. */
            configured_by: components["schemas"]["ConfiguredBy"];
            /** @description The webhook request that started the run or its original, or null. */
            delivery: components["schemas"]["DeliveredRequestView"] | null;
            /** @description How it ended, or null while it is open. */
            receipt: components["schemas"]["ReceiptView"] | null;
            /** @description The IANA zone of the routine, or else of its workspace. */
            timezone: string;
            /** @description The routine's owner, or null if it has none. */
            owner: string | null;
            /** @description With `remember`, the last succeeded run and its output. Null if there is none. */
            previous: components["schemas"]["PreviousView"] | null;
            /** @description What woke the run from its last suspension, or null. */
            signal: components["schemas"]["SignalView"] | null;
            /** @description Whether the run's release may still be used. Null if it has none. */
            release_eligible: boolean | null;
        };
        /** Concurrency */
        Concurrency: {
            key: string;
            limit: number;
        };
        /** ConcurrencyBody */
        ConcurrencyBody: {
            key: string;
            limit: number;
        };
        /**
         * ConcurrencyPatch
         * @description A JSON merge patch of `ConcurrencyBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        ConcurrencyPatch: {
            key?: string;
            limit?: number;
        };
        /** ConfiguredBy */
        ConfiguredBy: {
            actor: string;
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write")[];
        };
        /**
         * DaysOffBody
         * @description The days on which a schedule has no slot.
         */
        DaysOffBody: {
            /**
             * @description Whether Saturday and Sunday are off.
             * @default false
             */
            weekends?: boolean;
            /**
             * @description ISO 3166 codes, such as `US` or `DE-BY`, whose holidays are off.
             * @default []
             */
            holidays?: string[];
            /**
             * @description Other days off, as `YYYY-MM-DD` in the routine's zone.
             * @default []
             */
            dates?: string[];
            /**
             * @description Whether a slot on a day off is dropped, or moves to the same time on the next or previous day that is not off.
             * @default skip
             * @enum {string}
             */
            then?: "skip" | "next" | "previous";
        };
        /**
         * DaysOffPatch
         * @description A JSON merge patch of `DaysOffBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        DaysOffPatch: {
            /** @description Whether Saturday and Sunday are off. */
            weekends?: boolean | null;
            /** @description ISO 3166 codes, such as `US` or `DE-BY`, whose holidays are off. */
            holidays?: string[] | null;
            /** @description Other days off, as `YYYY-MM-DD` in the routine's zone. */
            dates?: string[] | null;
            /** @description Whether a slot on a day off is dropped, or moves to the same time on the next or previous day that is not off. */
            then?: ("skip" | "next" | "previous") | null;
        };
        /**
         * DaysOffView
         * @description The days on which a schedule has no slot.
         */
        DaysOffView: {
            /** @description Whether Saturday and Sunday are off. */
            weekends: boolean;
            /** @description ISO 3166 codes, such as `US` or `DE-BY`, whose holidays are off. */
            holidays: string[];
            /** @description Other days off, as `YYYY-MM-DD` in the routine's zone. */
            dates: string[];
            /**
             * @description Whether a slot on a day off is dropped, or moves to the same time on the next or previous day that is not off.
             * @enum {string}
             */
            then: "skip" | "next" | "previous";
        };
        /** DebounceBody */
        DebounceBody: {
            /** @description How many seconds a delivery waits for a later one to replace it. */
            wait: number | string;
            /** @description The most seconds from a series' first delivery until its last one falls due. */
            max_wait?: number | string | null;
            /** @description A dotted path into the body. Each value there has a series of its own. */
            key?: string | null;
        };
        /**
         * DebouncePatch
         * @description A JSON merge patch of `DebounceBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        DebouncePatch: {
            /** @description How many seconds a delivery waits for a later one to replace it. */
            wait?: number | string;
            /** @description The most seconds from a series' first delivery until its last one falls due. */
            max_wait?: number | string | null;
            /** @description A dotted path into the body. Each value there has a series of its own. */
            key?: string | null;
        };
        /** DebounceView */
        DebounceView: {
            /** @description How many seconds a delivery waits for a later one to replace it. */
            wait: number;
            /** @description The most seconds from a series' first delivery until its last one falls due. */
            max_wait: number | null;
            /** @description A dotted path into the body. Each value there has a series of its own. */
            key: string | null;
        };
        /** DeletedWorkspaceView */
        DeletedWorkspaceView: {
            id: string;
            /** @description Opens its audit chain, as `?archive=`. */
            archive: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            deleted_at: string;
            deleted_by: components["schemas"]["Writer"];
            /** @description When the admin had its audit chain erased, if they did. */
            audit_erased_at: string | null;
        };
        /**
         * DeliveredRequestView
         * @description The webhook request that started a run. It has one of the three forms of body.
         */
        DeliveredRequestView: {
            /** @description The sender's id for the delivery. */
            id: string | null;
            /** @description The event that the sender named. */
            event: string | null;
            /** @description The request's `Content-Type`, or null if it had none. */
            content_type: string | null;
            /** @description Its headers, in lower case, without those of the transport or that may hold a credential. */
            headers: {
                [key: string]: string;
            };
            /** @description The body, if it is UTF-8. */
            body?: string;
            /** @description The body in base64, if it is not UTF-8. */
            body_base64?: string;
            /** @description A link to a body that is too large to include. It needs no credential, and soon expires. */
            body_url?: string;
        };
        /** DeliveryView */
        DeliveryView: {
            /** @description The sender's id for the delivery. */
            id: string | null;
            /** @description The event that the sender named. */
            event: string | null;
        };
        /** DryRunView */
        DryRunView: {
            exists: boolean;
            changed: string[];
            /**
             * @description What is valid in the schedule, but is often a mistake.
             * @default []
             */
            warnings?: string[];
        };
        /** EnqueueBody */
        EnqueueBody: {
            /** @description Replaces the routine's. Nothing in it is expanded. */
            input?: unknown;
            /** @description When it falls due, up to a year ahead. A past time means now. */
            at?: (string | Date) | null;
            /** @description How long from now it falls due, instead of `at`. */
            delay?: number | string | null;
            /** @description It replaces the run of this key that has not yet fallen due. */
            key?: string | null;
            /** @description The longest from a key's first run until its last one falls due. */
            max_wait?: number | string | null;
        };
        /** EventView */
        EventView: {
            workspace_id: string;
            sequence: number;
            actor: string;
            action: string;
            subject_type: string;
            subject_id: string;
            metadata: {
                [key: string]: string | number | boolean;
            };
            occurred_at: string;
            previous_hash: string | null;
            hash: string;
        };
        /** FailingView */
        FailingView: {
            /** @description The routine's workspace. */
            workspace_id: string;
            /** @description The routine. */
            routine_id: string;
            /**
             * @description The routine's `status`.
             * @enum {string}
             */
            status: "active" | "paused" | "disabled" | "finished";
            /**
             * Format: date-time
             * @description When it began to fail, or was disabled.
             */
            since: string;
            /** @description Of its last run, or else its first failure. */
            error: string | null;
        };
        /**
         * FieldError
         * @description What is wrong with one part of a request.
         */
        FieldError: {
            /** @description A dotted path into the body, or the name of a parameter or header. */
            field: string;
            /** @description What is wrong, and the cure. It repeats no secret. */
            message: string;
        };
        /** FollowBody */
        FollowBody: {
            /** @description If true, this workspace's part of a recall stays `pending` until it confirms, for at most 72 hours. Left out, it stays as it is, which at first is false. */
            acknowledge?: boolean | null;
        };
        /** HeadView */
        HeadView: {
            sequence: number;
            hash: string;
        };
        /** HealthView */
        HealthView: {
            status: string;
            version: string;
        };
        /** HeartbeatView */
        HeartbeatView: {
            /** Format: date-time */
            deadline: string;
        };
        /** HoldBody */
        HoldBody: {
            /** @description A name that only this copy of the work uses, such as a random id. */
            holder: string;
            /**
             * @description How many seconds the hold lasts, unless it is renewed.
             * @default 60
             */
            ttl?: number | string;
        };
        /** HoldView */
        HoldView: {
            /** @description Higher for each new hold on this run. A renewal keeps it. */
            fence: number;
            /**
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
            /** @description Its ISO 3166-1 code, such as `DE`. */
            code: string;
            /** @description Its name in English. */
            name: string;
            /** @description Its parts that can be named. */
            subdivisions: components["schemas"]["HolidaySubdivision"][];
        };
        /**
         * HolidaySubdivision
         * @description A part of a country that has holidays of its own.
         */
        HolidaySubdivision: {
            /** @description Its ISO 3166-2 code, such as `DE-BY`. */
            code: string;
            /** @description Its name. */
            name: string;
        };
        /** HttpTargetBody */
        HttpTargetBody: {
            /** @constant */
            type: "http";
            url: string;
            /**
             * @default POST
             * @enum {string}
             */
            method?: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            headers?: {
                [key: string]: string;
            } | null;
            /**
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "delivery" | "text";
        };
        /**
         * HttpTargetPatch
         * @description A JSON merge patch of `HttpTargetBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        HttpTargetPatch: {
            /** @constant */
            type?: "http";
            url?: string;
            method?: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            headers?: {
                [key: string]: string | null;
            } | null;
            /** @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes. */
            body?: ("envelope" | "input" | "delivery" | "text") | null;
        };
        /** HttpTargetView */
        HttpTargetView: {
            /** @constant */
            type: "http";
            url: string;
            /** @enum {string} */
            method: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /**
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @enum {string}
             */
            body: "envelope" | "input" | "delivery" | "text";
            header_names: string[];
        };
        /** ImpactView */
        ImpactView: {
            /** @description Whether the release is revoked already. */
            revoked: boolean;
            /** @description Those that select the release now, and would have nothing to serve. */
            surfaces: components["schemas"]["SelectingSurfaceView"][];
            /** @description The workspaces that a recall would tell now. */
            followers: number;
            /** @description Counting stopped after 1,000 of the app's follows. There may be more. */
            more_followers: boolean;
        };
        JsonValue: unknown;
        /** KeyBody */
        KeyBody: {
            name: string;
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
        };
        /** KeyNameView */
        KeyNameView: {
            /** @description An event's `metadata.key_id`. */
            id: string;
            /** @description The name that the key was minted with. */
            name: string;
            /** @description Whether the key has been revoked since. */
            revoked: boolean;
        };
        /** KeyView */
        KeyView: {
            id: string;
            name: string;
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
        };
        /** LastRunView */
        LastRunView: {
            id: string;
            status: string;
            /** Format: date-time */
            finished_at: string;
            error: string | null;
        };
        /** LetGoBody */
        LetGoBody: {
            /** @description Instead of the query parameter. */
            holder?: string | null;
        };
        /** LetGoView */
        LetGoView: {
            /** @description False if the hold had ended already. */
            released: boolean;
        };
        /** LimitBody */
        LimitBody: {
            limit: number;
        };
        /** Limits */
        Limits: {
            /** @default 1000 */
            routines?: number;
            /** @default 60 */
            min_interval?: number;
            concurrency?: number | null;
            /** @default 10737418240 */
            artifact_bytes?: number;
            /** @description The most runs that may begin in a UTC day. 0 suspends. */
            runs_per_day?: number | null;
            /**
             * @description The most bytes in one new artifact.
             * @default 1073741824
             */
            artifact_size?: number;
            /**
             * @description The most assets in a new release's manifest.
             * @default 5000
             */
            release_assets?: number;
            /**
             * @description The most bytes in one new release.
             * @default 2147483648
             */
            release_bytes?: number;
        };
        /** LimitsBody */
        LimitsBody: {
            /** @default 1000 */
            routines?: number;
            /** @default 60 */
            min_interval?: number | string;
            concurrency?: number | null;
            /** @default 10737418240 */
            artifact_bytes?: number;
            /** @description The most runs that may begin in a UTC day. 0 suspends the workspace. */
            runs_per_day?: number | null;
            /**
             * @description The most bytes in one new artifact.
             * @default 1073741824
             */
            artifact_size?: number;
            /**
             * @description The most assets in a new release's manifest.
             * @default 5000
             */
            release_assets?: number;
            /**
             * @description The most bytes in one new release.
             * @default 2147483648
             */
            release_bytes?: number;
        };
        /** LimitsPatch */
        LimitsPatch: {
            routines?: number | null;
            min_interval?: number | string | null;
            concurrency?: number | null;
            artifact_bytes?: number | null;
            /** @description The most runs that may begin in a UTC day. 0 suspends the workspace. */
            runs_per_day?: number | null;
            /** @description For new uploads and releases. Null restores the ceiling. */
            artifact_size?: number | null;
            /** @description For new uploads and releases. Null restores the ceiling. */
            release_assets?: number | null;
            /** @description For new uploads and releases. Null restores the ceiling. */
            release_bytes?: number | null;
        };
        /** NewKeyView */
        NewKeyView: {
            id: string;
            name: string;
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
            api_key: string | null;
        };
        /** NewPlatformTargetView */
        NewPlatformTargetView: {
            /** @description The platform target's id. */
            id: string;
            /** @description What a routine gives as its target's `ref`. */
            ref: string;
            /** @description The kind of target. */
            type: "http" | ("lambda" | "sqs" | "stepfunctions" | "eventbridge");
            /** @description An HTTP target's URL. */
            url: string | null;
            /** @description An HTTP target's method. */
            method: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            /** @description The names of the headers that it is sent. */
            header_names: string[];
            /** @description An AWS target's ARN. */
            arn: string | null;
            /** @description During a rotation's grace, when the secret before stops signing. */
            previous_secret_expires_at: string | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When it or its secret was last changed.
             */
            updated_at: string;
            /** @description Who made that change. */
            updated_by: components["schemas"]["Writer"];
            /** @description Shown once, when the target is created or its secret is rotated. */
            signing_secret: string | null;
        };
        /**
         * NewTokenView
         * @description A token, which cannot be read again.
         */
        NewTokenView: {
            /** @description Send it as `Authorization: Bearer <token>`. */
            token: string;
            /**
             * Format: date-time
             * @description When it ends, unless its key is revoked first.
             */
            expires_at: string;
        };
        /** NewWorkspaceView */
        NewWorkspaceView: {
            id: string;
            timezone: string;
            limits: components["schemas"]["Limits"];
            allowed_targets: string[];
            notify_url: string | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels: {
                [key: string]: string;
            };
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            api_key: string | null;
            signing_secret: string | null;
        };
        /** NoticeView */
        NoticeView: {
            sequence: number;
            /** @enum {string} */
            type: "routine.failing" | "routine.recovered" | "routine.disabled" | "release.revoked" | "workspace.over_budget";
            /** Format: date-time */
            timestamp: string;
            data: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** @enum {string} */
            sending: "nowhere" | "pending" | "delivered" | "expired";
            error: string | null;
        };
        /**
         * ObligationView
         * @description To a follower, `routes`, `state`, `counts` and `acknowledged_at` cover only its own part.
         */
        ObligationView: {
            sequence: number;
            transition: string;
            /** @description The publisher. To a follower, its own id. */
            workspace_id: string;
            app: string;
            release: string;
            reason: string;
            routes: string[];
            /** @enum {string} */
            state: "pending" | "acknowledged";
            enumerated: boolean;
            counts: components["schemas"]["RecipientCounts"];
            /** Format: date-time */
            created_at: string;
            acknowledged_at: string | null;
            /** @description The follower's own outcome, once it has one. Null to the publisher. */
            outcome: ("applied" | "no-op" | "expired") | null;
            /** @description For a follower that confirms recalls itself, when its part expires. */
            acknowledge_by: string | null;
            /** @description How many of the follower's runs were cancelled. Null to the publisher. */
            cancelled_runs: number | null;
        };
        /** OperationBody */
        OperationBody: {
            /** @enum {string} */
            action: "replay" | "cancel" | "pause" | "resume";
            /** @description The runs list's filters, or for pause and resume the routines list's. */
            filter: components["schemas"]["RunFilter"] | components["schemas"]["RoutineFilter"];
            per_minute?: number | null;
            /**
             * @description A replay also passes over a run when it, its original or any replay of that original has succeeded or is open.
             * @default false
             */
            once?: boolean;
        };
        /** OperationPreviewView */
        OperationPreviewView: {
            /** @description How many runs or routines it would act on. */
            count: number;
            /** @description False if counting stopped early, so that there may be more. */
            complete: boolean;
        };
        /** OperationView */
        OperationView: {
            id: string;
            action: ("replay" | "cancel" | "pause" | "resume") | "backfill";
            /** @enum {string} */
            status: "running" | "finished";
            done: number;
            passed_over: number;
            /** @description Up to 100 damaged items left alone: `runs/{id}` or `routines/{id}`. */
            unreadable: string[];
            /** @description How many items it covers, done or passed over. Null until that is known. */
            total: number | null;
            /**
             * @description A replay also passes over a run when it, its original or any replay of that original has succeeded or is open.
             * @default false
             */
            once: boolean;
            filter: {
                [key: string]: unknown;
            };
            per_minute: number | null;
            /** @description Its queue is full. */
            waiting_for_routine: string | null;
            stopped_by: components["schemas"]["Writer"] | null;
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
            finished_at: string | null;
        };
        /** OutcomesView */
        OutcomesView: {
            /** @description Replays that have yet to end. */
            open: number;
            /** @description Replays that succeeded. */
            succeeded: number;
            /** @description Replays that failed again. */
            failed: number;
            /** @description Replays that were skipped. */
            skipped: number;
            /** @description Replays that were cancelled. */
            cancelled: number;
            /** @description False if counting stopped early, so that there may be more. */
            complete: boolean;
        };
        /** OverBudgetData */
        OverBudgetData: {
            /** @description The workspace that is told. */
            workspace_id: string;
            /** @description The limit that was reached. */
            runs_per_day: number;
            /**
             * Format: date
             * @description The UTC day on which it was reached.
             */
            day: string;
        };
        /**
         * OverBudgetNotice
         * @description A run was skipped or refused because of `limits.runs_per_day`.
         *
         *     It is sent once in a UTC day.
         */
        OverBudgetNotice: {
            /** @description Its place in the workspace's feed, from 1. Notices can arrive twice or out of order. */
            sequence: number;
            /**
             * @description What happened. It fixes the shape of `data`.
             * @constant
             */
            type: "workspace.over_budget";
            /**
             * Format: date-time
             * @description When it happened, and not when this attempt was sent.
             */
            timestamp: string;
            /** @description What it is about. */
            data: components["schemas"]["OverBudgetData"];
        };
        /** OwnKeyView */
        OwnKeyView: {
            /** @description The key's id, as the audit chain has it. */
            id: string;
            /** @description Every scope that it passes for. */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
        };
        /**
         * OwnWorkspacePatch
         * @description A JSON merge patch: null restores a default.
         */
        OwnWorkspacePatch: {
            timezone?: string | null;
            notify_url?: string | null;
        };
        /** Page[AppView] */
        Page_AppView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["AppView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[DeletedWorkspaceView] */
        Page_DeletedWorkspaceView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["DeletedWorkspaceView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[EventView] */
        Page_EventView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["EventView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[FailingView] */
        Page_FailingView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["FailingView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[HolidayCountry] */
        Page_HolidayCountry_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["HolidayCountry"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[KeyView] */
        Page_KeyView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["KeyView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[NoticeView] */
        Page_NoticeView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["NoticeView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[ObligationView] */
        Page_ObligationView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["ObligationView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[OperationView] */
        Page_OperationView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["OperationView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[PlatformTargetNameView] */
        Page_PlatformTargetNameView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["PlatformTargetNameView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[PlatformTargetView] */
        Page_PlatformTargetView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["PlatformTargetView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[RecipientView] */
        Page_RecipientView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["RecipientView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[ReleaseView] */
        Page_ReleaseView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["tickwright__releases__views__ReleaseView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[RoutineView] */
        Page_RoutineView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["RoutineView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[RunView] */
        Page_RunView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["RunView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[SemaphoreSummaryView] */
        Page_SemaphoreSummaryView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["SemaphoreSummaryView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[StepView] */
        Page_StepView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["StepView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[SurfaceView] */
        Page_SurfaceView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["SurfaceView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[TransitionView] */
        Page_TransitionView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["TransitionView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[Union[SavedHttpTargetView, SavedAwsTargetView]] */
        Page_Union_SavedHttpTargetView__SavedAwsTargetView__: {
            /** @description This page's part of the list. */
            items: (components["schemas"]["SavedHttpTargetView"] | components["schemas"]["SavedAwsTargetView"])[];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[UsageView] */
        Page_UsageView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["UsageView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** Page[WorkspaceView] */
        Page_WorkspaceView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["WorkspaceView"][];
            /** @description The `cursor` of the next page, if there is one. */
            next_cursor: string | null;
        };
        /** PinnedView */
        PinnedView: {
            app: string;
            id: string;
            route: string;
            sequence: number;
            digest: string;
            media_type: string;
        };
        /** PlatformAwsTargetBody */
        PlatformAwsTargetBody: {
            /**
             * @description The kind of target.
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** @description A resource that the stack's parameters allow. */
            arn: string;
            /**
             * @description A platform target always gets the envelope.
             * @default envelope
             * @constant
             */
            body?: "envelope";
            /** @description A new target's secret, as `whsec_` and base64. By default one is made. */
            signing_secret?: string | null;
        };
        /** PlatformHttpTargetBody */
        PlatformHttpTargetBody: {
            /**
             * @description The kind of target.
             * @constant
             */
            type: "http";
            /** @description Where runs are sent. It may be a private address. */
            url: string;
            /**
             * @description The method.
             * @default POST
             * @enum {string}
             */
            method?: "POST" | "PUT" | "PATCH" | "DELETE";
            /** @description Sent with each run, and never shown. They are kept when left out. */
            headers?: {
                [key: string]: string;
            } | null;
            /**
             * @description A platform target always gets the envelope.
             * @default envelope
             * @constant
             */
            body?: "envelope";
            /** @description A new target's secret, as `whsec_` and base64. By default one is made. */
            signing_secret?: string | null;
        };
        /** PlatformTargetBody */
        PlatformTargetBody: components["schemas"]["PlatformHttpTargetBody"] | components["schemas"]["PlatformAwsTargetBody"];
        /** PlatformTargetNameView */
        PlatformTargetNameView: {
            /** @description The platform target's id. */
            id: string;
            /** @description What a routine gives as its target's `ref`. */
            ref: string;
        };
        /** PlatformTargetView */
        PlatformTargetView: {
            /** @description The platform target's id. */
            id: string;
            /** @description What a routine gives as its target's `ref`. */
            ref: string;
            /** @description The kind of target. */
            type: "http" | ("lambda" | "sqs" | "stepfunctions" | "eventbridge");
            /** @description An HTTP target's URL. */
            url: string | null;
            /** @description An HTTP target's method. */
            method: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            /** @description The names of the headers that it is sent. */
            header_names: string[];
            /** @description An AWS target's ARN. */
            arn: string | null;
            /** @description During a rotation's grace, when the secret before stops signing. */
            previous_secret_expires_at: string | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When it or its secret was last changed.
             */
            updated_at: string;
            /** @description Who made that change. */
            updated_by: components["schemas"]["Writer"];
        };
        /** PreviewBody */
        PreviewBody: {
            schedule: string;
            timezone?: string | null;
            after?: (string | Date) | null;
            /** @default 5 */
            count?: number;
            /** @description Days without a slot. For cron, or for a daily or longer rule. */
            days_off?: components["schemas"]["DaysOffBody"] | null;
            /** @description No time is earlier. Intervals and rules count from it. */
            starts_at?: (string | Date) | null;
            /** @description No time is later. */
            ends_at?: (string | Date) | null;
            /** @description The most times to give, counted from `after`. */
            max_runs?: number | null;
            /** @description Delays each time as it would for `routine_id`. */
            jitter?: number | string | null;
            /** @description The id that the routine has or will have. It fixes the jitter. */
            routine_id?: string | null;
            /**
             * @description Refuses times that are too close together to be saved.
             * @default false
             */
            check_min_interval?: boolean;
        };
        /** PreviewView */
        PreviewView: {
            times: string[];
            description: string;
            /** @description What is valid in the schedule, but is often a mistake. */
            warnings: string[];
            /** @description Without `routine_id`: runs start up to this many seconds after the times. */
            jitter?: number | null;
        };
        /**
         * PreviousView
         * @description The routine's succeeded run with the latest `scheduled_at`.
         */
        PreviousView: {
            /** @description That run's id. The run itself may have expired. */
            run_id: string;
            /**
             * Format: date-time
             * @description The time that it was the run for.
             */
            scheduled_at: string;
            /** @description What it left, or null. */
            output: unknown;
        };
        /**
         * Problem
         * @description A refusal or a failure, as in RFC 9457.
         */
        Problem: {
            /** @description The phrase of the HTTP status, such as `Not Found`. */
            title: string;
            /** @description The same as the answer's HTTP status. */
            status: number;
            /** @description A stable name for the cause, such as `not_found`. Programs should go by this. */
            code: string;
            /** @description The cause and the cure, for people. Its wording may change. */
            detail: string;
            /** @description Only with 422: up to 20 parts of the request that are invalid. */
            errors?: components["schemas"]["FieldError"][];
        };
        /** PromotionBody */
        PromotionBody: {
            release: string;
            /** @description Refuse unless this is the surface's `sequence`; 0 if it has none yet. */
            expected_sequence?: number | null;
        };
        /** ReceiptBody */
        ReceiptBody: {
            /** @enum {string} */
            status: "succeeded" | "failed" | "skipped";
            summary?: string | null;
            /** @description Up to 16 KiB of JSON. It is kept with `succeeded` and `remember`. */
            output?: unknown;
        };
        /** ReceiptView */
        ReceiptView: {
            status: string;
            summary: string | null;
        };
        /** RecipientCounts */
        RecipientCounts: {
            recipients: number;
            pending: number;
            applied: number;
            no_op: number;
            expired: number;
        };
        /** RecipientView */
        RecipientView: {
            workspace_id: string;
            state: "pending" | ("applied" | "no-op" | "expired");
            routes: string[];
            cancelled_runs: number;
            settled_at: string | null;
            /** @description For a follower that confirms recalls itself, when its part expires. */
            acknowledge_by: string | null;
        };
        /** RefreshBody */
        RefreshBody: {
            /** @default 300 */
            ttl?: number | string | null;
        };
        /** ReleaseBody */
        ReleaseBody: {
            artifact: components["schemas"]["ArtifactBody"];
            source_revision?: string | null;
            source_tree_digest?: string | null;
            build_recipe_digest?: string | null;
        };
        /** ReleaseRevokedData */
        ReleaseRevokedData: {
            /** @description The workspace that is told. */
            workspace_id: string;
            /** @description The id of the release's app, in its publisher's workspace. */
            app: string;
            /** @description The id of the release that must no longer be used. */
            release: string;
            /** @description The surfaces that this workspace follows and that once selected the release. */
            routes: string[];
            /** @description What the publisher gave as its reason. */
            reason: string;
            /** @description The id of the revocation among the app's transitions. */
            transition: string;
            /** @description The recall's number, as in `/v1/obligations/{sequence}`. */
            sequence: number;
            /** @description How many of this workspace's runs were cancelled for being pinned to the release. */
            cancelled_runs: number;
        };
        /**
         * ReleaseRevokedNotice
         * @description A release was revoked on a surface that the workspace follows.
         */
        ReleaseRevokedNotice: {
            /** @description Its place in the workspace's feed, from 1. Notices can arrive twice or out of order. */
            sequence: number;
            /**
             * @description What happened. It fixes the shape of `data`.
             * @constant
             */
            type: "release.revoked";
            /**
             * Format: date-time
             * @description When it happened, and not when this attempt was sent.
             */
            timestamp: string;
            /** @description What it is about. */
            data: components["schemas"]["ReleaseRevokedData"];
        };
        /** RemovedSlotView */
        RemovedSlotView: {
            slot: string;
            expires_at: string | null;
        };
        /** ReplayBody */
        ReplayBody: {
            /**
             * @description Refuses a run that has been replayed already.
             * @default false
             */
            once?: boolean;
            /**
             * @description If false, it refuses to cancel a live run under `overlap: replace`.
             * @default true
             */
            replaces?: boolean;
        };
        /** RepositoryBody */
        RepositoryBody: {
            provider_id: string;
            remote: string;
            default_branch: string;
            parent?: string | null;
            initial_token: string;
        };
        /** RepositoryView */
        RepositoryView: {
            name: string;
            provider_id: string;
            remote: string;
            default_branch: string;
            parent: string | null;
            /** @enum {string} */
            state: "pending" | "confirmed";
            initial_token: string | null;
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
            confirmed_at: string | null;
        };
        /** RequestView */
        RequestView: {
            /** @description The envelope's `input`, with its templates expanded. */
            input: unknown;
            /** @description The envelope's `delivery`. A body over 512 KiB is replaced by `body_url`, a link that lasts 5 minutes. */
            delivery: components["schemas"]["DeliveredRequestView"] | null;
            /** @description The envelope's `signal`, in the last attempt. */
            signal: components["schemas"]["SignalView"] | null;
        };
        /** ResetView */
        ResetView: {
            removed: components["schemas"]["RemovedSlotView"][];
        };
        /** ResponseView */
        ResponseView: {
            /** @description The HTTP status. Null for an AWS target. */
            status_code: number | null;
            /** @description The response's `Content-Type`. */
            content_type: string | null;
            /** @description The first 4,096 bytes as text, with the target's header values and the callback token masked. Null if nothing was kept. */
            body: string | null;
            /** @description Whether the response had more than `body` shows. */
            truncated: boolean;
        };
        /** Retry */
        Retry: {
            /** @default 30 */
            attempts?: number;
            /** @default 10 */
            backoff?: number;
            /** @default 3600 */
            max_backoff?: number;
        };
        /** RetryBody */
        RetryBody: {
            /** @default 30 */
            attempts?: number;
            /** @default 10 */
            backoff?: number | string;
            max_backoff?: number | string | null;
        };
        /**
         * RetryPatch
         * @description A JSON merge patch of `RetryBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        RetryPatch: {
            attempts?: number | null;
            backoff?: number | string | null;
            max_backoff?: number | string | null;
        };
        /** RevocationBody */
        RevocationBody: {
            reason: string;
            /**
             * @description If true, a release that is revoked is 409 `already_revoked`.
             * @default false
             */
            once?: boolean;
        };
        /** RollbackBody */
        RollbackBody: {
            release?: string | null;
            /** @description Refuse unless this is the surface's `sequence`; 0 if it has none yet. */
            expected_sequence?: number | null;
        };
        /** RollbackPreviewView */
        RollbackPreviewView: {
            /** @description The surface's `sequence`, or 0. Send it as `expected_sequence`. */
            sequence: number;
            /** @description What a rollback that names no release selects. Null if it is refused. */
            default: components["schemas"]["RollbackTargetView"] | null;
            /** @description The unrevoked release that was selected last, other than the present one. It may have been rolled back from, and a rollback must then name it. */
            last_good: components["schemas"]["RollbackTargetView"] | null;
        };
        /** RollbackTargetView */
        RollbackTargetView: {
            /** @description The release's id. */
            release: string;
            /** @description Whether `hide_earlier` hid it, which selecting it would undo. */
            hidden: boolean;
        };
        /** RotateKeyBody */
        RotateKeyBody: {
            secret?: string | null;
            /** @default 0 */
            grace?: number | string;
        };
        /** RotationBody */
        RotationBody: {
            secret?: string | null;
            /** @default 86400 */
            grace?: number | string;
        };
        /** RotationView */
        RotationView: {
            id: string;
            timezone: string;
            limits: components["schemas"]["Limits"];
            allowed_targets: string[];
            notify_url: string | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels: {
                [key: string]: string;
            };
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            signing_secret: string | null;
            /** Format: date-time */
            previous_secret_expires_at: string;
        };
        /** RoutineBody */
        RoutineBody: {
            id?: string | null;
            name?: string | null;
            /** @description Whose it is, such as `user:42`. It is given at creation, and never changes. */
            owner?: string | null;
            /** @default {} */
            labels?: {
                [key: string]: string;
            };
            schedule?: string | null;
            webhook?: components["schemas"]["WebhookBody"] | null;
            timezone?: string | null;
            target: components["schemas"]["HttpTargetBody"] | components["schemas"]["AwsTargetBody"] | components["schemas"]["TargetRefBody"];
            /**
             * @description Nothing in `input` is expanded, or refused as a template.
             * @default false
             */
            literal_input?: boolean;
            input?: unknown;
            paused?: boolean | null;
            overlap?: ("allow" | "skip" | "queue" | "replace" | "signal") | null;
            /**
             * @default once
             * @enum {string}
             */
            missed?: "once" | "all" | "skip";
            jitter?: number | string | null;
            starts_at?: (string | Date) | null;
            ends_at?: (string | Date) | null;
            /** @description Days without a slot. For cron, or for a daily or longer rule. */
            days_off?: components["schemas"]["DaysOffBody"] | null;
            /** @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again. */
            max_runs?: number | null;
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
             * @default response
             * @enum {string}
             */
            completion?: "response" | "callback";
            /**
             * @default redeliver
             * @enum {string}
             */
            on_crash?: "redeliver" | "fail";
            concurrency?: components["schemas"]["ConcurrencyBody"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle?: components["schemas"]["ThrottleBody"] | null;
            surface?: string | null;
            disable_after?: number | null;
            /**
             * @description Which attempts' responses are kept. They expire with the run.
             * @default all
             * @enum {string}
             */
            keep_responses?: "all" | "failed" | "none";
            /**
             * @description Keeps a succeeded run's `output`, and gives it to later runs as `previous`.
             * @default false
             */
            remember?: boolean;
        };
        /** RoutineDisabledData */
        RoutineDisabledData: {
            /** @description The workspace that is told. */
            workspace_id: string;
            /** @description The routine, which stays disabled until it is resumed. */
            routine_id: string;
            /** @description The run whose failure disabled it. */
            run_id: string;
            /** @description `target_gone`, `target_not_allowed`, `target_missing` or `too_many_failures`. */
            reason: string;
        };
        /**
         * RoutineDisabledNotice
         * @description A routine was disabled, for its target or for `disable_after`.
         */
        RoutineDisabledNotice: {
            /** @description Its place in the workspace's feed, from 1. Notices can arrive twice or out of order. */
            sequence: number;
            /**
             * @description What happened. It fixes the shape of `data`.
             * @constant
             */
            type: "routine.disabled";
            /**
             * Format: date-time
             * @description When it happened, and not when this attempt was sent.
             */
            timestamp: string;
            /** @description What it is about. */
            data: components["schemas"]["RoutineDisabledData"];
        };
        /**
         * RoutineFailingNotice
         * @description A run failed, or its third attempt did.
         *
         *     It is sent once, until the routine recovers.
         */
        RoutineFailingNotice: {
            /** @description Its place in the workspace's feed, from 1. Notices can arrive twice or out of order. */
            sequence: number;
            /**
             * @description What happened. It fixes the shape of `data`.
             * @constant
             */
            type: "routine.failing";
            /**
             * Format: date-time
             * @description When it happened, and not when this attempt was sent.
             */
            timestamp: string;
            /** @description What it is about. */
            data: components["schemas"]["RoutineHealthData"];
        };
        /** RoutineFilter */
        RoutineFilter: {
            status?: ("active" | "paused" | "disabled" | "finished") | null;
            kind?: ("schedule" | "webhook" | "manual") | null;
            label?: string | null;
            q?: string | null;
            /** @description As `q`, but the text may also be in the id or in a label, written `name:value`. */
            search?: string | null;
            /** @description Whether it is failing or disabled. */
            failing?: boolean | null;
            /** @description The routine's `owner`. */
            owner?: string | null;
        };
        /** RoutineHealthData */
        RoutineHealthData: {
            /** @description The workspace that is told. */
            workspace_id: string;
            /** @description The routine that began to fail, or recovered. */
            routine_id: string;
            /** @description The run that showed it. */
            run_id: string;
            /** @description What went wrong in that run's last attempt. Null if nothing did, or it made none. */
            error: string | null;
        };
        /**
         * RoutinePatch
         * @description A JSON merge patch of `RoutineBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        RoutinePatch: {
            id?: string | null;
            name?: string | null;
            /** @description Whose it is, such as `user:42`. It is given at creation, and never changes. */
            owner?: string | null;
            labels?: {
                [key: string]: string | null;
            } | null;
            schedule?: string | null;
            webhook?: components["schemas"]["WebhookPatch"] | null;
            timezone?: string | null;
            target?: components["schemas"]["HttpTargetPatch"] | components["schemas"]["AwsTargetPatch"] | components["schemas"]["TargetRefPatch"];
            /** @description Nothing in `input` is expanded, or refused as a template. */
            literal_input?: boolean | null;
            input?: unknown;
            paused?: boolean | null;
            overlap?: ("allow" | "skip" | "queue" | "replace" | "signal") | null;
            missed?: ("once" | "all" | "skip") | null;
            jitter?: number | string | null;
            starts_at?: (string | Date) | null;
            ends_at?: (string | Date) | null;
            /** @description Days without a slot. For cron, or for a daily or longer rule. */
            days_off?: components["schemas"]["DaysOffPatch"] | null;
            /** @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again. */
            max_runs?: number | null;
            timeout?: number | string | null;
            retry?: components["schemas"]["RetryPatch"] | null;
            completion?: ("response" | "callback") | null;
            on_crash?: ("redeliver" | "fail") | null;
            concurrency?: components["schemas"]["ConcurrencyPatch"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle?: components["schemas"]["ThrottlePatch"] | null;
            surface?: string | null;
            disable_after?: number | null;
            /** @description Which attempts' responses are kept. They expire with the run. */
            keep_responses?: ("all" | "failed" | "none") | null;
            /** @description Keeps a succeeded run's `output`, and gives it to later runs as `previous`. */
            remember?: boolean | null;
        };
        /**
         * RoutineRecoveredNotice
         * @description A run of a failing routine succeeded.
         */
        RoutineRecoveredNotice: {
            /** @description Its place in the workspace's feed, from 1. Notices can arrive twice or out of order. */
            sequence: number;
            /**
             * @description What happened. It fixes the shape of `data`.
             * @constant
             */
            type: "routine.recovered";
            /**
             * Format: date-time
             * @description When it happened, and not when this attempt was sent.
             */
            timestamp: string;
            /** @description What it is about. */
            data: components["schemas"]["RoutineHealthData"];
        };
        /** RoutineView */
        RoutineView: {
            id: string;
            name: string;
            /** @description Whose it is, such as `user:42`. It is given at creation, and never changes. */
            owner: string | null;
            labels: {
                [key: string]: string;
            };
            /** @enum {string} */
            kind: "schedule" | "webhook" | "manual";
            schedule: string | null;
            schedule_description: string | null;
            /** @description What is valid in the schedule, but is often a mistake. */
            warnings: string[];
            webhook: components["schemas"]["WebhookView"] | null;
            timezone: string | null;
            effective_timezone: string;
            target: components["schemas"]["HttpTargetView"] | components["schemas"]["AwsTargetView"] | components["schemas"]["TargetRefView"];
            input: unknown;
            /** @description Nothing in `input` is expanded, or refused as a template. */
            literal_input: boolean;
            paused: boolean;
            /** @enum {string} */
            overlap: "allow" | "skip" | "queue" | "replace" | "signal";
            /** @description False if `overlap` is the default, under which a one-off waits its turn. */
            overlap_chosen: boolean;
            /** @enum {string} */
            missed: "once" | "all" | "skip";
            jitter: number | null;
            starts_at: string | null;
            ends_at: string | null;
            /** @description Where an interval, or a rule without `DTSTART`, counts from. Give it as `starts_at` to preview the routine. */
            counts_from: string | null;
            /** @description Days without a slot. For cron, or for a daily or longer rule. */
            days_off: components["schemas"]["DaysOffView"] | null;
            /** @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again. */
            max_runs: number | null;
            /** @description What is left of `max_runs`. */
            runs_left: number | null;
            timeout: number;
            retry: components["schemas"]["Retry"];
            /** @enum {string} */
            completion: "response" | "callback";
            /** @enum {string} */
            on_crash: "redeliver" | "fail";
            concurrency: components["schemas"]["Concurrency"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle: components["schemas"]["ThrottleView"] | null;
            surface: string | null;
            disable_after: number | null;
            /**
             * @description Which attempts' responses are kept. They expire with the run.
             * @enum {string}
             */
            keep_responses: "all" | "failed" | "none";
            /** @description Keeps a succeeded run's `output`, and gives it to later runs as `previous`. */
            remember: boolean;
            revision: number;
            /** @description For `If-Match`. No routine with this id has it twice. */
            version: string;
            /** @enum {string} */
            status: "active" | "paused" | "disabled" | "finished";
            disabled_reason: string | null;
            /** @description A run failed, or failed three attempts, since the last success. */
            failing: boolean;
            next_run_at: string | null;
            last_run: components["schemas"]["LastRunView"] | null;
            /** @description When its latest run made its first attempt. It may trail by a minute. */
            last_started_at: string | null;
            created_by: components["schemas"]["Writer"];
            updated_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** RunBody */
        RunBody: {
            input?: unknown;
            /** @description The run's `scheduled_at`, which may not be in the future. */
            as_of?: (string | Date) | null;
        };
        /**
         * RunData
         * @description What a target is told of its run.
         */
        RunData: {
            /** @description The same in every attempt, so a target that remembers it does its work once. */
            run_id: string;
            /** @description The attempt's number, from 1. A takeover after a crash repeats it. */
            attempt: number;
            /** @description The workspace that has the routine. */
            workspace_id: string;
            /** @description Its routine. */
            routine_id: string;
            /**
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * Format: date-time
             * @description The time that it is the run for.
             */
            scheduled_at: string;
            /** @description The run that it repeats. */
            replay_of: string | null;
            /** @description The IANA zone of the routine, or else of its workspace. */
            timezone: string;
            /** @description The routine's owner, or null if it has none. */
            owner: string | null;
            /** @description The run's own input, or else the routine's, with any templates expanded. */
            input: unknown;
            /** @description What woke the run from its last suspension, or null. */
            signal: components["schemas"]["SignalView"] | null;
            /** @description The routine's labels, in the revision that the run follows. */
            labels: {
                [key: string]: string;
            };
            /** @description Who made the revision that the run follows. Do not authorise on it. */
            configured_by: components["schemas"]["ConfiguredBy"];
            /** @description The release that it is pinned to. */
            release: components["schemas"]["PinnedView"] | null;
            /** @description With `remember`, the last succeeded run and its output. Null if there is none. */
            previous?: components["schemas"]["PreviousView"] | null;
            /** @description The webhook request that started the run or its original, or null. */
            delivery: components["schemas"]["DeliveredRequestView"] | null;
            /** @description With this, the target can read the run, send heartbeats, suspend it and complete it. */
            callback: components["schemas"]["CallbackView"];
        };
        /** RunDetailView */
        RunDetailView: {
            /** @description The run's id, which is the same in every attempt. */
            id: string;
            /** @description Its routine. */
            routine_id: string;
            /**
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * @description Where it stands.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /** @description A stable name for why it did not succeed. */
            reason: string | null;
            /** @description What its target said, and why an output was not kept. */
            summary: string | null;
            /** @description For a skipped run, how many slots it stands for. */
            missed_slots: number;
            /**
             * Format: date-time
             * @description When it was made, or its slot.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description The time that it is the run for.
             */
            scheduled_at: string;
            /** @description When its first attempt began. */
            started_at: string | null;
            /** @description When it ended. */
            finished_at: string | null;
            /** @description While it is retrying, when it tries again. */
            next_attempt_at: string | null;
            /** @description What it waits for, if anything. */
            waiting_for: string | null;
            /** @description The release that it is pinned to. */
            release: components["schemas"]["PinnedView"] | null;
            /** @description The run that it repeats. */
            replay_of: string | null;
            /** @description Its latest replay. */
            replayed_as: string | null;
            /** @description Its attempts, oldest first. */
            attempts: components["schemas"]["AttemptView"][];
            /** @description The routine's name at `routine_revision`. */
            routine_name: string | null;
            /** @description The revision whose settings the run follows. */
            routine_revision: number;
            /** @description The key by which a later run replaces it, or did. */
            key: string | null;
            /** @description While it waits for a signal, when it will be signalled with no input. */
            suspended_until: string | null;
            /** @description While it awaits a callback, when silence will fail the attempt. */
            deadline_at: string | null;
            /** @description The webhook delivery that started it or its original. */
            delivery: components["schemas"]["DeliveryView"] | null;
            /** @description With `remember`, what a succeeded run left. Null without `runs:payloads`. */
            output: unknown;
        };
        /**
         * RunEnvelope
         * @description A run is delivered to its target.
         *
         *     It comes at least once. A target's `method` and `body` can change the request. An AWS target
         *     gets the same JSON, with no headers.
         */
        RunEnvelope: {
            /**
             * @description Tells a run from a notice.
             * @constant
             */
            type: "routine.run";
            /**
             * Format: date-time
             * @description The run's `scheduled_at`, and not the time of the attempt.
             */
            timestamp: string;
            /** @description The run, its input, and how to call back. */
            data: components["schemas"]["RunData"];
        };
        /**
         * RunFilter
         * @description `from` and `to`, both included, compare a run's `created_at`.
         */
        RunFilter: {
            routine_id?: string | null;
            /** @description The `owner` of the run's routine. */
            owner?: string | null;
            status?: ("queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled") | null;
            reason?: string | null;
            label?: string | null;
            release?: string | null;
            replayed?: boolean | null;
            from?: (string | Date) | null;
            to?: (string | Date) | null;
            /** @description The earliest `finished_at`. */
            finished_from?: (string | Date) | null;
            /** @description The latest `finished_at`. */
            finished_to?: (string | Date) | null;
        };
        /** RunView */
        RunView: {
            /** @description The run's id, which is the same in every attempt. */
            id: string;
            /** @description Its routine. */
            routine_id: string;
            /**
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * @description Where it stands.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /** @description A stable name for why it did not succeed. */
            reason: string | null;
            /** @description What its target said, and why an output was not kept. */
            summary: string | null;
            /** @description For a skipped run, how many slots it stands for. */
            missed_slots: number;
            /**
             * Format: date-time
             * @description When it was made, or its slot.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description The time that it is the run for.
             */
            scheduled_at: string;
            /** @description When its first attempt began. */
            started_at: string | null;
            /** @description When it ended. */
            finished_at: string | null;
            /** @description While it is retrying, when it tries again. */
            next_attempt_at: string | null;
            /** @description What it waits for, if anything. */
            waiting_for: string | null;
            /** @description The release that it is pinned to. */
            release: components["schemas"]["PinnedView"] | null;
            /** @description The run that it repeats. */
            replay_of: string | null;
            /** @description Its latest replay. */
            replayed_as: string | null;
            /** @description Its attempts, oldest first. */
            attempts: components["schemas"]["AttemptView"][];
            /** @description The routine's name at `routine_revision`. */
            routine_name: string | null;
            /** @description The revision whose settings the run follows. */
            routine_revision: number;
            /** @description The key by which a later run replaces it, or did. */
            key: string | null;
            /** @description While it waits for a signal, when it will be signalled with no input. */
            suspended_until: string | null;
            /** @description While it awaits a callback, when silence will fail the attempt. */
            deadline_at: string | null;
            /** @description The webhook delivery that started it or its original. */
            delivery: components["schemas"]["DeliveryView"] | null;
        };
        /** SavedAwsTargetView */
        SavedAwsTargetView: {
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            updated_by: components["schemas"]["Writer"];
            /** @enum {string} */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            arn: string;
            /**
             * @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS. It is left out when it is `envelope`.
             * @default envelope
             * @enum {string}
             */
            body?: "envelope" | "input" | "text";
        };
        /** SavedHttpTargetView */
        SavedHttpTargetView: {
            id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            updated_by: components["schemas"]["Writer"];
            /** @constant */
            type: "http";
            url: string;
            /** @enum {string} */
            method: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /**
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @enum {string}
             */
            body: "envelope" | "input" | "delivery" | "text";
            header_names: string[];
        };
        /** SavedTargetBody */
        SavedTargetBody: components["schemas"]["HttpTargetBody"] | components["schemas"]["AwsTargetBody"];
        /** SeedBody */
        SeedBody: {
            platform_app: string;
            source_revision: string;
            source_tree_digest: string;
            /** @description Any JSON, up to 64 KiB. */
            recipe: components["schemas"]["JsonValue"];
            build_recipe_digest: string;
        };
        /** SeedView */
        SeedView: {
            repository: string;
            revision: string;
            platform_app: string;
            source_revision: string;
            source_tree_digest: string;
            recipe: components["schemas"]["JsonValue"];
            build_recipe_digest: string;
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
        };
        /** SelectingSurfaceView */
        SelectingSurfaceView: {
            /** @description The surface's name. */
            route: string;
            /**
             * @description A `public` surface is also a site.
             * @enum {string}
             */
            visibility: "private" | "shared" | "public";
            /** @description Where it could go back to. */
            rollback: components["schemas"]["RollbackPreviewView"];
        };
        /** SemaphoreSummaryView */
        SemaphoreSummaryView: {
            key: string;
            limit: number;
            waiting: number;
        };
        /** SemaphoreView */
        SemaphoreView: {
            key: string;
            limit: number;
            waiting: number;
            slots: components["schemas"]["SlotView"][];
        };
        /** SignalBody */
        SignalBody: {
            /** @description Given to the run as `signal.input`, just as it is. */
            input?: unknown;
        };
        /** SignalView */
        SignalView: {
            /**
             * @description A `caller`, the routine's next `slot`, or `deadline`.
             * @enum {string}
             */
            cause: "caller" | "slot" | "deadline";
            /** @description What the caller gave, or null. */
            input: unknown;
        };
        /** SignatureBody */
        SignatureBody: {
            /** @description The header that holds the signature. */
            header: string;
            /**
             * @description The hash function of the HMAC.
             * @default sha256
             * @enum {string}
             */
            algorithm?: "sha1" | "sha256" | "sha512";
            /**
             * @description How the HMAC is written.
             * @default hex
             * @enum {string}
             */
            encoding?: "hex" | "base64";
            /** @description What stands before the HMAC, such as `sha256=`. */
            prefix?: string | null;
        };
        /**
         * SignaturePatch
         * @description A JSON merge patch of `SignatureBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        SignaturePatch: {
            /** @description The header that holds the signature. */
            header?: string;
            /** @description The hash function of the HMAC. */
            algorithm?: ("sha1" | "sha256" | "sha512") | null;
            /** @description How the HMAC is written. */
            encoding?: ("hex" | "base64") | null;
            /** @description What stands before the HMAC, such as `sha256=`. */
            prefix?: string | null;
        };
        /** SignatureView */
        SignatureView: {
            /** @description The header that holds the signature. */
            header: string;
            /**
             * @description The hash function of the HMAC.
             * @enum {string}
             */
            algorithm: "sha1" | "sha256" | "sha512";
            /**
             * @description How the HMAC is written.
             * @enum {string}
             */
            encoding: "hex" | "base64";
            /** @description What stands before the HMAC, such as `sha256=`. */
            prefix: string | null;
        };
        /** SlotView */
        SlotView: {
            slot: string;
            expires_at: string | null;
            fence: number;
        };
        /** Source */
        Source: {
            /** @enum {string} */
            provider: "github" | "artifacts";
            repository: string;
            branch: string;
        };
        /** SourceBody */
        SourceBody: {
            /** @enum {string} */
            provider: "github" | "artifacts";
            repository: string;
            branch: string;
        };
        /** StepView */
        StepView: {
            /**
             * @description Runs whose first ending was `succeeded`.
             * @default 0
             */
            succeeded: number;
            /**
             * @description Runs that ended as `failed`.
             * @default 0
             */
            failed: number;
            /**
             * @description Runs that ended as `skipped`.
             * @default 0
             */
            skipped: number;
            /**
             * @description Runs that were cancelled while open.
             * @default 0
             */
            cancelled: number;
            /**
             * @description The attempts that all those runs made.
             * @default 0
             */
            attempts: number;
            /**
             * Format: date-time
             * @description When this UTC hour or day begins.
             */
            start: string;
        };
        /** SurfaceBody */
        SurfaceBody: {
            app: string;
            visibility?: ("private" | "shared" | "public") | null;
            /** @description If true, the site stops serving every release that was selected only before the present one, until it is selected again. False changes nothing. */
            hide_earlier?: boolean | null;
        };
        /** SurfaceView */
        SurfaceView: {
            route: string;
            app: string;
            release: string | null;
            sequence: number | null;
            digest: string | null;
            media_type: string | null;
            eligible: boolean;
            /** Format: date-time */
            checked_at: string;
            /** @enum {string} */
            visibility: "private" | "shared" | "public";
            /** @description The site serves no release that was last selected before this `sequence`. Null until `hide_earlier` is used. */
            hidden_before: number | null;
            following: boolean;
            /** @description Whether this workspace follows it, and confirms recalls itself. */
            acknowledge: boolean;
            has_sites_domain: boolean;
            url: string | null;
            host_url: string | null;
            path_url: string | null;
        };
        /** SuspendBody */
        SuspendBody: {
            /** @description When it is signalled with no input: 30 days on, and at most a year. */
            until?: (string | Date) | null;
        };
        /** TargetRefBody */
        TargetRefBody: {
            /** @description A saved target's id, or `platform/` and a platform target's. */
            ref: string;
        };
        /**
         * TargetRefPatch
         * @description A JSON merge patch of `TargetRefBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        TargetRefPatch: {
            /** @description A saved target's id, or `platform/` and a platform target's. */
            ref?: string;
        };
        /** TargetRefView */
        TargetRefView: {
            ref: string;
        };
        /** Template */
        Template: {
            app: string;
            revision: string;
        };
        /** TemplateBody */
        TemplateBody: {
            app: string;
            revision: string;
        };
        /** ThrottleBody */
        ThrottleBody: {
            /** @description How many attempts may start in any span of `per`, retries included. */
            limit: number;
            /** @description The span, in seconds. It is at most a day. */
            per: number | string;
            /** @description Routines that name one key share the throttle. Without it, the routine has its own. */
            key?: string | null;
        };
        /**
         * ThrottlePatch
         * @description A JSON merge patch of `ThrottleBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        ThrottlePatch: {
            /** @description How many attempts may start in any span of `per`, retries included. */
            limit?: number;
            /** @description The span, in seconds. It is at most a day. */
            per?: number | string;
            /** @description Routines that name one key share the throttle. Without it, the routine has its own. */
            key?: string | null;
        };
        /** ThrottleView */
        ThrottleView: {
            /** @description How many attempts may start in any span of `per`, retries included. */
            limit: number;
            /** @description The span, in seconds. It is at most a day. */
            per: number;
            /** @description Routines that name one key share the throttle. Without it, the routine has its own. */
            key: string | null;
        };
        /** TickStatusView */
        TickStatusView: {
            /**
             * Format: date-time
             * @description The service's clock, to compare the others with.
             */
            now: string;
            /** @description Seconds between ticks. */
            interval: number;
            /** @description When tick last got through a shard of the due index. Null if never. */
            last_tick_at: string | null;
            /** @description The same for the shard that is furthest behind. Null if one never was. */
            complete_until: string | null;
        };
        /**
         * TokenBody
         * @description What a token will grant.
         */
        TokenBody: {
            /** @description Whose routines it opens, such as `user:42`. */
            owner: string;
            /** @description The id of its routines' saved target, or `platform/` and a platform target's. */
            target: string;
            /** @description Who its writes are recorded under. By default the owner. */
            actor?: string | null;
            /** @description Recorded with its writes, such as a conversation and a turn. */
            context?: {
                [key: string]: string;
            } | null;
            /** @description For routines that it creates. By default the workspace's. */
            timezone?: string | null;
            /**
             * @description How long it lasts, at most 30 days.
             * @default 3600
             */
            expires_in?: number | string;
            /**
             * @description Whether it may only read.
             * @default false
             */
            read_only?: boolean;
            /**
             * @description It adds no routine while its owner has this many that are unfinished.
             * @default 50
             */
            max_routines?: number;
            /** @description The least time between two slots, before a one-off, and between runs by hand. By default the workspace's, and never below it. */
            min_interval?: number | string | null;
        };
        /**
         * TokenView
         * @description What a token grants.
         */
        TokenView: {
            /** @description The workspace that it belongs to. */
            workspace_id: string;
            /** @description Whose routines it opens, such as `user:42`. */
            owner: string;
            /** @description The id of its routines' saved target, or `platform/` and a platform target's. */
            target: string;
            /** @description The zone of routines that it creates without one. */
            timezone: string;
            /**
             * Format: date-time
             * @description When it ends, unless its key is revoked first.
             */
            expires_at: string;
            /** @description Whether it may only read. */
            read_only: boolean;
            /** @description It adds no routine while its owner has this many that are unfinished. */
            max_routines: number;
            /** @description The least time between two slots, before a one-off, and between runs by hand. In seconds. */
            min_interval: number;
        };
        /** TransitionView */
        TransitionView: {
            id: string;
            sequence: number;
            /** @enum {string} */
            kind: "promote" | "rollback" | "revoke";
            app: string;
            release: string;
            route: string | null;
            previous_release: string | null;
            reason: string | null;
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
        };
        /** UploadView */
        UploadView: {
            digest: string;
            url: string;
            headers: {
                [key: string]: string;
            };
        };
        /** UploadsBody */
        UploadsBody: {
            artifacts: components["schemas"]["WantedArtifact"][];
        };
        /** UploadsView */
        UploadsView: {
            missing: components["schemas"]["UploadView"][];
        };
        /** UsageView */
        UsageView: {
            /**
             * @description Runs whose first ending was `succeeded`.
             * @default 0
             */
            succeeded: number;
            /**
             * @description Runs that ended as `failed`.
             * @default 0
             */
            failed: number;
            /**
             * @description Runs that ended as `skipped`.
             * @default 0
             */
            skipped: number;
            /**
             * @description Runs that were cancelled while open.
             * @default 0
             */
            cancelled: number;
            /**
             * @description The attempts that all those runs made.
             * @default 0
             */
            attempts: number;
            /** @description The workspace, which may have been deleted. */
            workspace_id: string;
        };
        /** WakeProbeView */
        WakeProbeView: {
            /** @description Whether SQS took the message. */
            accepted: boolean;
            /** @description SQS's code, if it refused. */
            error_code: string | null;
            /** @description SQS's reason, if it refused. */
            error: string | null;
        };
        /** WantedArtifact */
        WantedArtifact: {
            digest: string;
            size: number;
        };
        /**
         * WebhookAnswer
         * @description What the sender of a delivery is told.
         */
        WebhookAnswer: {
            /**
             * @description `accepted` made a run, and `duplicate` had one. `ignored` was unwanted, or a test.
             * @enum {string}
             */
            status: "accepted" | "duplicate" | "ignored";
            /** @description The delivery's run. It is left out if the delivery was ignored. */
            run_id?: string;
            /** @description Only for Slack's test of the URL: the challenge that it sent. */
            challenge?: string;
        };
        /** WebhookBody */
        WebhookBody: {
            /**
             * @default token
             * @enum {string}
             */
            verify?: "github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token";
            secret?: string | null;
            events?: string[] | null;
            /**
             * @default id
             * @enum {string}
             */
            dedupe?: "id" | "body";
            rate_limit?: number | null;
            /**
             * @default reject
             * @enum {string}
             */
            when_paused?: "reject" | "hold";
            /** @description For `verify: hmac`: where and how the sender writes an HMAC of the body. */
            signature?: components["schemas"]["SignatureBody"] | null;
            /** @description The header that holds the delivery id. Without it, the scheme's own is used. */
            id_header?: string | null;
            /** @description The header that names the event. Without it, the scheme's own is used. */
            event_header?: string | null;
            /** @description The status for a new delivery. By default it is 202, and for Slack 200. */
            accepted_status?: (200 | 202) | null;
            /** @description Runs only the last of a series of deliveries, once they have stopped. */
            debounce?: components["schemas"]["DebounceBody"] | null;
            /** @description An EventBridge pattern on the JSON body. A delivery that does not match is ignored. */
            filter?: {
                [key: string]: unknown;
            } | null;
            /** @description Passes the `hub.challenge` handshake and nothing else. It is never shown. It is kept when left out, and null removes it. */
            verify_token?: string | null;
        };
        /**
         * WebhookPatch
         * @description A JSON merge patch of `WebhookBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        WebhookPatch: {
            verify?: ("github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token") | null;
            secret?: string | null;
            events?: string[] | null;
            dedupe?: ("id" | "body") | null;
            rate_limit?: number | null;
            when_paused?: ("reject" | "hold") | null;
            /** @description For `verify: hmac`: where and how the sender writes an HMAC of the body. */
            signature?: components["schemas"]["SignaturePatch"] | null;
            /** @description The header that holds the delivery id. Without it, the scheme's own is used. */
            id_header?: string | null;
            /** @description The header that names the event. Without it, the scheme's own is used. */
            event_header?: string | null;
            /** @description The status for a new delivery. By default it is 202, and for Slack 200. */
            accepted_status?: (200 | 202) | null;
            /** @description Runs only the last of a series of deliveries, once they have stopped. */
            debounce?: components["schemas"]["DebouncePatch"] | null;
            /** @description An EventBridge pattern on the JSON body. A delivery that does not match is ignored. */
            filter?: {
                [key: string]: unknown;
            } | null;
            /** @description Passes the `hub.challenge` handshake and nothing else. It is never shown. It is kept when left out, and null removes it. */
            verify_token?: string | null;
        };
        /** WebhookView */
        WebhookView: {
            url: string;
            /** @enum {string} */
            verify: "github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token";
            events: string[] | null;
            /** @enum {string} */
            dedupe: "id" | "body";
            rate_limit: number | null;
            /** @enum {string} */
            when_paused: "reject" | "hold";
            /** @description For `verify: hmac`: where and how the sender writes an HMAC of the body. */
            signature: components["schemas"]["SignatureView"] | null;
            /** @description The header that holds the delivery id. Without it, the scheme's own is used. */
            id_header: string | null;
            /** @description The header that names the event. Without it, the scheme's own is used. */
            event_header: string | null;
            /** @description The status for a new delivery. By default it is 202, and for Slack 200. */
            accepted_status: (200 | 202) | null;
            /** @description Runs only the last of a series of deliveries, once they have stopped. */
            debounce: components["schemas"]["DebounceView"] | null;
            /** @description An EventBridge pattern on the JSON body. A delivery that does not match is ignored. */
            filter: {
                [key: string]: unknown;
            } | null;
            /** @description Whether a `verify_token` is set. */
            has_verify_token: boolean;
            key_version: number;
            revoked: boolean;
            previous_key_expires_at: string | null;
            accepted: number;
            rejected: number;
            /** @description When a delivery last became a run. It may trail by a minute. */
            last_accepted_at: string | null;
            /** @description Only in the answer to the request that minted it. */
            secret?: string | null;
        };
        /** WorkspaceBody */
        WorkspaceBody: {
            id: string;
            /** @default UTC */
            timezone?: string;
            /**
             * @default {
             *       "routines": 1000,
             *       "min_interval": 60,
             *       "concurrency": null,
             *       "artifact_bytes": 10737418240,
             *       "runs_per_day": null,
             *       "artifact_size": 1073741824,
             *       "release_assets": 5000,
             *       "release_bytes": 2147483648
             *     }
             */
            limits?: components["schemas"]["LimitsBody"];
            /** @default [] */
            allowed_targets?: string[];
            notify_url?: string | null;
            signing_secret?: string | null;
            /**
             * @description The admin's own notes, such as a plan. The workspace can read them.
             * @default {}
             */
            labels?: {
                [key: string]: string;
            };
            /**
             * @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted.
             * @default false
             */
            require_provenance?: boolean;
        };
        /**
         * WorkspacePatch
         * @description A JSON merge patch: null restores a default, and limits and labels that are left out stay.
         */
        WorkspacePatch: {
            timezone?: string | null;
            notify_url?: string | null;
            limits?: components["schemas"]["LimitsPatch"] | null;
            allowed_targets?: string[] | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels?: {
                [key: string]: string | null;
            } | null;
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance?: boolean | null;
        };
        /** WorkspaceView */
        WorkspaceView: {
            id: string;
            timezone: string;
            limits: components["schemas"]["Limits"];
            allowed_targets: string[];
            notify_url: string | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels: {
                [key: string]: string;
            };
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** Writer */
        Writer: {
            key_id: string;
            actor: string;
            /**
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
            ok: boolean;
            /** @description Found good so far, over all pages. */
            events: number;
            head: components["schemas"]["HeadView"] | null;
            /** @description The first `sequence` that is wrong. */
            broken_at: number | null;
            problem: string | null;
            next_cursor: string | null;
        };
        /** ReleaseView */
        tickwright__releases__views__ReleaseView: {
            app: string;
            id: string;
            artifact: components["schemas"]["Artifact"];
            source_revision: string | null;
            source_tree_digest: string | null;
            build_recipe_digest: string | null;
            /** @enum {string} */
            status: "unverified" | "verified" | "revoked";
            description: string | null;
            verification: components["schemas"]["tickwright__releases__views__VerificationView"] | null;
            revocation: components["schemas"]["TransitionView"] | null;
            created_by: components["schemas"]["Writer"];
            /** Format: date-time */
            created_at: string;
        };
        /** VerificationView */
        tickwright__releases__views__VerificationView: {
            assets: number | null;
            size: number;
            spa: boolean;
            description: string | null;
            verified_by: components["schemas"]["Writer"];
            /** Format: date-time */
            verified_at: string;
        };
        /** ReleaseView */
        tickwright__semaphores__routes__ReleaseView: {
            removed: components["schemas"]["RemovedSlotView"] | null;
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
                /** @description The `id` that the workspace was created with. */
                workspace_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The `id` that the workspace was created with. */
                workspace_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The `id` that the workspace was created with. */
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
    erase_audit_chain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `archive` that the list of deleted workspaces shows. */
                archive: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainErasureView"];
                };
            };
        };
    };
    get_key_name: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The key's `id`, and not its secret text. */
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyNameView"];
                };
            };
        };
    };
    revoke_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The key's `id`, and not its secret text. */
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The routine's `id`, which is unique in the workspace. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoutineView"] | components["schemas"]["DryRunView"];
                };
            };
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        /** @description A JSON merge patch. */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RoutinePatch"];
            };
        };
        responses: {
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The routine's `id`, which is unique in the workspace. */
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The target's id, without `platform/`. */
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The target's id, without `platform/`. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedHttpTargetView"] | components["schemas"]["SavedAwsTargetView"];
                };
            };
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
                /** @description The target's id, without `platform/`. */
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The target's id, without `platform/`. */
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The target's id, without `platform/`. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlatformTargetView"];
                };
            };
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
                /** @description The target's id, without `platform/`. */
                target_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The target's id, without `platform/`. */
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
                /** @description The routine's `id`, which is unique in the workspace. */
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
                /** @description The run's `id`, which begins with `run_`. */
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The run's `id`, which begins with `run_`. */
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
                /** @description The run's `id`, which begins with `run_`. */
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The run's `id`, which begins with `run_`. */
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The routine's `id`, which is unique in the workspace. */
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
                /** @description The routine's `id`, which is unique in the workspace. */
                routine_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The run's `id`, which begins with `run_`. */
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The run's `id`, which begins with `run_`. */
                run_id: string;
                /** @description The attempt's `number`, from 1. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The run's `id`, which begins with `run_`. */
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
                /** @description The envelope's `run_id`. The token must be that run's. */
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The envelope's `run_id`. The token must be that run's. */
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The envelope's `run_id`. The token must be that run's. */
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
                /** @description The envelope's `run_id`. The token must be that run's. */
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            206: {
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
                /** @description The envelope's `run_id`. The token must be that run's. */
                run_id: string;
                /** @description A path that the release's manifest lists, without its first slash. */
                asset_path: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            206: {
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
                /** @description The envelope's `run_id`. The token must be that run's. */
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
                /** @description The envelope's `run_id`. The token must be that run's. */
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
                /** @description The envelope's `run_id`. The token must be that run's. */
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
                /** @description The routine's `id`, which is unique in the workspace. */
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
                /** @description The `id` that was answered when the operation started. */
                operation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The `id` that was answered when the operation started. */
                operation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The `id` that was answered when the operation started. */
                operation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The semaphore's name, as in a routine's `concurrency.key`. */
                key: string;
                /** @description The holder's own name for its slot. A running run holds one under its id. */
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
                /** @description The semaphore's name, as in a routine's `concurrency.key`. */
                key: string;
                /** @description The holder's own name for its slot. A running run holds one under its id. */
                slot: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The semaphore's name, as in a routine's `concurrency.key`. */
                key: string;
                /** @description The holder's own name for its slot. A running run holds one under its id. */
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
                /** @description The semaphore's name, as in a routine's `concurrency.key`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The semaphore's name, as in a routine's `concurrency.key`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The semaphore's name, as in a routine's `concurrency.key`. */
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
    get_app: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The app's id, which is unique in the workspace. */
                app: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The app's id, which is unique in the workspace. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppView"];
                };
            };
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
                /** @description The app's id, which is unique in the workspace. */
                app: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The app's id, which is unique in the workspace. */
                app: string;
                /** @description The release's id, which is unique in its app. */
                release_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The app's id, which is unique in the workspace. */
                app: string;
                /** @description The release's id, which is unique in its app. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["tickwright__releases__views__ReleaseView"];
                };
            };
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
                /** @description The app's id, which is unique in the workspace. */
                app: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The app's id, which is unique in the workspace. */
                app: string;
                /** @description The release's id, which is unique in its app. */
                release_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The app's id, which is unique in the workspace. */
                app: string;
                /** @description The release's id, which is unique in its app. */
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
                /** @description The surface's route: a DNS label that is unique in the deployment. */
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The surface's route: a DNS label that is unique in the deployment. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SurfaceView"];
                };
            };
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
                /** @description The surface's route: a DNS label that is unique in the deployment. */
                route: string;
                /** @description The release's id, which is unique in its app. */
                release_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description Also list the revocations of releases that it has selected. */
                revocations?: boolean;
                /** @description The most items on a page. */
                limit?: number;
                /** @description The `next_cursor` of the page before. */
                cursor?: string | null;
            };
            header?: never;
            path: {
                /** @description The surface's route: a DNS label that is unique in the deployment. */
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The surface's route: a DNS label that is unique in the deployment. */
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
    preview_rollback: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The surface's route: a DNS label that is unique in the deployment. */
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RollbackPreviewView"];
                };
            };
        };
    };
    roll_back_surface: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The surface's route: a DNS label that is unique in the deployment. */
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
                /** @description The surface's route: a DNS label that is unique in the deployment. */
                route: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["FollowBody"];
            };
        };
        responses: {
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
                /** @description The surface's route: a DNS label that is unique in the deployment. */
                route: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
            query?: {
                /** @description `follower` is for the recalls that reach this workspace, and its own part. */
                role?: "publisher" | "follower";
            };
            header?: never;
            path: {
                /** @description The recall's `sequence`. */
                sequence: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
    acknowledge_obligation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The recall's `sequence`. */
                sequence: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AcknowledgementBody"];
            };
        };
        responses: {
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
                /** @description The recall's `sequence`. */
                sequence: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
    get_release_impact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The app's id, which is unique in the workspace. */
                app: string;
                /** @description The release's id, which is unique in its app. */
                release_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImpactView"];
                };
            };
        };
    };
    get_seed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The name of the template's repository. */
                repository: string;
                /** @description The revision of the template that was seeded. */
                revision: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The name of the template's repository. */
                repository: string;
                /** @description The revision of the template that was seeded. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeedView"];
                };
            };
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
                /** @description The repository's name, which is unique in the deployment. */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description The repository's name, which is unique in the deployment. */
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RepositoryView"];
                };
            };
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
                /** @description The repository's name, which is unique in the deployment. */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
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
                /** @description `follower` lists those that the workspace follows and may still read. */
                role?: "publisher" | "follower";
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
                /** @description `follower` is for the recalls that reach this workspace, and its own part. */
                role?: "publisher" | "follower";
                /** @description Only those of this app. */
                app?: string | null;
                /** @description `desc` is newest first. */
                direction?: "asc" | "desc";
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
    on_routine_run: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RunEnvelope"];
            };
        };
        responses: never;
    };
    on_routine_failing: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoutineFailingNotice"];
            };
        };
        responses: never;
    };
    on_routine_recovered: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoutineRecoveredNotice"];
            };
        };
        responses: never;
    };
    on_routine_disabled: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoutineDisabledNotice"];
            };
        };
        responses: never;
    };
    on_release_revoked: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReleaseRevokedNotice"];
            };
        };
        responses: never;
    };
    on_workspace_over_budget: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OverBudgetNotice"];
            };
        };
        responses: never;
    };
}

export const routes = {
    acknowledge_obligation: {"method":"POST","path":"/v1/obligations/{sequence}/acknowledge"},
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
    erase_audit_chain: {"method":"DELETE","path":"/v1/deleted-workspaces/{archive}/audit"},
    export_audit_events: {"method":"GET","path":"/v1/audit/export","pageSize":500},
    follow_surface: {"method":"PUT","path":"/v1/surfaces/{route}/follow"},
    get_app: {"method":"GET","path":"/v1/apps/{app}"},
    get_attempt_response: {"method":"GET","path":"/v1/runs/{run_id}/attempts/{number}/response"},
    get_budget: {"method":"GET","path":"/v1/budget"},
    get_claimed_run: {"method":"GET","path":"/v1/callbacks/{run_id}"},
    get_health: {"method":"GET","path":"/health"},
    get_key_name: {"method":"GET","path":"/v1/audit/keys/{key_id}"},
    get_obligation: {"method":"GET","path":"/v1/obligations/{sequence}"},
    get_openapi: {"method":"GET","path":"/openapi.json"},
    get_operation: {"method":"GET","path":"/v1/operations/{operation_id}"},
    get_operation_outcomes: {"method":"GET","path":"/v1/operations/{operation_id}/outcomes"},
    get_own_key: {"method":"GET","path":"/v1/key"},
    get_own_workspace: {"method":"GET","path":"/v1/workspace"},
    get_platform_target: {"method":"GET","path":"/v1/admin/targets/{target_id}"},
    get_release: {"method":"GET","path":"/v1/apps/{app}/releases/{release_id}"},
    get_release_impact: {"method":"GET","path":"/v1/apps/{app}/releases/{release_id}/impact"},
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
    preview_rollback: {"method":"GET","path":"/v1/surfaces/{route}/rollback"},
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
    set_semaphore_limit: {"method":"PATCH","path":"/v1/semaphores/{key}"},
    signal_run: {"method":"POST","path":"/v1/runs/{run_id}/signal"},
    start_operation: {"method":"POST","path":"/v1/operations"},
    stop_operation: {"method":"POST","path":"/v1/operations/{operation_id}/stop"},
    suspend_run: {"method":"POST","path":"/v1/callbacks/{run_id}/suspend"},
    unfollow_surface: {"method":"DELETE","path":"/v1/surfaces/{route}/follow"},
    verify_audit_chain: {"method":"GET","path":"/v1/audit/verify","pageSize":5000},
    verify_release: {"method":"POST","path":"/v1/apps/{app}/releases/{release_id}/verify"},
};
