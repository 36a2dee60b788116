"""From the tree to JSON values. What is not spelled as JSON spells it stays text."""

import math
import re
from collections.abc import Mapping
from typing import Any

from tickwright_cli.apply.tree import Mistake, Node

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,999})")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+([eE][-+]?[0-9]+)?|[eE][-+]?[0-9]+)")
_VARIABLE = re.compile(r"(\$+)\{env:(?:([A-Za-z_][A-Za-z0-9_]*)\})?")
# In these, `1.10` and `true` are text. In the others, a variable can give a number.
_TEXT_FIELD = re.compile(
    r"id|name|owner|schedule|surface|labels\..+|(concurrency|throttle|webhook\.debounce)\.key"
    r"|target\.(ref|headers\..+)|days_off\.(holidays|dates)\.\d+"
    r"|webhook\.(secret|verify_token|events\.\d+|id_header|event_header|signature\.(header|prefix))"
)
_TYPED_FIELD = re.compile(
    r"paused|remember|literal_input|disable_after|max_runs|retry\.attempts|days_off\.weekends"
    r"|(concurrency|throttle)\.limit|webhook\.(rate_limit|accepted_status)"
)
# A filter's operands, which can only be numbers or booleans.
_TYPED_OPERAND = re.compile(r"webhook\.filter\..+\.\d+\.(numeric\.\d+|exists)")


class Values:
    """With no `environment`, variables stay as written, which is how they are shown."""

    def __init__(self, environment: Mapping[str, str] | None) -> None:
        self._environment = environment
        self.mistakes: list[Mistake] = []

    def of(self, node: Node, path: str = "") -> Any:
        prefix = f"{path}." if path else ""
        if isinstance(node.value, list):
            return [self.of(item, f"{prefix}{index}") for index, item in enumerate(node.value)]
        if isinstance(node.value, dict):
            return {key: self.of(item, prefix + key) for key, item in node.value.items()}
        if "${env:" in node.value:
            text = _VARIABLE.sub(lambda found: self._expand(found, node.line), node.value)
            is_typed = _TYPED_FIELD.fullmatch(path) or _TYPED_OPERAND.fullmatch(path)
            return _typed(text) if text and is_typed else text
        if node.quoted:
            return node.value
        value = _typed(node.value)
        if isinstance(value, float) and value.is_integer() and _TYPED_FIELD.fullmatch(path):
            return int(value)
        return node.value if value is not None and _TEXT_FIELD.fullmatch(path) else value

    def _expand(self, found: re.Match[str], line: int) -> str:
        dollars, name = found[1], found[2]
        if self._environment is None:
            return found[0]
        literal = "$" * (len(dollars) // 2)
        if len(dollars) % 2 == 0:
            return literal + found[0].lstrip("$")
        if name is None:
            message = "write a variable as ${env:NAME}, or $${env: for those very characters"
        elif name not in self._environment:
            message = f"the environment variable {name} is not set; set it, then apply again"
        else:
            return literal + self._environment[name]
        self.mistakes.append(Mistake(line, message))
        return ""


def escaped(value: Any) -> Any:
    """What to write in a file so that it reads back as `value`."""
    if isinstance(value, list):
        return [escaped(item) for item in value]
    if isinstance(value, dict):
        return {key: escaped(item) for key, item in value.items()}
    return _VARIABLE.sub(r"\1\g<0>", value) if isinstance(value, str) else value


def _typed(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text) and math.isfinite(number := float(text)):
        return number
    return text
