/** Checking an exported audit chain, without the service. */

import { isObject, sha256, utf8 } from "./bytes.js";
import type { AuditEvent } from "./types.js";

export interface ChainCheck {
  ok: boolean;
  /** How many events were sound. */
  events: number;
  /** `sequence:hash` of the last of those. */
  head: string | null;
  broken_at: number | null;
  problem: string | null;
}

/** Only a `head` noted earlier, as `sequence:hash`, shows a cut tail or a full rewrite. */
export async function verifyChain(
  events: Iterable<AuditEvent> | AsyncIterable<AuditEvent>,
  head?: string,
): Promise<ChainCheck> {
  const noted = head?.trim().toLowerCase();
  if (noted !== undefined && !/^[1-9]\d*:[\da-f]{64}$/.test(noted)) {
    throw new TypeError("write the head as <sequence>:<hash>");
  }
  const notedSequence = Number.parseInt(noted ?? "0", 10);
  let sound: ChainCheck = { ok: true, events: 0, head: null, broken_at: null, problem: null };
  const broken = (problem: string) => ({
    ...sound,
    ok: false,
    broken_at: sound.events + 1,
    problem,
  });

  let previous: string | null = null;
  for await (const event of events) {
    const sequence = sound.events + 1;
    if (!isObject(event) || event.hash !== (await hashOf(event))) {
      return broken(`event ${sequence} was edited: its hash does not match`);
    }
    if (event.sequence !== sequence) return broken(`event ${sequence} is missing or out of order`);
    if (event.previous_hash !== previous) {
      return broken(`event ${sequence} does not follow from the event before it`);
    }
    if (sequence === notedSequence && noted !== `${sequence}:${event.hash}`) {
      return broken(`event ${sequence} is not the head that was noted: the chain was rewritten`);
    }
    previous = event.hash;
    sound = { ...sound, events: sequence, head: `${sequence}:${previous}` };
  }
  return sound.events < notedSequence
    ? broken(`the chain ends before event ${notedSequence}: its tail was cut`)
    : sound;
}

function hashOf(event: AuditEvent): Promise<string> {
  const { workspace_id, sequence, actor, action, subject_type, subject_id } = event;
  const fields = [workspace_id, sequence, actor, action, subject_type, subject_id];
  const names = Object.keys(event.metadata ?? {}).sort();
  // Given the names, JSON.stringify writes the metadata in their order.
  const text = JSON.stringify(
    [...fields, event.metadata, event.occurred_at, event.previous_hash],
    names,
  );
  return sha256(utf8(text));
}
