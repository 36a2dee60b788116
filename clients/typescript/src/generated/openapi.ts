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
            /** @description How many slots may be held at once. */
            limit: number;
            /**
             * @description Seconds until the slot expires, unless it is refreshed. Null for never.
             * @default 300
             */
            ttl?: number | string | null;
        };
        /** AppBody */
        AppBody: {
            /** @description Where its code is kept, or null. It never changes. */
            source?: components["schemas"]["SourceBody"] | null;
            /** @description The template that it was made from, or null. It never changes. */
            template?: components["schemas"]["TemplateBody"] | null;
        };
        /** AppView */
        AppView: {
            /** @description Unique in the workspace. */
            id: string;
            /** @description Where its code is kept, or null. It never changes. */
            source: components["schemas"]["Source"] | null;
            /** @description The template that it was made from, or null. It never changes. */
            template: components["schemas"]["Template"] | null;
            /** @description Who created it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
        };
        /** Artifact */
        Artifact: {
            /** @description `sha256:` and the SHA-256 of the uploaded bytes in lower-case hex. */
            digest: string;
            /** @description The file's type, or `application/vnd.tickwright.manifest+json` for a list of assets. */
            media_type: string;
        };
        /** ArtifactBody */
        ArtifactBody: {
            /** @description `sha256:` and the SHA-256 of the uploaded bytes in lower-case hex. */
            digest: string;
            /** @description The file's type, or `application/vnd.tickwright.manifest+json` for a list of assets. */
            media_type: string;
        };
        /** AttemptView */
        AttemptView: {
            /** @description Its place among the run's attempts, from 1. */
            number: number;
            /**
             * Format: date-time
             * @description When it began.
             */
            started_at: string;
            /** @description When it ended. Null while it goes on. */
            finished_at: string | null;
            /** @description The HTTP status that the target answered. Null if none came, and for an AWS target. */
            status_code: number | null;
            /** @description What went wrong, with secrets masked. Null if nothing did. */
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
            /**
             * @description The AWS service that is sent each run.
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** @description The function, queue, state machine or bus. The workspace's `allowed_targets` must match it. */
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
            /**
             * @description The AWS service that is sent each run.
             * @enum {string}
             */
            type?: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** @description The function, queue, state machine or bus. The workspace's `allowed_targets` must match it. */
            arn?: string;
            /** @description What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself be JSON for any service but SQS. */
            body?: ("envelope" | "input" | "text") | null;
        };
        /** AwsTargetView */
        AwsTargetView: {
            /**
             * @description The AWS service that is sent each run.
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** @description The function, queue, state machine or bus. The workspace's `allowed_targets` must match it. */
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
            /**
             * Format: date-time
             * @description The earliest slot to make a run for.
             */
            from: string | Date;
            /**
             * Format: date-time
             * @description The latest slot to make a run for. No slot up to it may be still to come.
             */
            to: string | Date;
            /** @description The most items to act on in a minute, evenly spaced. Null is as fast as it can. */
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
            /**
             * @description Also cancels a run that has succeeded, and erases its output.
             * @default false
             */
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
            /** @description The routine that it is a run of. */
            routine_id: string;
            /**
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * @description It is open while `queued`, `running` or `retrying`. The others are endings.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /** @description A stable name for why it did not succeed, such as `attempts_exhausted`. Else null. */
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
            /** @description When its first attempt began. Null if it has made none. */
            started_at: string | null;
            /** @description When it ended. Null while it is open. */
            finished_at: string | null;
            /** @description While it is retrying, when it tries again. */
            next_attempt_at: string | null;
            /** @description `time`, `signal`, `resume`, `overlap`, `throttle`, `workspace_limit` or `semaphore:<key>`. Null if it waits for none of these. */
            waiting_for: string | null;
            /** @description The release that it is pinned to. Null without a `surface`, or until it is delivered. */
            release: components["schemas"]["PinnedView"] | null;
            /** @description The id of the run that it repeats. Null unless it is a replay. */
            replay_of: string | null;
            /** @description The id of its latest replay, or null. */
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
            /** @description How often the run has suspended. With `run_id`, it tells a new signal from a repeat. */
            suspensions: number;
            /** @description Whether the run's release may still be used. Null if it has none. */
            release_eligible: boolean | null;
        };
        /** Concurrency */
        Concurrency: {
            /** @description The semaphore's name. Routines and other callers that name it share its permits. */
            key: string;
            /** @description How many permits it has. While any is held, the limit that is stored applies. */
            limit: number;
        };
        /** ConcurrencyBody */
        ConcurrencyBody: {
            /** @description The semaphore's name. Routines and other callers that name it share its permits. */
            key: string;
            /** @description How many permits it has. While any is held, the limit that is stored applies. */
            limit: number;
        };
        /**
         * ConcurrencyPatch
         * @description A JSON merge patch of `ConcurrencyBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        ConcurrencyPatch: {
            /** @description The semaphore's name. Routines and other callers that name it share its permits. */
            key?: string;
            /** @description How many permits it has. While any is held, the limit that is stored applies. */
            limit?: number;
        };
        /** ConfiguredBy */
        ConfiguredBy: {
            /** @description The actor of that edit, which is not verified. */
            actor: string;
            /** @description The scopes that its key had then, even if the key has been revoked since. */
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
            /** @description The id that it had, which a newer workspace may have now. */
            id: string;
            /** @description Opens its audit chain, as `?archive=`. */
            archive: string;
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When it was deleted.
             */
            deleted_at: string;
            /** @description Who deleted it. */
            deleted_by: components["schemas"]["Writer"];
            /** @description When the admin had its audit chain erased, if they did. */
            audit_erased_at: string | null;
        };
        /**
         * DeliveredRequestView
         * @description The webhook request that started a run. It has one of the three forms of body.
         */
        DeliveredRequestView: {
            /** @description The sender's id for the delivery, or null if it gave none. */
            id: string | null;
            /** @description The event that the sender named, or null. */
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
            /** @description The sender's id for the delivery, or null if it gave none. */
            id: string | null;
            /** @description The event that the sender named, or null. */
            event: string | null;
        };
        /**
         * DryRunView
         * @description What a request with `dry_run` would have done.
         */
        DryRunView: {
            /** @description Whether the routine exists already. */
            exists: boolean;
            /** @description The names of the fields that would change. */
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
            /** @description The workspace whose chain it is in, or `DEPLOYMENT`. */
            workspace_id: string;
            /** @description Its place in the chain, from 1 and without gaps. */
            sequence: number;
            /** @description Who was behind it, from `Tickwright-Actor` or the token, or else `key:<id>`. */
            actor: string;
            /** @description What was done, such as `routine.paused`. */
            action: string;
            /** @description The kind of thing that it was done to: the part of `action` before the dot. */
            subject_type: string;
            /** @description The id of that thing. */
            subject_id: string;
            /** @description Facts that depend on `action`, and always the `key_id` that was used. */
            metadata: {
                [key: string]: string | number | boolean;
            };
            /** @description When it happened, in RFC 3339 and exactly as it was hashed. */
            occurred_at: string;
            /** @description The `hash` of the event before. Null for the first. */
            previous_hash: string | null;
            /** @description The SHA-256, in hex, of the other fields as a JSON array: compact, with keys sorted. */
            hash: string;
        };
        /** FailingView */
        FailingView: {
            /** @description The routine's workspace. */
            workspace_id: string;
            /** @description The id of the routine that is failing or disabled. */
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
            /** @description The error of its last run, or else of its first failure. Null if neither has one. */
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
            /** @description The `sequence` of the chain's last event. */
            sequence: number;
            /** @description That event's `hash`. Keep both elsewhere, to find a rewritten chain later. */
            hash: string;
        };
        /** HealthView */
        HealthView: {
            /** @description Always `ok`. It says nothing of storage or of the other functions. */
            status: string;
            /** @description The release of Tickwright that is deployed, such as `0.1.0`. */
            version: string;
        };
        /** HeartbeatView */
        HeartbeatView: {
            /**
             * Format: date-time
             * @description When silence will fail the attempt. Without callbacks, a heartbeat does not move it.
             */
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
            /**
             * @description Sends each run as a signed HTTP request.
             * @constant
             */
            type: "http";
            /** @description An `https` or `http` URL. Readers of the routine see it, so keep secrets in `headers`. */
            url: string;
            /**
             * @description The request's HTTP method. A `GET` has no body.
             * @default POST
             * @enum {string}
             */
            method?: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /** @description Sent with each run, and never shown. Left out, they are kept unless the origin changes. */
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
            /**
             * @description Sends each run as a signed HTTP request.
             * @constant
             */
            type?: "http";
            /** @description An `https` or `http` URL. Readers of the routine see it, so keep secrets in `headers`. */
            url?: string;
            /** @description The request's HTTP method. A `GET` has no body. */
            method?: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            /** @description Sent with each run, and never shown. Left out, they are kept unless the origin changes. */
            headers?: {
                [key: string]: string | null;
            } | null;
            /** @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes. */
            body?: ("envelope" | "input" | "delivery" | "text") | null;
        };
        /** HttpTargetView */
        HttpTargetView: {
            /**
             * @description Sends each run as a signed HTTP request.
             * @constant
             */
            type: "http";
            /** @description An `https` or `http` URL. Readers of the routine see it, so keep secrets in `headers`. */
            url: string;
            /**
             * @description The request's HTTP method. A `GET` has no body.
             * @enum {string}
             */
            method: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /**
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @enum {string}
             */
            body: "envelope" | "input" | "delivery" | "text";
            /** @description The names of the headers that it is sent. Their values are never shown. */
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
            /** @description What it is for, so that people can tell keys apart. */
            name: string;
            /** @description What it may do. A key cannot mint one with a scope that it lacks. */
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
            /** @description Names it in writers and audit events. It is no secret. */
            id: string;
            /** @description What it is for, so that people can tell keys apart. */
            name: string;
            /** @description What it may do. A key cannot mint one with a scope that it lacks. */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
            /** @description Who minted it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was minted.
             */
            created_at: string;
        };
        /** LastRunView */
        LastRunView: {
            /** @description The run's id, for `GET /v1/runs/{run_id}`. */
            id: string;
            /** @description How it ended, such as `succeeded` or `failed`. */
            status: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finished_at: string;
            /** @description If it failed, what went wrong in its last attempt. Otherwise null. */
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
            /** @description How many slots may be held at once. */
            limit: number;
        };
        /** Limits */
        Limits: {
            /**
             * @description The most routines that it may have. Finished ones do not count.
             * @default 1000
             */
            routines: number;
            /**
             * @description The fewest seconds between two slots of a schedule.
             * @default 60
             */
            min_interval: number;
            /** @description The most runs that may be running at once. The rest wait. Null for no limit. */
            concurrency: number | null;
            /**
             * @description The most bytes of artifacts that it may store.
             * @default 10737418240
             */
            artifact_bytes: number;
            /** @description The most runs that may begin in a UTC day. 0 suspends it, and null is no limit. */
            runs_per_day: number | null;
            /**
             * @description The most bytes in one new artifact. The default is also the ceiling.
             * @default 1073741824
             */
            artifact_size: number;
            /**
             * @description The most assets in a new release's manifest. The default is also the ceiling.
             * @default 5000
             */
            release_assets: number;
            /**
             * @description The most bytes in one new release. The default is also the ceiling.
             * @default 2147483648
             */
            release_bytes: number;
        };
        /** LimitsBody */
        LimitsBody: {
            /**
             * @description The most routines that it may have. Finished ones do not count.
             * @default 1000
             */
            routines?: number;
            /**
             * @description The fewest seconds between two slots of a schedule.
             * @default 60
             */
            min_interval?: number | string;
            /** @description The most runs that may be running at once. The rest wait. Null for no limit. */
            concurrency?: number | null;
            /**
             * @description The most bytes of artifacts that it may store.
             * @default 10737418240
             */
            artifact_bytes?: number;
            /** @description The most runs that may begin in a UTC day. 0 suspends it, and null is no limit. */
            runs_per_day?: number | null;
            /**
             * @description The most bytes in one new artifact. The default is also the ceiling.
             * @default 1073741824
             */
            artifact_size?: number;
            /**
             * @description The most assets in a new release's manifest. The default is also the ceiling.
             * @default 5000
             */
            release_assets?: number;
            /**
             * @description The most bytes in one new release. The default is also the ceiling.
             * @default 2147483648
             */
            release_bytes?: number;
        };
        /** LimitsPatch */
        LimitsPatch: {
            /** @description The most routines that it may have. Finished ones do not count. */
            routines?: number | null;
            /** @description The fewest seconds between two slots of a schedule. */
            min_interval?: number | string | null;
            /** @description The most runs that may be running at once. The rest wait. Null for no limit. */
            concurrency?: number | null;
            /** @description The most bytes of artifacts that it may store. */
            artifact_bytes?: number | null;
            /** @description The most runs that may begin in a UTC day. 0 suspends it, and null is no limit. */
            runs_per_day?: number | null;
            /** @description The most bytes in one new artifact. The default is also the ceiling. */
            artifact_size?: number | null;
            /** @description The most assets in a new release's manifest. The default is also the ceiling. */
            release_assets?: number | null;
            /** @description The most bytes in one new release. The default is also the ceiling. */
            release_bytes?: number | null;
        };
        /** NewKeyView */
        NewKeyView: {
            /** @description Names it in writers and audit events. It is no secret. */
            id: string;
            /** @description What it is for, so that people can tell keys apart. */
            name: string;
            /** @description What it may do. A key cannot mint one with a scope that it lacks. */
            scopes: ("routines:read" | "routines:write" | "runs:write" | "semaphores" | "audit:read" | "releases:read" | "releases:write" | "targets:aws" | "workspace:write" | "runs:payloads")[];
            /** @description Who minted it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was minted.
             */
            created_at: string;
            /** @description The bearer token. It is shown once, and is null in a replayed answer. */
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
            /** @description An HTTP target's URL. Null for an AWS target. */
            url: string | null;
            /** @description An HTTP target's method. Null for an AWS target. */
            method: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            /** @description The names of the headers that it is sent. */
            header_names: string[];
            /** @description An AWS target's ARN. Null for an HTTP target. */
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
            /** @description Unique in the deployment. A deleted workspace's can be used again. */
            id: string;
            /** @description The IANA zone of every routine that names none. */
            timezone: string;
            /** @description What the workspace may use. Only the admin key changes them. */
            limits: components["schemas"]["Limits"];
            /** @description Patterns, with `*` and `?`, of the ARNs that its AWS targets may name. */
            allowed_targets: string[];
            /** @description Where its notices are posted, signed as runs are. With null they are only listed. */
            notify_url: string | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels: {
                [key: string]: string;
            };
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance: boolean;
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When its settings or its signing secret last changed.
             */
            updated_at: string;
            /** @description Its first key, with every scope. It is shown once, and is null in a replayed answer. */
            api_key: string | null;
            /** @description Verifies its runs and notices. It is shown once, and is null in a replayed answer. */
            signing_secret: string | null;
        };
        /** NoticeView */
        NoticeView: {
            /** @description Its place in the workspace's feed, from 1. Notices can arrive twice or out of order. */
            sequence: number;
            /**
             * @description What happened. It fixes the shape of `data`.
             * @enum {string}
             */
            type: "routine.failing" | "routine.recovered" | "routine.disabled" | "release.revoked" | "workspace.over_budget";
            /**
             * Format: date-time
             * @description When it happened, and not when this attempt was sent.
             */
            timestamp: string;
            /** @description What it is about. The document's `webhooks` give its shape for each `type`. */
            data: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /**
             * @description How far posting it to `notify_url` has got. It is `nowhere` if there was no URL.
             * @enum {string}
             */
            sending: "nowhere" | "pending" | "delivered" | "expired";
            /** @description Why the last attempt to post it failed, or null. */
            error: string | null;
        };
        /**
         * ObligationView
         * @description To a follower, `routes`, `state`, `counts` and `acknowledged_at` cover only its own part.
         */
        ObligationView: {
            /** @description The `sequence` of the revocation, which also numbers the recall. */
            sequence: number;
            /** @description The `id` of the revocation. */
            transition: string;
            /** @description The publisher. To a follower, its own id. */
            workspace_id: string;
            /** @description The id of the release's app, in its publisher's workspace. */
            app: string;
            /** @description The id of the release that was revoked. */
            release: string;
            /** @description What the publisher gave as its reason. */
            reason: string;
            /** @description The surfaces that ever selected the release. */
            routes: string[];
            /**
             * @description It is `acknowledged` once every follower has been found and has an outcome.
             * @enum {string}
             */
            state: "pending" | "acknowledged";
            /** @description Whether every follower has been found, so that `counts.recipients` is final. */
            enumerated: boolean;
            /** @description The followers, by outcome. */
            counts: components["schemas"]["RecipientCounts"];
            /**
             * Format: date-time
             * @description When the release was revoked.
             */
            created_at: string;
            /** @description When it became `acknowledged`. Null while it is pending. */
            acknowledged_at: string | null;
            /** @description The follower's own outcome, once it has one. Null to the publisher. */
            outcome: ("applied" | "no-op" | "expired") | null;
            /** @description For a follower that confirms recalls itself, when its part expires. Else null. */
            acknowledge_by: string | null;
            /** @description How many of the follower's runs were cancelled. Null to the publisher. */
            cancelled_runs: number | null;
        };
        /** OperationBody */
        OperationBody: {
            /**
             * @description `replay` and `cancel` act on runs, and `pause` and `resume` on routines.
             * @enum {string}
             */
            action: "replay" | "cancel" | "pause" | "resume";
            /** @description A `RunFilter`, or for pause and resume a `RoutineFilter`. `{}` selects everything. */
            filter: components["schemas"]["RunFilter"] | components["schemas"]["RoutineFilter"];
            /** @description The most items to act on in a minute, evenly spaced. Null is as fast as it can. */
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
        /**
         * OperationView
         * @description Work on many runs or routines, which goes on in the background.
         */
        OperationView: {
            /** @description Names it in `/v1/operations/{operation_id}`. */
            id: string;
            /** @description What it does to each run, routine or slot. */
            action: ("replay" | "cancel" | "pause" | "resume") | "backfill";
            /**
             * @description It is also `finished` once it has been stopped.
             * @enum {string}
             */
            status: "running" | "finished";
            /** @description How many items it has changed, or made a run for. */
            done: number;
            /** @description How many items matched but needed no change. */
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
            /** @description The filter that it was started with. For a backfill, `routine_id`, `from` and `to`. */
            filter: {
                [key: string]: unknown;
            };
            /** @description The most items to act on in a minute, evenly spaced. Null is as fast as it can. */
            per_minute: number | null;
            /** @description The id of the routine whose full queue holds it up, or null. */
            waiting_for_routine: string | null;
            /** @description Who stopped it early. Null if nobody did. */
            stopped_by: components["schemas"]["Writer"] | null;
            /** @description Who started it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was started.
             */
            created_at: string;
            /** @description When it ended or was stopped. Null while it is running. */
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
            /** @description The IANA zone of every routine that names none. */
            timezone?: string | null;
            /** @description Where its notices are posted, signed as runs are. With null they are only listed. */
            notify_url?: string | null;
        };
        /** Page[AppView] */
        Page_AppView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["AppView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[DeletedWorkspaceView] */
        Page_DeletedWorkspaceView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["DeletedWorkspaceView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[EventView] */
        Page_EventView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["EventView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[FailingView] */
        Page_FailingView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["FailingView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[HolidayCountry] */
        Page_HolidayCountry_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["HolidayCountry"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[KeyView] */
        Page_KeyView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["KeyView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[NoticeView] */
        Page_NoticeView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["NoticeView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[ObligationView] */
        Page_ObligationView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["ObligationView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[OperationView] */
        Page_OperationView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["OperationView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[PlatformTargetNameView] */
        Page_PlatformTargetNameView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["PlatformTargetNameView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[PlatformTargetView] */
        Page_PlatformTargetView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["PlatformTargetView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[RecipientView] */
        Page_RecipientView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["RecipientView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[ReleaseView] */
        Page_ReleaseView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["tickwright__releases__views__ReleaseView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[RoutineView] */
        Page_RoutineView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["RoutineView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[RunView] */
        Page_RunView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["RunView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[SemaphoreSummaryView] */
        Page_SemaphoreSummaryView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["SemaphoreSummaryView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[StepView] */
        Page_StepView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["StepView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[SurfaceView] */
        Page_SurfaceView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["SurfaceView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[TransitionView] */
        Page_TransitionView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["TransitionView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[Union[SavedHttpTargetView, SavedAwsTargetView]] */
        Page_Union_SavedHttpTargetView__SavedAwsTargetView__: {
            /** @description This page's part of the list. */
            items: (components["schemas"]["SavedHttpTargetView"] | components["schemas"]["SavedAwsTargetView"])[];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[UsageView] */
        Page_UsageView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["UsageView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /** Page[WorkspaceView] */
        Page_WorkspaceView_: {
            /** @description This page's part of the list. */
            items: components["schemas"]["WorkspaceView"][];
            /** @description The `cursor` of the next page. A page can be short or empty: only null ends a list. */
            next_cursor: string | null;
        };
        /**
         * PinnedView
         * @description The release that a run took at its first delivery, and keeps over retries.
         */
        PinnedView: {
            /** @description The id of the release's app, in its publisher's workspace. */
            app: string;
            /** @description The release's id within that app. */
            id: string;
            /** @description The surface that selected it. */
            route: string;
            /** @description The `sequence` of the promotion or rollback that selected it. */
            sequence: number;
            /** @description `sha256:` and the hex digest of its artifact, by which to check a download. */
            digest: string;
            /** @description The artifact's media type, which tells a manifest from a single file. */
            media_type: string;
        };
        /** PlatformAwsTargetBody */
        PlatformAwsTargetBody: {
            /**
             * @description Sends each run as a signed HTTP request.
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
             * @description Sends each run as a signed HTTP request.
             * @constant
             */
            type: "http";
            /** @description Where runs are sent. It may be a private address. */
            url: string;
            /**
             * @description The request's HTTP method. It cannot be `GET`, which has no body.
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
            /** @description An HTTP target's URL. Null for an AWS target. */
            url: string | null;
            /** @description An HTTP target's method. Null for an AWS target. */
            method: ("POST" | "PUT" | "PATCH" | "DELETE" | "GET") | null;
            /** @description The names of the headers that it is sent. */
            header_names: string[];
            /** @description An AWS target's ARN. Null for an HTTP target. */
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
            /** @description Cron, an interval, an RFC 5545 rule or a one-off time. */
            schedule: string;
            /** @description The IANA zone to read it in. By default the token's, the workspace's or else UTC. */
            timezone?: string | null;
            /** @description Only later times are given. By default it is now. */
            after?: (string | Date) | null;
            /**
             * @description The most times to give.
             * @default 5
             */
            count?: number;
            /** @description Days without a slot, for cron or a daily or longer rule. Null for none. */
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
            /** @description The next times, earliest first. There are fewer than `count` if the schedule ends. */
            times: string[];
            /** @description The schedule in English words. */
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
            /** @description The id of a verified release of the surface's app. */
            release: string;
            /** @description Refuses the change unless this is the surface's `sequence`, or 0 if it has none yet. */
            expected_sequence?: number | null;
        };
        /** ReceiptBody */
        ReceiptBody: {
            /**
             * @description `succeeded` and `skipped` end the run. `failed` fails the attempt, which may be retried.
             * @enum {string}
             */
            status: "succeeded" | "failed" | "skipped";
            /** @description A text for people. With `failed`, its start is also the attempt's `error`. */
            summary?: string | null;
            /** @description Up to 16 KiB of JSON. It is kept with `succeeded` and `remember`. */
            output?: unknown;
        };
        /** ReceiptView */
        ReceiptView: {
            /** @description `succeeded`, `failed`, `skipped` or `cancelled`. */
            status: string;
            /** @description What the target said of it, or null. */
            summary: string | null;
        };
        /** RecipientCounts */
        RecipientCounts: {
            /** @description The followers found so far. The other counts add up to this. */
            recipients: number;
            /** @description Those that have no outcome yet. */
            pending: number;
            /** @description Those whose runs were cancelled or who were told, or that confirmed so. */
            applied: number;
            /** @description Those that had nothing to stop, or were deleted. */
            no_op: number;
            /** @description Those that did not take the notice, or did not confirm, within 72 hours. */
            expired: number;
        };
        /** RecipientView */
        RecipientView: {
            /** @description The follower that the recall reaches. */
            workspace_id: string;
            /** @description Its outcome, or `pending` until it has one. */
            state: "pending" | ("applied" | "no-op" | "expired");
            /** @description The surfaces through which the recall reaches it. */
            routes: string[];
            /** @description How many of its runs were cancelled for being pinned to the release. */
            cancelled_runs: number;
            /** @description When it got its outcome. Null while it is pending. */
            settled_at: string | null;
            /** @description For a follower that confirms recalls itself, when its part expires. Else null. */
            acknowledge_by: string | null;
        };
        /** RefreshBody */
        RefreshBody: {
            /**
             * @description Seconds from now until the slot expires. Null for never.
             * @default 300
             */
            ttl?: number | string | null;
        };
        /** ReleaseBody */
        ReleaseBody: {
            /** @description Its one file, or the manifest that lists its assets. */
            artifact: components["schemas"]["ArtifactBody"];
            /** @description The commit that it was built from, as its publisher says. Null if none is given. */
            source_revision?: string | null;
            /** @description The `sha256:` digest of that commit's tree. Null if none is given. */
            source_tree_digest?: string | null;
            /** @description The `sha256:` digest of the recipe that built it. Null if none is given. */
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
            /** @description The surfaces through which the recall reaches this workspace. */
            routes: string[];
            /** @description What the publisher gave as its reason. */
            reason: string;
            /** @description The id of the revocation among the app's transitions. */
            transition: string;
            /** @description The recall's number, as in `/v1/obligations/{sequence}`. */
            sequence: number;
            /** @description How many of this workspace's runs were cancelled for being pinned to the release. */
            cancelled_runs: number;
            /**
             * Format: date-time
             * @description Only for a follower that confirms recalls itself: when its time to do so ends.
             */
            acknowledge_by?: string;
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
            /** @description The name that its holder gave it, or the id of the run that holds it. */
            slot: string;
            /** @description When it expires. Null if it lasts until it is given back. */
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
            /** @description The id that its host knows it by. */
            provider_id: string;
            /** @description The address to clone it from, without credentials. */
            remote: string;
            /** @description The branch that a clone checks out. */
            default_branch: string;
            /** @description The name of the recorded repository that it was made from, or null. */
            parent?: string | null;
            /** @description Its first credential. It is stored sealed, and erased when it is confirmed. */
            initial_token: string;
        };
        /** RepositoryView */
        RepositoryView: {
            /** @description Unique in the deployment. */
            name: string;
            /** @description The id that its host knows it by. */
            provider_id: string;
            /** @description The address to clone it from, without credentials. */
            remote: string;
            /** @description The branch that a clone checks out. */
            default_branch: string;
            /** @description The name of the recorded repository that it was made from, or null. */
            parent: string | null;
            /**
             * @description It is `pending` until its set-up is confirmed.
             * @enum {string}
             */
            state: "pending" | "confirmed";
            /** @description Its first credential. Null once it is confirmed, and in a replayed answer. */
            initial_token: string | null;
            /** @description Who recorded it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was recorded.
             */
            created_at: string;
            /** @description When it was confirmed. Null while it is pending. */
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
            /** @description The slots that were held until now. */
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
        /**
         * Retry
         * @description How failed attempts are repeated. The defaults go on for about a day.
         */
        Retry: {
            /**
             * @description The most attempts that a run makes, the first included.
             * @default 30
             */
            attempts: number;
            /**
             * @description Seconds before the first retry. Each later wait is about four times the last.
             * @default 10
             */
            backoff: number;
            /**
             * @description The longest wait, in seconds. By default an hour, or `backoff` if that is longer.
             * @default 3600
             */
            max_backoff: number;
        };
        /** RetryBody */
        RetryBody: {
            /**
             * @description The most attempts that a run makes, the first included.
             * @default 30
             */
            attempts?: number;
            /**
             * @description Seconds before the first retry. Each later wait is about four times the last.
             * @default 10
             */
            backoff?: number | string;
            /** @description The longest wait, in seconds. By default an hour, or `backoff` if that is longer. */
            max_backoff?: number | string | null;
        };
        /**
         * RetryPatch
         * @description A JSON merge patch of `RetryBody`. What is left out stays, objects merge, and null removes a value or restores its default.
         */
        RetryPatch: {
            /** @description The most attempts that a run makes, the first included. */
            attempts?: number | null;
            /** @description Seconds before the first retry. Each later wait is about four times the last. */
            backoff?: number | string | null;
            /** @description The longest wait, in seconds. By default an hour, or `backoff` if that is longer. */
            max_backoff?: number | string | null;
        };
        /** RevocationBody */
        RevocationBody: {
            /** @description It goes to every follower and is kept for ever, so keep personal data out of it. */
            reason: string;
            /**
             * @description If true, a release that is revoked is 409 `already_revoked`.
             * @default false
             */
            once?: boolean;
        };
        /** RollbackBody */
        RollbackBody: {
            /** @description An unrevoked release that it selected before. By default it steps back one promotion. */
            release?: string | null;
            /** @description Refuses the change unless this is the surface's `sequence`, or 0 if it has none yet. */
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
            /** @description The new secret, if the sender issues it. By default one is minted and shown once. */
            secret?: string | null;
            /**
             * @description For how many seconds the old secret still passes. At most 30 days.
             * @default 0
             */
            grace?: number | string;
        };
        /** RotationBody */
        RotationBody: {
            /** @description The new secret, as `whsec_` and 16 to 128 bytes in base64. By default one is made. */
            secret?: string | null;
            /**
             * @description For how many seconds the old secret signs too. At most 30 days.
             * @default 86400
             */
            grace?: number | string;
        };
        /** RotationView */
        RotationView: {
            /** @description Unique in the deployment. A deleted workspace's can be used again. */
            id: string;
            /** @description The IANA zone of every routine that names none. */
            timezone: string;
            /** @description What the workspace may use. Only the admin key changes them. */
            limits: components["schemas"]["Limits"];
            /** @description Patterns, with `*` and `?`, of the ARNs that its AWS targets may name. */
            allowed_targets: string[];
            /** @description Where its notices are posted, signed as runs are. With null they are only listed. */
            notify_url: string | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels: {
                [key: string]: string;
            };
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance: boolean;
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When its settings or its signing secret last changed.
             */
            updated_at: string;
            /** @description The new secret. It is shown once, and is null in a replayed answer. */
            signing_secret: string | null;
            /**
             * Format: date-time
             * @description When the old secret stops signing.
             */
            previous_secret_expires_at: string;
        };
        /**
         * RoutineBody
         * @description What to run, and when. With neither `schedule` nor `webhook`, it runs only on request.
         */
        RoutineBody: {
            /** @description Unique in the workspace. POST generates one by default. Elsewhere it must match the path. */
            id?: string | null;
            /** @description What people see it as. By default it is the id. */
            name?: string | null;
            /** @description Whose it is, such as `user:42`. It is given at creation, and never changes. */
            owner?: string | null;
            /**
             * @description Names and values of your own, which filter lists and are sent with each run.
             * @default {}
             */
            labels?: {
                [key: string]: string;
            };
            /** @description Cron, an interval, an RFC 5545 rule or a one-off time. Null if it has no schedule. */
            schedule?: string | null;
            /** @description Gives it a URL whose deliveries start runs, instead of a schedule. `{}` is enough. */
            webhook?: components["schemas"]["WebhookBody"] | null;
            /** @description The IANA zone of its schedule, such as `Europe/Berlin`. Null follows the workspace's. */
            timezone?: string | null;
            /** @description Where its runs are sent: a URL, an AWS resource, or a saved target's `ref`. */
            target: components["schemas"]["HttpTargetBody"] | components["schemas"]["AwsTargetBody"] | components["schemas"]["TargetRefBody"];
            /**
             * @description Nothing in `input` is expanded, or refused as a template.
             * @default false
             */
            literal_input?: boolean;
            /** @description Any JSON, sent with each run. Templates such as `{{ run.date }}` expand in its strings. */
            input?: unknown;
            /** @description Stops its slots and deliveries. Left out or null, it stays as it is, at first false. */
            paused?: boolean | null;
            /** @description What a run does that finds another open. By default `skip` with a schedule, else `allow`. */
            overlap?: ("allow" | "skip" | "queue" | "replace" | "signal") | null;
            /**
             * @description Which of several overdue slots run: `once` the newest, `all` the newest 100, and `skip` the newest if it is at most 5 minutes late.
             * @default once
             * @enum {string}
             */
            missed?: "once" | "all" | "skip";
            /** @description Each slot fires later by one fixed offset below this many seconds. Null for none. */
            jitter?: number | string | null;
            /** @description No slot is earlier, and intervals and rules count from it. Null for no bound. */
            starts_at?: (string | Date) | null;
            /** @description No slot is later, though jitter can carry a run past it. Null for no bound. */
            ends_at?: (string | Date) | null;
            /** @description Days without a slot, for cron or a daily or longer rule. Null for none. */
            days_off?: components["schemas"]["DaysOffBody"] | null;
            /** @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again. Null for no limit. */
            max_runs?: number | null;
            /** @description Seconds for the whole request: 30 by default, and at most 300. With callbacks it is the longest silence, by default an hour. */
            timeout?: number | string | null;
            /**
             * @description How often a run is attempted, and how long it waits in between.
             * @default {
             *       "attempts": 30,
             *       "backoff": 10,
             *       "max_backoff": null
             *     }
             */
            retry?: components["schemas"]["RetryBody"];
            /**
             * @description Whether the target's `response` ends a run, or a later `callback` to `complete`.
             * @default response
             * @enum {string}
             */
            completion?: "response" | "callback";
            /**
             * @description If the service crashes during an attempt, `redeliver` sends it again. `fail` fails the run instead.
             * @default redeliver
             * @enum {string}
             */
            on_crash?: "redeliver" | "fail";
            /** @description A run holds a permit of this semaphore while it is running. Null for no limit. */
            concurrency?: components["schemas"]["ConcurrencyBody"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle?: components["schemas"]["ThrottleBody"] | null;
            /** @description The route of the surface whose release each run is pinned to. Null for none. */
            surface?: string | null;
            /** @description This many failed runs in a row disable the routine. Null for never. */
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
        /**
         * RoutineFilter
         * @description Routines must match all that is given.
         */
        RoutineFilter: {
            /** @description Only routines with this status. */
            status?: ("active" | "paused" | "disabled" | "finished") | null;
            /** @description Only routines that are started in this way. */
            kind?: ("schedule" | "webhook" | "manual") | null;
            /** @description Only routines with this label, written `name:value`. */
            label?: string | null;
            /** @description Literal text in the name or target, in any case. */
            q?: string | null;
            /** @description As `q`, but the text may also be in the id or in a label, written `name:value`. */
            search?: string | null;
            /** @description Whether it is failing or disabled. */
            failing?: boolean | null;
            /** @description Only this owner's routines. */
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
            /** @description Unique in the workspace. POST generates one by default. Elsewhere it must match the path. */
            id?: string | null;
            /** @description What people see it as. By default it is the id. */
            name?: string | null;
            /** @description Whose it is, such as `user:42`. It is given at creation, and never changes. */
            owner?: string | null;
            /** @description Names and values of your own, which filter lists and are sent with each run. */
            labels?: {
                [key: string]: string | null;
            } | null;
            /** @description Cron, an interval, an RFC 5545 rule or a one-off time. Null if it has no schedule. */
            schedule?: string | null;
            /** @description Gives it a URL whose deliveries start runs, instead of a schedule. `{}` is enough. */
            webhook?: components["schemas"]["WebhookPatch"] | null;
            /** @description The IANA zone of its schedule, such as `Europe/Berlin`. Null follows the workspace's. */
            timezone?: string | null;
            /** @description Where its runs are sent: a URL, an AWS resource, or a saved target's `ref`. */
            target?: components["schemas"]["HttpTargetPatch"] | components["schemas"]["AwsTargetPatch"] | components["schemas"]["TargetRefPatch"];
            /** @description Nothing in `input` is expanded, or refused as a template. */
            literal_input?: boolean | null;
            /** @description Any JSON, sent with each run. Templates such as `{{ run.date }}` expand in its strings. */
            input?: unknown;
            /** @description Stops its slots and deliveries. Left out or null, it stays as it is, at first false. */
            paused?: boolean | null;
            /** @description What a run does that finds another open. By default `skip` with a schedule, else `allow`. */
            overlap?: ("allow" | "skip" | "queue" | "replace" | "signal") | null;
            /** @description Which of several overdue slots run: `once` the newest, `all` the newest 100, and `skip` the newest if it is at most 5 minutes late. */
            missed?: ("once" | "all" | "skip") | null;
            /** @description Each slot fires later by one fixed offset below this many seconds. Null for none. */
            jitter?: number | string | null;
            /** @description No slot is earlier, and intervals and rules count from it. Null for no bound. */
            starts_at?: (string | Date) | null;
            /** @description No slot is later, though jitter can carry a run past it. Null for no bound. */
            ends_at?: (string | Date) | null;
            /** @description Days without a slot, for cron or a daily or longer rule. Null for none. */
            days_off?: components["schemas"]["DaysOffPatch"] | null;
            /** @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again. Null for no limit. */
            max_runs?: number | null;
            /** @description Seconds for the whole request: 30 by default, and at most 300. With callbacks it is the longest silence, by default an hour. */
            timeout?: number | string | null;
            /** @description How often a run is attempted, and how long it waits in between. */
            retry?: components["schemas"]["RetryPatch"] | null;
            /** @description Whether the target's `response` ends a run, or a later `callback` to `complete`. */
            completion?: ("response" | "callback") | null;
            /** @description If the service crashes during an attempt, `redeliver` sends it again. `fail` fails the run instead. */
            on_crash?: ("redeliver" | "fail") | null;
            /** @description A run holds a permit of this semaphore while it is running. Null for no limit. */
            concurrency?: components["schemas"]["ConcurrencyPatch"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle?: components["schemas"]["ThrottlePatch"] | null;
            /** @description The route of the surface whose release each run is pinned to. Null for none. */
            surface?: string | null;
            /** @description This many failed runs in a row disable the routine. Null for never. */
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
        /**
         * RoutineView
         * @description A routine's settings and state. It can be sent back in a PUT as it is.
         */
        RoutineView: {
            /** @description Unique in the workspace. It was given or generated at creation. */
            id: string;
            /** @description What people see it as. By default it is the id. */
            name: string;
            /** @description Whose it is, such as `user:42`. It is given at creation, and never changes. */
            owner: string | null;
            /** @description Names and values of your own, which filter lists and are sent with each run. */
            labels: {
                [key: string]: string;
            };
            /**
             * @description What starts its runs. `manual` has neither a schedule nor a webhook.
             * @enum {string}
             */
            kind: "schedule" | "webhook" | "manual";
            /** @description Cron, an interval, an RFC 5545 rule or a one-off time. Null if it has no schedule. */
            schedule: string | null;
            /** @description The schedule in English words. Null if it has none. */
            schedule_description: string | null;
            /** @description What is valid in the schedule, but is often a mistake. */
            warnings: string[];
            /** @description Its URL, settings and counts. Null if it has no webhook. */
            webhook: components["schemas"]["WebhookView"] | null;
            /** @description The IANA zone of its schedule, such as `Europe/Berlin`. Null follows the workspace's. */
            timezone: string | null;
            /** @description The zone in force: `timezone`, or else the workspace's. */
            effective_timezone: string;
            /** @description Where its runs are sent: a URL, an AWS resource, or a saved target's `ref`. */
            target: components["schemas"]["HttpTargetView"] | components["schemas"]["AwsTargetView"] | components["schemas"]["TargetRefView"];
            /** @description Any JSON, sent with each run. Templates such as `{{ run.date }}` expand in its strings. */
            input: unknown;
            /** @description Nothing in `input` is expanded, or refused as a template. */
            literal_input: boolean;
            /** @description Whether it is paused. Its open runs go on, and it can still be run by hand. */
            paused: boolean;
            /**
             * @description What a run does that finds another open. By default `skip` with a schedule, else `allow`.
             * @enum {string}
             */
            overlap: "allow" | "skip" | "queue" | "replace" | "signal";
            /** @description False if `overlap` is the default, under which a one-off waits its turn. */
            overlap_chosen: boolean;
            /**
             * @description Which of several overdue slots run: `once` the newest, `all` the newest 100, and `skip` the newest if it is at most 5 minutes late.
             * @enum {string}
             */
            missed: "once" | "all" | "skip";
            /** @description Each slot fires later by one fixed offset below this many seconds. Null for none. */
            jitter: number | null;
            /** @description No slot is earlier, and intervals and rules count from it. Null for no bound. */
            starts_at: string | null;
            /** @description No slot is later, though jitter can carry a run past it. Null for no bound. */
            ends_at: string | null;
            /** @description Where an interval, or a rule without `DTSTART`, counts from. Give it as `starts_at` to preview the routine. */
            counts_from: string | null;
            /** @description Days without a slot, for cron or a daily or longer rule. Null for none. */
            days_off: components["schemas"]["DaysOffView"] | null;
            /** @description Finishes the routine once this many of its slots have become runs that were not skipped. Changing it starts the count again. Null for no limit. */
            max_runs: number | null;
            /** @description What is left of `max_runs`. Null without that. */
            runs_left: number | null;
            /** @description Seconds for the whole request: 30 by default, and at most 300. With callbacks it is the longest silence, by default an hour. */
            timeout: number;
            /** @description How often a run is attempted, and how long it waits in between. */
            retry: components["schemas"]["Retry"];
            /**
             * @description Whether the target's `response` ends a run, or a later `callback` to `complete`.
             * @enum {string}
             */
            completion: "response" | "callback";
            /**
             * @description If the service crashes during an attempt, `redeliver` sends it again. `fail` fails the run instead.
             * @enum {string}
             */
            on_crash: "redeliver" | "fail";
            /** @description A run holds a permit of this semaphore while it is running. Null for no limit. */
            concurrency: components["schemas"]["Concurrency"] | null;
            /** @description Limits how often attempts start. The rest wait, oldest first, and spend no attempt. */
            throttle: components["schemas"]["ThrottleView"] | null;
            /** @description The route of the surface whose release each run is pinned to. Null for none. */
            surface: string | null;
            /** @description This many failed runs in a row disable the routine. Null for never. */
            disable_after: number | null;
            /**
             * @description Which attempts' responses are kept. They expire with the run.
             * @enum {string}
             */
            keep_responses: "all" | "failed" | "none";
            /** @description Keeps a succeeded run's `output`, and gives it to later runs as `previous`. */
            remember: boolean;
            /** @description Counts its changes, from 1. It is also the `ETag`. */
            revision: number;
            /** @description For `If-Match`. No routine with this id has it twice. */
            version: string;
            /**
             * @description A `disabled` routine was stopped by failures, and a `finished` one has no slot left.
             * @enum {string}
             */
            status: "active" | "paused" | "disabled" | "finished";
            /** @description Why it is disabled, such as `target_gone` or `too_many_failures`. Else null. */
            disabled_reason: string | null;
            /** @description A run failed, or failed three attempts, since the last success. */
            failing: boolean;
            /** @description When its next slot fires, jitter included. Null if none is pending. */
            next_run_at: string | null;
            /** @description The run that ended last, passing over skipped slots. Null if there is none. */
            last_run: components["schemas"]["LastRunView"] | null;
            /** @description When its latest run made its first attempt. It may trail by a minute. */
            last_started_at: string | null;
            /** @description Who created it. */
            created_by: components["schemas"]["Writer"];
            /** @description Who changed it last. */
            updated_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When it was last changed.
             */
            updated_at: string;
        };
        /** RunBody */
        RunBody: {
            /** @description Replaces the routine's for this run. Its templates expand, unless `literal_input` is set. */
            input?: unknown;
            /** @description The run's `scheduled_at`, which may not be in the future. By default it is now. */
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
            /** @description The routine that it is a run of. */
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
            /** @description The id of the run that it repeats. Null unless it is a replay. */
            replay_of: string | null;
            /** @description The IANA zone of the routine, or else of its workspace. */
            timezone: string;
            /** @description The routine's owner, or null if it has none. */
            owner: string | null;
            /** @description The run's own input, or else the routine's, with any templates expanded. */
            input: unknown;
            /** @description What woke the run from its last suspension, or null. */
            signal: components["schemas"]["SignalView"] | null;
            /** @description How often the run has suspended. With `run_id`, it tells a new signal from a repeat. */
            suspensions: number;
            /** @description The routine's labels, in the revision that the run follows. */
            labels: {
                [key: string]: string;
            };
            /** @description Who made the revision that the run follows. Do not authorise on it. */
            configured_by: components["schemas"]["ConfiguredBy"];
            /** @description The release that it is pinned to. Null without a `surface`, or until it is delivered. */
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
            /** @description The routine that it is a run of. */
            routine_id: string;
            /**
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * @description It is open while `queued`, `running` or `retrying`. The others are endings.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /** @description A stable name for why it did not succeed, such as `attempts_exhausted`. Else null. */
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
            /** @description When its first attempt began. Null if it has made none. */
            started_at: string | null;
            /** @description When it ended. Null while it is open. */
            finished_at: string | null;
            /** @description While it is retrying, when it tries again. */
            next_attempt_at: string | null;
            /** @description `time`, `signal`, `resume`, `overlap`, `throttle`, `workspace_limit` or `semaphore:<key>`. Null if it waits for none of these. */
            waiting_for: string | null;
            /** @description The release that it is pinned to. Null without a `surface`, or until it is delivered. */
            release: components["schemas"]["PinnedView"] | null;
            /** @description The id of the run that it repeats. Null unless it is a replay. */
            replay_of: string | null;
            /** @description The id of its latest replay, or null. */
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
            /** @description Only this routine's runs. */
            routine_id?: string | null;
            /** @description Only the runs of this owner's routines. */
            owner?: string | null;
            /** @description Only runs with this status. */
            status?: ("queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled") | null;
            /** @description Only runs with this `reason`, such as `attempts_exhausted`. */
            reason?: string | null;
            /** @description Only runs whose routine now has this label, written `name:value`. */
            label?: string | null;
            /** @description Only runs that are pinned to a release with this id. */
            release?: string | null;
            /** @description Only runs that have been replayed, or with false those that have not. */
            replayed?: boolean | null;
            /** @description The earliest `created_at`, which is included. */
            from?: (string | Date) | null;
            /** @description The latest `created_at`, which is included. */
            to?: (string | Date) | null;
            /** @description The earliest `finished_at`, which is included. */
            finished_from?: (string | Date) | null;
            /** @description The latest `finished_at`, which is included. */
            finished_to?: (string | Date) | null;
        };
        /** RunView */
        RunView: {
            /** @description The run's id, which is the same in every attempt. */
            id: string;
            /** @description The routine that it is a run of. */
            routine_id: string;
            /**
             * @description What started it.
             * @enum {string}
             */
            trigger: "schedule" | "webhook" | "manual" | "backfill" | "replay" | "enqueued";
            /**
             * @description It is open while `queued`, `running` or `retrying`. The others are endings.
             * @enum {string}
             */
            status: "queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled";
            /** @description A stable name for why it did not succeed, such as `attempts_exhausted`. Else null. */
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
            /** @description When its first attempt began. Null if it has made none. */
            started_at: string | null;
            /** @description When it ended. Null while it is open. */
            finished_at: string | null;
            /** @description While it is retrying, when it tries again. */
            next_attempt_at: string | null;
            /** @description `time`, `signal`, `resume`, `overlap`, `throttle`, `workspace_limit` or `semaphore:<key>`. Null if it waits for none of these. */
            waiting_for: string | null;
            /** @description The release that it is pinned to. Null without a `surface`, or until it is delivered. */
            release: components["schemas"]["PinnedView"] | null;
            /** @description The id of the run that it repeats. Null unless it is a replay. */
            replay_of: string | null;
            /** @description The id of its latest replay, or null. */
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
            /** @description What a routine gives as its target's `ref`. */
            id: string;
            /**
             * Format: date-time
             * @description When it was first saved.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When it was last changed.
             */
            updated_at: string;
            /** @description Who made that change. */
            updated_by: components["schemas"]["Writer"];
            /**
             * @description The AWS service that is sent each run.
             * @enum {string}
             */
            type: "lambda" | "sqs" | "stepfunctions" | "eventbridge";
            /** @description The function, queue, state machine or bus. The workspace's `allowed_targets` must match it. */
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
            /** @description What a routine gives as its target's `ref`. */
            id: string;
            /**
             * Format: date-time
             * @description When it was first saved.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When it was last changed.
             */
            updated_at: string;
            /** @description Who made that change. */
            updated_by: components["schemas"]["Writer"];
            /**
             * @description Sends each run as a signed HTTP request.
             * @constant
             */
            type: "http";
            /** @description An `https` or `http` URL. Readers of the routine see it, so keep secrets in `headers`. */
            url: string;
            /**
             * @description The request's HTTP method. A `GET` has no body.
             * @enum {string}
             */
            method: "POST" | "PUT" | "PATCH" | "DELETE" | "GET";
            /**
             * @description What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes.
             * @enum {string}
             */
            body: "envelope" | "input" | "delivery" | "text";
            /** @description The names of the headers that it is sent. Their values are never shown. */
            header_names: string[];
        };
        /** SavedTargetBody */
        SavedTargetBody: components["schemas"]["HttpTargetBody"] | components["schemas"]["AwsTargetBody"];
        /** SeedBody */
        SeedBody: {
            /** @description The id by which apps name this template, as `template.app`. */
            platform_app: string;
            /** @description The commit that the template was seeded from. */
            source_revision: string;
            /** @description The `sha256:` digest of that commit's tree. */
            source_tree_digest: string;
            /** @description How it is built, as any JSON of up to 64 KiB. */
            recipe: components["schemas"]["JsonValue"];
            /** @description The `sha256:` digest of the recipe's compact, key-sorted JSON in UTF-8. */
            build_recipe_digest: string;
        };
        /** SeedView */
        SeedView: {
            /** @description The name of the template's repository. */
            repository: string;
            /** @description The revision by which apps name it, as `template.revision`. */
            revision: string;
            /** @description The id by which apps name this template, as `template.app`. */
            platform_app: string;
            /** @description The commit that the template was seeded from. */
            source_revision: string;
            /** @description The `sha256:` digest of that commit's tree. */
            source_tree_digest: string;
            /** @description How it is built, as any JSON of up to 64 KiB. */
            recipe: components["schemas"]["JsonValue"];
            /** @description The `sha256:` digest of the recipe's compact, key-sorted JSON in UTF-8. */
            build_recipe_digest: string;
            /** @description Who recorded it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was recorded.
             */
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
            /** @description The semaphore's name, as in a routine's `concurrency.key`. */
            key: string;
            /** @description How many slots may be held at once. */
            limit: number;
            /** @description How many runs wait for a slot. */
            waiting: number;
        };
        /** SemaphoreView */
        SemaphoreView: {
            /** @description The semaphore's name, as in a routine's `concurrency.key`. */
            key: string;
            /** @description How many slots may be held at once. */
            limit: number;
            /** @description How many runs wait for a slot. */
            waiting: number;
            /** @description Those that are held now, oldest first. */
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
            /** @description The name that its holder gave it, or the id of the run that holds it. */
            slot: string;
            /** @description When it expires. Null if it lasts until it is given back. */
            expires_at: string | null;
            /** @description Higher for each slot that is taken, so a resource can refuse a holder that was overtaken. */
            fence: number;
        };
        /** Source */
        Source: {
            /**
             * @description Where the code is hosted. `artifacts` needs a `template` that has a seed receipt.
             * @enum {string}
             */
            provider: "github" | "artifacts";
            /** @description The repository's name at that provider. */
            repository: string;
            /** @description The branch that releases are built from. */
            branch: string;
        };
        /** SourceBody */
        SourceBody: {
            /**
             * @description Where the code is hosted. `artifacts` needs a `template` that has a seed receipt.
             * @enum {string}
             */
            provider: "github" | "artifacts";
            /** @description The repository's name at that provider. */
            repository: string;
            /** @description The branch that releases are built from. */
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
            /** @description The id of the app whose releases it selects. It never changes. */
            app: string;
            /** @description Other workspaces can use it if it is `shared` or `public`, and `public` is also a site. Left out, it stays as it is, which at first is `private`. */
            visibility?: ("private" | "shared" | "public") | null;
            /** @description If true, the site stops serving every release that was selected only before the present one, until it is selected again. False changes nothing. */
            hide_earlier?: boolean | null;
        };
        /**
         * SurfaceView
         * @description A route that selects one release of an app.
         */
        SurfaceView: {
            /** @description Its name: a DNS label that is unique in the deployment. */
            route: string;
            /** @description The id of the app whose releases it selects. */
            app: string;
            /** @description The id of the release that it selects, or that was asked for. Null before any promotion. */
            release: string | null;
            /** @description The `sequence` of the transition that selected `release`. Null before any promotion. */
            sequence: number | null;
            /** @description The `sha256:` digest of that release's artifact. Null before any promotion. */
            digest: string | null;
            /** @description The media type of that release's artifact. Null before any promotion. */
            media_type: string | null;
            /** @description Whether `release` may be used. It is false if it is revoked, or there is none. */
            eligible: boolean;
            /**
             * Format: date-time
             * @description When `eligible` was found.
             */
            checked_at: string;
            /**
             * @description Other workspaces can use it if it is `shared` or `public`. `public` is also a site.
             * @enum {string}
             */
            visibility: "private" | "shared" | "public";
            /** @description The site serves no release that was last selected before this `sequence`. Null until `hide_earlier` is used. */
            hidden_before: number | null;
            /** @description Whether this workspace is told when a release that it has selected is revoked. */
            following: boolean;
            /** @description Whether this workspace follows it, and confirms recalls itself. */
            acknowledge: boolean;
            /** @description Whether the stack has a `SitesDomain`, which gives each site its own origin. */
            has_sites_domain: boolean;
            /** @description The site's best address: `host_url`, or else `path_url`. Null if it is not served. */
            url: string | null;
            /** @description The site at an origin of its own. Null if it is not served, or without `SitesDomain`. */
            host_url: string | null;
            /** @description The site under the origin that all sites share. Null if it is not served. */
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
            /** @description A saved target's id, or `platform/` and a platform target's. */
            ref: string;
        };
        /** Template */
        Template: {
            /** @description The `platform_app` of the template's seed receipt. */
            app: string;
            /** @description The `revision` of that seed receipt. */
            revision: string;
        };
        /** TemplateBody */
        TemplateBody: {
            /** @description The `platform_app` of the template's seed receipt. */
            app: string;
            /** @description The `revision` of that seed receipt. */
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
             * @description How many seconds it lasts. At most 30 days.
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
        /**
         * TransitionView
         * @description A promotion, a rollback or a revocation.
         */
        TransitionView: {
            /** @description Names it in recalls and notices. It begins with `tr_`. */
            id: string;
            /** @description Its place among the transitions of the whole deployment, so a workspace sees gaps. */
            sequence: number;
            /**
             * @description `promote` and `rollback` select a release on a surface. `revoke` recalls one for good.
             * @enum {string}
             */
            kind: "promote" | "rollback" | "revoke";
            /** @description The id of the release's app. */
            app: string;
            /** @description The id of the release that was selected or revoked. */
            release: string;
            /** @description The surface that selected it. Null for a revocation. */
            route: string | null;
            /** @description What that surface selected before. Null if nothing, and for a revocation. */
            previous_release: string | null;
            /** @description Why the release was revoked. Null for other kinds. */
            reason: string | null;
            /** @description Who made it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was made.
             */
            created_at: string;
        };
        /** UploadView */
        UploadView: {
            /** @description `sha256:` and the SHA-256 of the file's bytes in lower-case hex. */
            digest: string;
            /** @description Where to PUT the bytes, within an hour and without a key. */
            url: string;
            /** @description The PUT must have exactly these headers. */
            headers: {
                [key: string]: string;
            };
        };
        /** UploadsBody */
        UploadsBody: {
            /** @description The files that a release needs, its manifest included. */
            artifacts: components["schemas"]["WantedArtifact"][];
        };
        /** UploadsView */
        UploadsView: {
            /** @description One upload for each artifact that the workspace lacks. The others need none. */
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
            /** @description `sha256:` and the SHA-256 of the file's bytes in lower-case hex. */
            digest: string;
            /** @description The file's length in bytes. */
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
             * @description How a sender proves itself: by a bearer `token`, or by that sender's kind of signature.
             * @default token
             * @enum {string}
             */
            verify?: "github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token";
            /** @description The sender's own secret. Without it one is minted, or the present one is kept. */
            secret?: string | null;
            /** @description Only these events start a run. Each is exact, or ends in `*`. Null for all. */
            events?: string[] | null;
            /**
             * @description A delivery id makes one run in 30 days. With `body`, equal bodies that have no id also make one in 24 hours.
             * @default id
             * @enum {string}
             */
            dedupe?: "id" | "body";
            /** @description The most authentic requests a minute. The rest get 429. Null for no limit. */
            rate_limit?: number | null;
            /**
             * @description While the routine is paused or disabled, `reject` answers 409, and `hold` keeps deliveries until it is resumed.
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
            /** @description How a sender proves itself: by a bearer `token`, or by that sender's kind of signature. */
            verify?: ("github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token") | null;
            /** @description The sender's own secret. Without it one is minted, or the present one is kept. */
            secret?: string | null;
            /** @description Only these events start a run. Each is exact, or ends in `*`. Null for all. */
            events?: string[] | null;
            /** @description A delivery id makes one run in 30 days. With `body`, equal bodies that have no id also make one in 24 hours. */
            dedupe?: ("id" | "body") | null;
            /** @description The most authentic requests a minute. The rest get 429. Null for no limit. */
            rate_limit?: number | null;
            /** @description While the routine is paused or disabled, `reject` answers 409, and `hold` keeps deliveries until it is resumed. */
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
            /** @description Where senders post. It stays the same through edits and rotations. */
            url: string;
            /**
             * @description How a sender proves itself: by a bearer `token`, or by that sender's kind of signature.
             * @enum {string}
             */
            verify: "github" | "gitlab" | "hmac" | "shopify" | "slack" | "standard" | "stripe" | "token";
            /** @description Only these events start a run. Each is exact, or ends in `*`. Null for all. */
            events: string[] | null;
            /**
             * @description A delivery id makes one run in 30 days. With `body`, equal bodies that have no id also make one in 24 hours.
             * @enum {string}
             */
            dedupe: "id" | "body";
            /** @description The most authentic requests a minute. The rest get 429. Null for no limit. */
            rate_limit: number | null;
            /**
             * @description While the routine is paused or disabled, `reject` answers 409, and `hold` keeps deliveries until it is resumed.
             * @enum {string}
             */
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
            /** @description Grows each time the webhook gets another secret. */
            key_version: number;
            /** @description If true, every request is refused until `rotate-key` gives it a new secret. */
            revoked: boolean;
            /** @description During a rotation's grace, when the secret before stops passing. Else null. */
            previous_key_expires_at: string | null;
            /** @description About how many deliveries have become runs. */
            accepted: number;
            /** @description About how many requests were refused, as with 401, 409 or 429. */
            rejected: number;
            /** @description When a delivery last became a run. It may trail by a minute. */
            last_accepted_at: string | null;
            /** @description Only in the answer to the request that minted it. */
            secret?: string | null;
        };
        /** WorkspaceBody */
        WorkspaceBody: {
            /** @description Unique in the deployment. A deleted workspace's can be used again. */
            id: string;
            /**
             * @description The IANA zone of every routine that names none.
             * @default UTC
             */
            timezone?: string;
            /**
             * @description What the workspace may use. Only the admin key changes them.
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
            /**
             * @description Patterns, with `*` and `?`, of the ARNs that its AWS targets may name.
             * @default []
             */
            allowed_targets?: string[];
            /** @description Where its notices are posted, signed as runs are. With null they are only listed. */
            notify_url?: string | null;
            /** @description Signs its runs and notices: `whsec_` and base64. By default one is made. */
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
            /** @description The IANA zone of every routine that names none. */
            timezone?: string | null;
            /** @description Where its notices are posted, signed as runs are. With null they are only listed. */
            notify_url?: string | null;
            /** @description What the workspace may use. Only the admin key changes them. */
            limits?: components["schemas"]["LimitsPatch"] | null;
            /** @description Patterns, with `*` and `?`, of the ARNs that its AWS targets may name. */
            allowed_targets?: string[] | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels?: {
                [key: string]: string | null;
            } | null;
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance?: boolean | null;
        };
        /**
         * WorkspaceView
         * @description One customer's share of the stack.
         */
        WorkspaceView: {
            /** @description Unique in the deployment. A deleted workspace's can be used again. */
            id: string;
            /** @description The IANA zone of every routine that names none. */
            timezone: string;
            /** @description What the workspace may use. Only the admin key changes them. */
            limits: components["schemas"]["Limits"];
            /** @description Patterns, with `*` and `?`, of the ARNs that its AWS targets may name. */
            allowed_targets: string[];
            /** @description Where its notices are posted, signed as runs are. With null they are only listed. */
            notify_url: string | null;
            /** @description The admin's own notes, such as a plan. The workspace can read them. */
            labels: {
                [key: string]: string;
            };
            /** @description Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to be recorded or promoted. */
            require_provenance: boolean;
            /**
             * Format: date-time
             * @description When it was created.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When its settings or its signing secret last changed.
             */
            updated_at: string;
        };
        /**
         * Writer
         * @description Who made a change.
         */
        Writer: {
            /** @description The id of the key, or of the one that minted the token. It may be `admin` or `system`. */
            key_id: string;
            /** @description From `Tickwright-Actor` or the token, or else `key:<id>`. It is not verified. */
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
            /** @description False if an event was found to be wrong or missing. */
            ok: boolean;
            /** @description How many events were found good so far, over all pages. */
            events: number;
            /** @description Where the chain ends. Null if it is empty, or its head cannot be read. */
            head: components["schemas"]["HeadView"] | null;
            /** @description The first `sequence` that is wrong. Null if `ok` is true. */
            broken_at: number | null;
            /** @description What is wrong there, in words. Null if `ok` is true. */
            problem: string | null;
            /** @description The `cursor` with which to check the rest. Null once the check has ended. */
            next_cursor: string | null;
        };
        /**
         * ReleaseView
         * @description One build of an app, which never changes.
         */
        tickwright__releases__views__ReleaseView: {
            /** @description The id of the app that it is a build of. */
            app: string;
            /** @description Unique in its app. */
            id: string;
            /** @description Its one file, or the manifest that lists its assets. */
            artifact: components["schemas"]["Artifact"];
            /** @description The commit that it was built from, as its publisher says. Null if none is given. */
            source_revision: string | null;
            /** @description The `sha256:` digest of that commit's tree. Null if none is given. */
            source_tree_digest: string | null;
            /** @description The `sha256:` digest of the recipe that built it. Null if none is given. */
            build_recipe_digest: string | null;
            /**
             * @description Only a `verified` release can be selected. `revoked` is for good.
             * @enum {string}
             */
            status: "unverified" | "verified" | "revoked";
            /** @description The text in its manifest, or null. */
            description: string | null;
            /** @description What the check of its objects found. Null until it has been verified. */
            verification: components["schemas"]["tickwright__releases__views__VerificationView"] | null;
            /** @description The transition that revoked it, or null. */
            revocation: components["schemas"]["TransitionView"] | null;
            /** @description Who recorded it. */
            created_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When it was recorded.
             */
            created_at: string;
        };
        /** ReleaseVerificationView */
        tickwright__releases__views__VerificationView: {
            /** @description How many files its manifest lists. Null for a release of one file. */
            assets: number | null;
            /** @description Bytes in its assets together, or in its one file. */
            size: number;
            /** @description Whether its manifest has `/index.html` served for a navigation that finds no file. */
            spa: boolean;
            /** @description The text in its manifest, or null. */
            description: string | null;
            /** @description Who had it verified. */
            verified_by: components["schemas"]["Writer"];
            /**
             * Format: date-time
             * @description When its objects were found to match their digests.
             */
            verified_at: string;
        };
        /** SlotReleaseView */
        tickwright__semaphores__routes__ReleaseView: {
            /** @description The slot that was given back. Null if it was not held. */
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
        /** @description Naming `schedule` or `webhook` clears the other. */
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
                /** @description Only runs with this status. */
                status?: ("queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled") | null;
                /** @description Only runs with this `reason`, such as `attempts_exhausted`. */
                reason?: string | null;
                /** @description Only runs whose routine now has this label, written `name:value`. */
                label?: string | null;
                /** @description Only runs that are pinned to a release with this id. */
                release?: string | null;
                /** @description The earliest `created_at`, which is included. */
                from?: string | null;
                /** @description The latest `created_at`, which is included. */
                to?: string | null;
                /** @description Only runs that have been replayed, or with false those that have not. */
                replayed?: boolean | null;
                /** @description The earliest `finished_at`, which is included. */
                finished_from?: string | null;
                /** @description The latest `finished_at`, which is included. */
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
                    "application/octet-stream": string;
                    "*/*": unknown;
                };
            };
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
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
                    "application/octet-stream": string;
                    "*/*": unknown;
                };
            };
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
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
                /** @description Only those with a higher `sequence`. */
                after?: number;
                /** @description `desc` is newest first. */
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
                    "application/octet-stream": string;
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
                /** @description Only later than this `sequence`. */
                after?: number;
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
                    "application/json": components["schemas"]["Page_NoticeView_"];
                };
            };
        };
    };
    list_routines: {
        parameters: {
            query?: {
                /** @description The field to order by. Names ignore case. */
                sort?: "name" | "updated_at" | "created_at";
                /** @description `desc` reverses it. */
                direction?: "asc" | "desc";
                /** @description Only routines with this status. */
                status?: ("active" | "paused" | "disabled" | "finished") | null;
                /** @description Only routines that are started in this way. */
                kind?: ("schedule" | "webhook" | "manual") | null;
                /** @description Only routines with this label, written `name:value`. */
                label?: string | null;
                /** @description Literal text in the name or target, in any case. */
                q?: string | null;
                /** @description As `q`, but the text may also be in the id or in a label, written `name:value`. */
                search?: string | null;
                /** @description Whether it is failing or disabled. */
                failing?: boolean | null;
                /** @description Only this owner's routines. */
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
            query?: {
                /** @description The most items on a page. By default, all. */
                limit?: number | null;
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
                /** @description Only this routine's runs. */
                routine_id?: string | null;
                /** @description Only the runs of this owner's routines. */
                owner?: string | null;
                /** @description Only runs with this status. */
                status?: ("queued" | "running" | "retrying" | "succeeded" | "failed" | "skipped" | "cancelled") | null;
                /** @description Only runs with this `reason`, such as `attempts_exhausted`. */
                reason?: string | null;
                /** @description Only runs whose routine now has this label, written `name:value`. */
                label?: string | null;
                /** @description Only runs that are pinned to a release with this id. */
                release?: string | null;
                /** @description The earliest `created_at`, which is included. */
                from?: string | null;
                /** @description The latest `created_at`, which is included. */
                to?: string | null;
                /** @description Only runs that have been replayed, or with false those that have not. */
                replayed?: boolean | null;
                /** @description The earliest `finished_at`, which is included. */
                finished_from?: string | null;
                /** @description The latest `finished_at`, which is included. */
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
                /** @description Only those with this status. */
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
                /** @description Whether each item covers a UTC hour or day. */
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
                /** @description Only this actor's, such as `user:42`. */
                actor?: string | null;
                /** @description Exact, such as `routine.paused`. */
                action?: string | null;
                /** @description Exact, such as `routine`. */
                subject_type?: string | null;
                /** @description Only events about this id. */
                subject_id?: string | null;
                /** @description The earliest `occurred_at`, in RFC 3339. */
                from?: string | null;
                /** @description The latest `occurred_at`, in RFC 3339. */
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
                /** @description Only those with a higher `sequence`. */
                after?: number;
                /** @description For the admin: a deleted workspace's `archive`, or `DEPLOYMENT`. */
                archive?: string | null;
                /** @description The most events on a page. */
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
                /** @description The most events to check in this call. */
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
                /** @description Only recalls in this state. */
                state?: ("pending" | "acknowledged") | null;
                /** @description Only those with a higher `sequence`. */
                after?: number;
                /** @description Only the recall of the revocation with this `id`. */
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
