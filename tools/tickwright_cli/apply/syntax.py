"""From JSON or YAML text to a tree. No scalar is given a type here."""

import json
import re
import warnings

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from tickwright_cli.apply.tree import Mistakes, Node, TreeBuilder, mistake

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\]\n]|[^\s,:{}\[\]"]+')
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_CORE_TAGS = [
    f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "map", "seq")
]
_UNQUOTED = re.compile(r"\b([\w-]+): +(\*(?:[/ ,]|$)[^#}]*|[@%`][^#,}]*)")
# Text copied from a web page has these, and YAML takes them for letters.
_FALSE_SPACE = re.compile(r"^-?\u00a0|^[\w-]+:\u00a0")
_NO_BREAK = "this line has a no-break space; type a plain one in its place"
_CURES = [
    (re.compile(r"^ *(- *)?([\w-]+:)?\u00a0"), _NO_BREAK),
    (re.compile(r"^ *\t"), "this line is indented with a tab; use spaces"),
    (re.compile(r"[{\[,][^\"']*\$\{env:"), 'inside { } or [ ], write "${env:NAME}" in quotes'),
    (re.compile(r"[\[,] *>=? *,"), 'put a comparison in quotes, as in [">", 5]'),
    (re.compile(r": +\{\{"), 'put a value that starts with {{ in quotes: "{{ run.id }}"'),
    (re.compile(r"^[ -]*[\w-]+: +[^\"'{\[|>#]*: "), "put a value that holds ': ' in quotes"),
]


def parse(text: str, *, is_json: bool) -> Node | None:
    if text.lstrip().startswith("```"):
        raise mistake(1, "remove the ``` lines, which belong to Markdown")
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        if is_json and text.strip():
            raise _json_mistake(error) from None
        return _yaml(text)
    except RecursionError:
        raise mistake(1, "this file is nested too deeply") from None
    return _json(text)


def _json(text: str) -> Node | None:
    """YAML parsers refuse some JSON, such as that indented with tabs, and are far slower."""
    tree, line = TreeBuilder(), 1
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            line += 1
        elif token in ("{", "["):
            tree.begin(Node(line, {} if token == "{" else []))
        elif token in ("}", "]"):
            tree.end()
        elif token.startswith('"'):
            tree.text(line, json.loads(token), quoted=True)
        elif token.endswith(("NaN", "Infinity")):
            raise mistake(line, f"JSON has no {token}; write null, or put it in quotes")
        else:
            tree.text(line, token, quoted=False)
    return tree.root


def _json_mistake(error: json.JSONDecodeError) -> Mistakes:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and rest.startswith(("}", "]")):
        return mistake(
            before.count("\n") + 1, "JSON allows no comma after the last item; remove it"
        )
    if rest.startswith(("//", "/*", "#")):
        return mistake(error.lineno, "JSON has no comments; remove this one, or use YAML")
    return mistake(error.lineno, f"this is not JSON: {error.msg.lower()} (column {error.colno})")


def _yaml(text: str) -> Node | None:
    tree, lines = TreeBuilder(), text.split("\n")
    try:
        with warnings.catch_warnings(action="ignore"):
            for event in YAML(typ="safe", pure=True).parse(text):
                _build(tree, event, lines)
    except MarkedYAMLError as error:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        for mark in marks:
            _explain(lines, mark.line)
        began = f" ({error.context}, line {marks[-1].line + 1})" if len(marks) > 1 else ""
        message = f"this is not YAML: {error.problem}{began}; check the indentation and the quotes"
        raise mistake(marks[0].line + 1, message) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise mistake(line, f"remove the control character U+{error.character:04X}") from None
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise mistake(1, f"this is not YAML 1.2: {error}") from None
    return tree.root


def _build(tree: TreeBuilder, event: events.Event, lines: list[str]) -> None:
    line, tag = event.start_mark.line + 1, getattr(event, "tag", None)
    if tag and tag not in (*_TEXT_TAGS, *_CORE_TAGS):
        raise mistake(line, f"the tag {tag} means nothing here; if it is text, put it in quotes")
    if isinstance(event, events.ScalarEvent):
        if not event.style and _FALSE_SPACE.search(event.value):
            raise mistake(line, _NO_BREAK)
        quoted = tag in _TEXT_TAGS or (bool(event.style) and not tag)
        tree.text(line, event.value, quoted, event.anchor)
    elif isinstance(event, events.AliasEvent):
        if not event.anchor[0].isalnum():
            _explain(lines, line - 1)
        tree.alias(line, event.anchor)
    elif isinstance(event, events.CollectionStartEvent):
        is_mapping = isinstance(event, events.MappingStartEvent)
        tree.begin(Node(line, {} if is_mapping else []), event.anchor)
    elif isinstance(event, events.CollectionEndEvent):
        tree.end()


def _explain(lines: list[str], index: int) -> None:
    """Raises, if the line has one of the usual mistakes."""
    source = lines[index][:500] if index < len(lines) else ""
    if found := _UNQUOTED.search(source):
        value = found[2].strip()
        cure = f'put it in quotes: {found[1]}: "{value}"'
        raise mistake(index + 1, f"in YAML a value cannot start with {value[0]}; {cure}")
    for pattern, cure in _CURES:
        if pattern.search(source):
            raise mistake(index + 1, cure)
