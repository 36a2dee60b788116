"""What a run sent and what its target answered, for people. All of it is someone else's text."""

import json
import sys

from tickwright_cli.output import Output, as_text
from tickwright_cli.terminal import printable
from tickwright_client.models import Attempt, AttemptResponse, Delivery, RunRequest

# No line of a body can then pass for one of the command's own.
_MARGIN = "  | "
_LONGEST_DELIVERY = 20_000
_SIGNALLERS = {"caller": "a caller", "slot": "the next slot", "deadline": "its deadline"}


def show_request(output: Output, request: RunRequest) -> None:
    output.say("Input", "bold")
    show_json(output, request.input)
    if request.delivery:
        _show_delivery(output, request.delivery)
    if signal := request.signal:
        output.say("")
        output.say(f"Signal from {_SIGNALLERS.get(signal.cause, signal.cause)}", "bold")
        if signal.input is not None:
            show_json(output, signal.input)


def show_attempt(output: Output, attempt: Attempt) -> None:
    called = f" to {attempt.target}" if attempt.target else ""
    output.say(f"Attempt {attempt.number} at {as_text(attempt.started_at)}{called}", "bold")
    if attempt.error:
        output.say(f"  Error: {attempt.error}", "red")
    if attempt.suspended:
        output.say("  It suspended the run.")


def show_response(output: Output, attempt: Attempt, response: AttemptResponse) -> None:
    facts = (response.status_code, response.content_type, duration_of(attempt))
    if response.status_code or response.body is not None:
        output.say(f"  Answer: {', '.join(str(fact) for fact in facts if fact)}")
    if response.body is None:
        output.say(f"  {why_no_body(attempt)}", "dim")
        return
    _show_body(output, response.body)
    if response.truncated:
        output.say("  Only the first 4,096 bytes were kept.", "dim")


def show_json(output: Output, value: object) -> None:
    _show_lines(output, json.dumps(value, indent=2, ensure_ascii=False))


def duration_of(attempt: Attempt) -> str | None:
    return None if attempt.duration_ms is None else f"{attempt.duration_ms}ms"


def why_no_body(attempt: Attempt) -> str:
    if attempt.status_code is not None:
        return "The body was not kept. See the routine's keep_responses."
    return "No answer was kept." if attempt.finished_at else "No answer has come yet."


def write_raw(content: bytes) -> None:
    """A pipe or a file gets the very bytes. A terminal would obey them, so it gets escapes."""
    if sys.stdout.isatty():
        print("\n".join(map(printable, _lines(content.decode(errors="backslashreplace")))))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()


def _show_delivery(output: Output, delivery: Delivery) -> None:
    output.say("")
    named = (delivery.id, delivery.event and f"({delivery.event})")
    output.say(" ".join(filter(None, ("Webhook delivery", *named))), "bold")
    for name, value in delivery.headers.items():
        output.say(f"  {name}: {value}")
    if delivery.body is not None and len(delivery.body) <= _LONGEST_DELIVERY:
        _show_body(output, delivery.body)
    else:
        fault = "too long to show" if delivery.body_base64 is None else "not text"
        output.say(f"  Its body is {fault}. Save it with `runs request ID --raw > FILE`.", "dim")


def _show_body(output: Output, text: str) -> None:
    if text:
        _show_lines(output, _indented(text))
    else:
        output.say("  The body is empty.", "dim")


def _show_lines(output: Output, text: str) -> None:
    output.say_lines(_MARGIN + line.expandtabs(4) for line in _lines(text))


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n")


def _indented(text: str) -> str:
    """JSON is laid out only if that changes nothing but white space, since this is evidence."""
    try:
        value = json.loads(text)
        layouts = [json.dumps(value, indent=2, ensure_ascii=each) for each in (False, True)]
    except (ValueError, RecursionError):
        return text
    bare = "".join(text.split())
    return next((layout for layout in layouts if "".join(layout.split()) == bare), text)
