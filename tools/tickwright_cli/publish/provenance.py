"""Where a build came from: its commit, that commit's tree, and the recipe that built it."""

import hashlib
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import printable
from tickwright_cli.text_files import decoded, read_bounded

# The options override any setting that would hide a change. A local stack's state is no source.
_STATUS = (
    *("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"),
    *("--ignore-submodules=none", "--", ":/", ":(top,exclude,glob)**/.tickwright/**"),
)
_CHANGES_NAMED = 3


class _GitFailed(Exception):
    pass


@dataclass(frozen=True)
class Provenance:
    revision: str | None = None
    tree_digest: str | None = None
    recipe_digest: str | None = None
    untraceable: str | None = None  # why there is no tree digest, and the cure


def read_provenance(source: Path, recipe: Path | None) -> Provenance:
    """`source` is any file or folder in the repository, even one that git ignores."""
    recipe_digest = _recipe_digest(recipe) if recipe else None
    real, revision = source.resolve(strict=True), None
    folder = real if real.is_dir() else real.parent
    try:
        _git(folder, "rev-parse", "--git-dir")
        if not (
            revision := _git(folder, "rev-list", "--ignore-missing", "-1", "HEAD", "--")
            .decode()
            .strip()
        ):
            return Provenance(
                None, None, recipe_digest, "the repository has no commit yet; make one"
            )
        if changes := _git(folder, *_STATUS).split(b"\0")[:-1] or _hidden_changes(folder):
            return Provenance(revision, None, recipe_digest, _uncommitted(changes))
        tree = _git(folder, "ls-tree", "-r", "-z", "--full-tree", revision)
    except _GitFailed as failure:
        why = f"git cannot trace {source} ({failure}); name its repository with --source FOLDER"
        return Provenance(revision, None, recipe_digest, why)
    return Provenance(revision, _digest(tree), recipe_digest)


def _recipe_digest(recipe: Path) -> str:
    """Of its text, so that a checkout on Windows gives the digest that any other does."""
    text = decoded(read_bounded(recipe), recipe)
    if not text.strip():
        raise CommandError(f"the recipe {printable(recipe)} is empty; say in it how to build")
    return _digest(text.encode())


def _hidden_changes(folder: Path) -> list[bytes]:
    """`git status` passes over files marked assume-unchanged (h) or skip-worktree (S), or both."""
    listed = _git(folder, "ls-files", "-v", "--stage", "-z", "--", ":/")
    marked = {
        os.fsdecode(name): blob
        for blob, name in re.findall(rb"(?:^|\0)[hSs] 100\d+ (\w+) 0\t([^\0]+)", listed)
        if (folder / os.fsdecode(name)).is_file()  # a sparse checkout leaves others out
    }
    found = zip(marked, _git(folder, "hash-object", "--", *marked).split(), strict=True)
    return [b" M " + os.fsencode(name) for name, blob in found if blob != marked[name]]


def _uncommitted(changes: list[bytes]) -> str:
    names = [os.fsdecode(change[3:]) for change in changes[:_CHANGES_NAMED]]
    more = f" and {len(changes) - len(names):,} more" if len(changes) > len(names) else ""
    has_untracked = any(change.startswith(b"??") for change in changes)
    cure = "commit them" + ", and list build output in .gitignore" * has_untracked
    return f"there are uncommitted changes, in {', '.join(names)}{more}; {cure}"


def _git(folder: Path, *arguments: str) -> bytes:
    try:
        git = subprocess.run(
            ["git", "--no-optional-locks", *arguments], cwd=folder, capture_output=True
        )
    except OSError as error:
        raise _GitFailed(f"git did not start: {error.strerror}") from None
    if git.returncode:
        said = git.stderr.decode(errors="replace").partition("\n")[0]
        raise _GitFailed(said.removeprefix("fatal: "))
    return git.stdout


def _digest(content: bytes) -> str:
    return f"sha256:{hashlib.sha256(content).hexdigest()}"
