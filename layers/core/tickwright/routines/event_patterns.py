"""EventBridge's patterns. Compiling one checks it, and gives the test of a body."""

import json
import operator
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import permutations
from typing import Any

from tickwright.platform.errors import did_you_mean, quoted
from tickwright.platform.web.strict_json import compact

MAX_PATTERN_BYTES = 4096

Test = Callable[[Any], bool]

_ABSENT = object()
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_TEXT_TESTS = {"prefix": str.startswith, "suffix": str.endswith}
_OPERATORS = (*_TEXT_TESTS, "anything-but", "numeric", "exists")


def checked_pattern(pattern: dict[str, Any]) -> dict[str, Any]:
    if (size := len((text := compact(pattern)).encode())) > MAX_PATTERN_BYTES:
        raise ValueError(f"it takes {size:,} bytes as JSON; the limit is {MAX_PATTERN_BYTES:,}")
    compiled(text)
    return pattern


@lru_cache(maxsize=256)
def compiled(pattern_json: str) -> Test:
    """The test takes a document whose numbers are decimals, so that long ids compare exactly."""
    return _object_test(json.loads(pattern_json, parse_int=Decimal, parse_float=Decimal), "")


def _object_test(pattern: dict[str, Any], path: str) -> Test:
    if not pattern:
        raise _wrong(path, 'name a field, as in {"action": ["opened"]}')
    tests = [_member_test(name, wanted, path) for name, wanted in pattern.items()]
    # In an array of objects, one object must match all of it.
    return lambda found: any(all(test(each) for test in tests) for each in _elements(found))


def _member_test(name: str, wanted: Any, parent: str) -> Test:
    path = f"{parent}.{name}" if parent else name
    if name == "$or":
        if not (isinstance(wanted, list) and wanted and all(isinstance(w, dict) for w in wanted)):
            raise _wrong(path, "give a list of patterns")
        branches = [_object_test(each, parent) for each in wanted]
        return lambda found: any(branch(found) for branch in branches)
    if name in ("$and", "$not", "$nor"):
        raise _wrong(parent, f"the operator {quoted(name)} is not supported; only $or is")
    if parent and _is_operator(name, wanted):
        raise _wrong(parent, f'an operator goes in a list, as in [{{"{name}": ...}}]')
    test = _object_test(wanted, path) if isinstance(wanted, dict) else _list_test(wanted, path)
    return lambda found: test(_member(found, name))


def _is_operator(name: str, wanted: Any) -> bool:
    """As opposed to a field of that name. Taken for one, it would match no delivery."""
    if name == "numeric" and isinstance(wanted, list):
        return any(sign in wanted[:1] for sign in _COMPARISONS)
    return name == "anything-but" or (name in _OPERATORS and not isinstance(wanted, list | dict))


def _member(found: Any, name: str) -> Any:
    """As in EventBridge, a dotted name also reaches into nested objects."""
    if isinstance(found, list):
        return [_member(each, name) for each in found]
    if not isinstance(found, dict):
        return _ABSENT
    first, dot, rest = name.partition(".")
    if dot and name not in found:
        return _member(found.get(first), rest)
    return found.get(name, _ABSENT)


def _elements(found: Any) -> list[Any]:
    return list(_flattened(found)) or [_ABSENT]


def _flattened(found: Any) -> Iterator[Any]:
    pending = [found]
    while pending:
        if isinstance(each := pending.pop(), list):
            pending += each
        elif each is not _ABSENT:
            yield each


def _list_test(wanted: Any, path: str) -> Test:
    if not isinstance(wanted, list) or not wanted:
        raise _wrong(path, 'give a list of what may match, such as ["opened"]')
    is_listed = _one_of([each for each in wanted if not isinstance(each, dict)], path)
    tests = [is_listed, *(_operator_test(each, path) for each in wanted if isinstance(each, dict))]
    return lambda found: any(test(each) for each in _elements(found) for test in tests)


def _one_of(values: list[Any], path: str) -> Test:
    if any(isinstance(value, list | dict) for value in values):
        raise _wrong(path, "an exact value is text, a number, true, false or null")
    # With its type, since Python holds 1 and true to be equal.
    listed = {(type(value), value) for value in values}
    return lambda found: _is_leaf(found) and (type(found), found) in listed


def _operator_test(given: dict[str, Any], path: str) -> Test:
    if len(given) != 1:
        raise _wrong(path, 'give one operator in each object, as in {"prefix": "v"}')
    ((name, argument),) = given.items()
    if name in _TEXT_TESTS:
        return _text_test(name, [argument], path)
    if name == "numeric":
        return _numeric_test(argument, path)
    if name == "anything-but":
        excluded = _excluded_test(argument, path)
        return lambda found: _is_leaf(found) and not excluded(found)
    if name == "exists" and isinstance(argument, bool):
        return lambda found: _is_leaf(found) == argument
    if name == "exists":
        raise _wrong(path, "exists takes true or false")
    hint = did_you_mean(name, _OPERATORS) or f"; use one of {', '.join(_OPERATORS)}"
    raise _wrong(path, f"the operator {quoted(name)} is not supported{hint}")


def _excluded_test(argument: Any, path: str) -> Test:
    if not isinstance(argument, dict):
        return _one_of(_as_list(argument, path), path)
    if len(argument) != 1 or not argument.keys() <= _TEXT_TESTS.keys():
        raise _wrong(path, "anything-but takes exact values, a prefix or a suffix")
    ((name, texts),) = argument.items()
    return _text_test(name, _as_list(texts, path), path)


def _as_list(argument: Any, path: str) -> list[Any]:
    if argument == []:
        raise _wrong(path, "anything-but needs a value")
    return argument if isinstance(argument, list) else [argument]


def _text_test(name: str, texts: list[Any], path: str) -> Test:
    if not all(isinstance(text, str) for text in texts):
        raise _wrong(path, f"{name} takes text, and no other operator")
    return lambda found: isinstance(found, str) and _TEXT_TESTS[name](found, tuple(texts))


def _numeric_test(argument: Any, path: str) -> Test:
    is_paired = isinstance(argument, list) and len(argument) in (2, 4)
    pairs = list(zip(argument[::2], argument[1::2], strict=True)) if is_paired else []
    if not pairs or not all(
        isinstance(sign, str) and sign in _COMPARISONS and isinstance(bound, Decimal)
        for sign, bound in pairs
    ):
        raise _wrong(path, 'numeric takes one or two comparisons, such as [">", 0, "<=", 5]')
    # In a range, each end passes the other's comparison.
    if not all(_COMPARISONS[s](other, end) for (s, end), (_, other) in permutations(pairs, 2)):
        raise _wrong(path, "two comparisons must enclose a range; for either, list numeric twice")
    return lambda found: (
        isinstance(found, Decimal) and all(_COMPARISONS[s](found, bound) for s, bound in pairs)
    )


def _is_leaf(found: Any) -> bool:
    return found is not _ABSENT and not isinstance(found, dict)


def _wrong(path: str, cure: str) -> ValueError:
    return ValueError(f"at {quoted(path)}, {cure}" if path else cure)
