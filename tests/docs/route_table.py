"""Writes the table of routes in docs/reference/api.md."""

import json
from itertools import groupby
from pathlib import Path

from functions.api.app import openapi_document

PAGE = Path(__file__).parents[2] / "docs" / "reference" / "api.md"


def _needs(operation):
    is_also_for_tokens = "x-tokens" in operation and operation["x-access"] != "token"
    return operation["x-access"] + (", or token" if is_also_for_tokens else "")


def current_page():
    operations = [
        (operation["tags"][0], path, method.upper(), operation)
        for path, methods in json.loads(openapi_document())["paths"].items()
        for method, operation in methods.items()
    ]
    lines = [PAGE.read_text().partition("-->")[0] + "-->"]
    for tag, rows in groupby(sorted(operations, key=lambda row: row[:2]), key=lambda row: row[0]):
        lines += ["", f"### {tag}", "", "| Route | Needs | |", "|---|---|---|"]
        lines += (
            f"| `{method} {path}` | {_needs(op)} | {op['summary']} |"
            for _, path, method, op in rows
        )
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(current_page())
