"""The most memory that an attempt can take, judged before its body is read."""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Spec, read_definition
from tickwright.runs.outputs import MAX_OUTPUT_BYTES
from tickwright.runs.payloads import Payload, payload_keys
from tickwright.runs.run import Run

# The bytes themselves, their text at four bytes a character, and their JSON at six for each.
_PER_BODY_BYTE = 13
# As Python objects, of which `[[],[],…]` makes the most.
_PER_INPUT_CHARACTER = 32
# A routine's longest name, as text and in the envelope.
_PER_TEMPLATE = 3000
# The previous run's output and its own, both parsed.
_TO_REMEMBER = 2 * MAX_OUTPUT_BYTES * _PER_INPUT_CHARACTER


def memory_for_attempt(draft: Draft, run: Run, spec: Spec) -> int:
    text, body_bytes = read_definition(draft, run.input_definition_key).spec.input_json, 0
    for key in payload_keys(run):
        if payload := draft.get(Payload, key):
            text = payload.input_json or text
            body_bytes = (
                payload.request.blob_bytes if payload.request and payload.request.blob else 0
            )
    return (
        _PER_BODY_BYTE * body_bytes
        + _PER_INPUT_CHARACTER * (len(text) + (run.signal.input_size if run.signal else 0))
        + _PER_TEMPLATE * text.count("{{")
        + (_TO_REMEMBER if spec.remember else 0)
    )
