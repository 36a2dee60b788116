"""Tables and sentences for people, JSON for scripts. Only results go to stdout."""

import json
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from itertools import accumulate, islice
from typing import Any, TypeVar

import typer
from pydantic import BaseModel
from rich.console import Console
from rich.progress import (
    BarColumn,
    DownloadColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeElapsedColumn,
)
from rich.table import Table
from rich.text import Text

from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import printable

T = TypeVar("T")

_UNBOUNDED = 100_000
_GAP = 2
_STATE_STYLES = {
    **dict.fromkeys(("active", "succeeded", "acknowledged"), "green"),
    **dict.fromkeys(("paused", "queued", "retrying", "pending"), "yellow"),
    **dict.fromkeys(("disabled", "failed", "revoked"), "red"),
    "running": "cyan",
}


class Output:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self._stdout = Console(width=None if sys.stdout.isatty() else _UNBOUNDED)
        self._stderr = Console(stderr=True)

    def say(self, text: str, style: str = "") -> None:
        if not self.as_json:
            self._stdout.print(Text(printable(text), style), soft_wrap=True)

    def say_lines(self, lines: Iterable[str]) -> None:
        if not self.as_json:
            print("\n".join(map(printable, lines)))

    def show_once(self, name: str, secret: str | None) -> None:
        if secret:
            self.say(f"  {name}, shown only now: {secret}")
        else:
            self.warn(f"{name}: the answer that held it was lost on the way. Make another.")

    def warn(self, text: str) -> None:
        self._stderr.print(Text(printable(text), "yellow"), soft_wrap=True)

    def result(self, value: object, *lines: str) -> None:
        if self.as_json:
            print(json.dumps(value, default=_as_json, indent=2))
        for line in lines:
            self.say(line)

    def event(self, value: object, line: str, status: str = "") -> None:
        """One of a stream. As JSON, each has a line of its own."""
        if self.as_json:
            print(json.dumps(value, default=_as_json), flush=True)
        self.say(line, _STATE_STYLES.get(status, ""))

    def record(
        self,
        value: BaseModel,
        *,
        without: Iterable[str] = (),
        in_words: Mapping[str, str | None] | None = None,
    ) -> None:
        """People get the texts of `in_words` in place of those fields, or after the last."""
        if self.as_json:
            return self.result(value)
        table = Table.grid(padding=(0, 2))
        table.add_column(style="dim", no_wrap=True)
        table.add_column(overflow="fold")
        for name, field in {**_as_json(value), **(in_words or {})}.items():
            if field not in (None, [], {}) and name not in without:
                table.add_row(_cell(name), _cell(field, is_state=name == "status"))
        return self._print(table)

    def table(
        self,
        items: Iterable[T],
        columns: Mapping[str, Callable[[T], object]],
        *,
        empty: str,
        limit: int = 0,
        unless_empty: Collection[str] = (),
    ) -> None:
        rows = list(islice(items, limit + 1 if limit else None))
        shown = rows[: limit or None]
        if self.as_json:
            self.result(shown)
        elif not rows:
            self.say(empty)
        else:
            columns = {
                name: read
                for name, read in columns.items()
                if name not in unless_empty or any(map(read, shown))
            }
            cells = [
                [_cell(read(row), name in ("status", "state")) for name, read in columns.items()]
                for row in shown
            ]
            lines = _laid_out(list(columns), cells, self._stdout.width)
            self._stdout.print(Text("\n").join(lines), soft_wrap=True)
        if len(rows) > len(shown):
            self.warn(f"These are the first {limit:,}. For all of them, add --limit 0.")

    def progress(self, *, of_bytes: bool = False, shown: bool = True) -> Progress:
        return Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            DownloadColumn() if of_bytes else MofNCompleteColumn(),
            TimeElapsedColumn(),
            console=self._stderr,
            transient=True,
            redirect_stdout=False,
            disable=not (shown and self._stderr.is_terminal),
        )

    @contextmanager
    def working(self, description: str) -> Iterator[None]:
        with self._stderr.status(Text(description)):
            yield

    @property
    def can_ask(self) -> bool:
        """A script may pass its terminal on as input while it captures the question."""
        return sys.stdin.isatty() and sys.stderr.isatty()

    def confirm(self, question: str, *, yes: bool) -> None:
        if yes:
            return
        if not self.can_ask:
            raise CommandError(f"{printable(question)} To confirm without a terminal, add --yes.")
        if not typer.confirm(printable(question), err=True):
            raise CommandError("nothing was changed")

    def _print(self, table: Table) -> None:
        with self._stdout.capture() as drawn:
            self._stdout.print(table)
        print("\n".join(line.rstrip(" ") for line in drawn.get().splitlines()))


def as_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds").replace("+00:00", "Z")
    if value is None or isinstance(value, str):
        return value or "-"
    return json.dumps(value, default=_as_json, ensure_ascii=False)


def _laid_out(names: list[str], rows: list[list[Text]], room: int) -> Iterator[Text]:
    """Columns that do not fit go beneath their row, so that no id or time is cut in two."""
    heading = [Text(name.upper(), "dim") for name in names]
    widths = [max(cell.cell_len for cell in column) for column in zip(heading, *rows, strict=True)]
    fitting = max(1, sum(end - _GAP <= room for end in accumulate(w + _GAP for w in widths)))
    for row in (heading, *rows):
        line = Text()
        for cell, width in zip(row[:fitting], widths, strict=False):
            line.append(cell).append(" " * (width + _GAP - cell.cell_len))
        line.rstrip()
        yield line
        beneath = [
            Text.assemble((f"  {name}: ", "dim"), cell)
            for name, cell in zip(names[fitting:], row[fitting:], strict=True)
            if row is not heading and cell.plain != "-"
        ]
        if beneath:
            yield Text().join(beneath)


def _cell(value: object, is_state: bool = False) -> Text:
    text = printable(as_text(value))
    return Text(text, _STATE_STYLES.get(text, "") if is_state else "")


def _as_json(value: BaseModel) -> dict[str, Any]:
    return value.model_dump(mode="json", exclude_unset=True)
