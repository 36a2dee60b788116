"""Routines as a file that `apply` reads back unchanged."""

import io
import re
from collections.abc import Iterable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from tickwright_cli.apply.routines_file import OWNER_LABEL
from tickwright_cli.apply.values import escaped
from tickwright_cli.terminal import printable
from tickwright_client.fields import (
    DaysOffFields,
    DebounceFields,
    RoutineFields,
    SignatureFields,
    TargetFields,
    ThrottleFields,
    WebhookFields,
)
from tickwright_client.models import Routine

_DEFAULTS = {
    "paused": False,
    "missed": "once",
    "completion": "response",
    "on_crash": "redeliver",
    "keep_responses": "all",
    "remember": False,
    "literal_input": False,
}
# The objects within a routine, by their names: their fields, and the defaults of those.
_NESTED: dict[str, tuple[Iterable[str], dict[str, Any]]] = {
    "target": (TargetFields.__annotations__, {"method": "POST", "body": "envelope"}),
    "webhook": (WebhookFields.__annotations__, {"dedupe": "id", "when_paused": "reject"}),
    "signature": (SignatureFields.__annotations__, {"algorithm": "sha256", "encoding": "hex"}),
    "debounce": (DebounceFields.__annotations__, {}),
    "throttle": (ThrottleFields.__annotations__, {}),
    "days_off": (
        DaysOffFields.__annotations__,
        {"weekends": False, "holidays": [], "dates": [], "then": "skip"},
    ),
}
# Text that no version of YAML takes for anything else.
_BARE = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[A-Za-z][\w ./:-]*", re.ASCII)
# Several lines that a block holds as they are, such as a rule with its DTSTART.
_LINES = re.compile(r"(?=.*\n.)(?:[!-~][ -~]*+(?<! )(?:\n|\Z))+")


def editable_fields(routine: Routine) -> dict[str, Any]:
    """Without the read-only fields, and without those that have their default."""
    shown = routine.model_dump(mode="json")
    retry = {"attempts": 30, "backoff": 10, "max_backoff": max(3600, routine.retry.backoff)}
    shown["retry"] = _chosen(shown["retry"], retry, retry)
    defaults = _DEFAULTS | {
        "name": routine.id,
        "labels": {},
        "retry": {},
        "overlap": _usual_overlap(routine),
        "timeout": 3600 if routine.completion == "callback" else 30,
    }
    fields = _chosen(shown, RoutineFields.__annotations__, defaults)
    if "ref" in fields["target"]:
        fields["target"] = {"ref": fields["target"]["ref"]}
    return fields


def document(routines: Iterable[Routine], name: str | None) -> dict[str, Any]:
    listed = [editable_fields(routine) for routine in routines]
    for fields in listed if name else ():
        del fields["labels"][OWNER_LABEL]
        if not fields["labels"]:
            del fields["labels"]
    return dict(escaped({**({"name": name} if name else {}), "routines": listed}))


def as_yaml(value: object) -> str:
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.Representer = _Representer
    yaml.default_flow_style, yaml.width = False, 1_000_000
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(value, text)
    # Whatever this escapes is within double quotes, where YAML reads the escape back.
    return "\n".join(map(printable, text.getvalue().split("\n")))


def _usual_overlap(routine: Routine) -> str | None:
    """A `skip` that was chosen is written out, since to a one-off it differs from the default."""
    if routine.schedule:
        return None if routine.overlap_chosen else "skip"
    return "allow"


def _chosen(shown: dict[str, Any], names: Iterable[str], usual: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _chosen(shown[name], *_NESTED[name]) if name in _NESTED else shown[name]
        for name in names
        if shown.get(name) not in (None, usual.get(name))
    }


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> Any:
        style = None if _BARE.fullmatch(text) else "|" if _LINES.fullmatch(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Representer.add_representer(str, _Representer.represent_text)
