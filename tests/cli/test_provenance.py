import hashlib
import subprocess
from pathlib import Path

import pytest

from tests.cli.test_publish import folder, publish
from tickwright_cli.errors import CommandError
from tickwright_cli.publish.provenance import read_provenance

RECIPE = "npm ci\nnpm run build # é\n"
TRACED = ("--recipe", "repo/build.sh")


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    options = [*identity, "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", "-C", "repo", *options, *arguments])


def sha256(content):
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


@pytest.fixture
def repo(terminal):
    sources = {"src/app.js": "one", "build.sh": RECIPE, ".gitignore": "dist/\n"}
    folder(sources | {"dist/index.html": "built"}, "repo")
    git("init", "-q")
    assert "no commit yet" in read_provenance(Path("repo"), None).untraceable
    git("add", ".")
    git("commit", "-q", "-m", "First")


def test_only_a_clean_checkout_has_a_tree_digest(repo):
    def traced(path="repo/dist"):
        return read_provenance(Path(path), None)

    folder({".tickwright/dev.json": "", "src/.tickwright/dev.json": ""}, "repo")
    clean = traced()
    assert clean == traced("repo") == traced("repo/src/app.js")
    assert clean.tree_digest == sha256(git("ls-tree", "-r", "-z", "--full-tree", "HEAD"))
    git("config", "status.showUntrackedFiles", "no")
    for name, text in {"src/new é.js": ".gitignore", "src/app.js": "commit them"}.items():
        folder({name: "two"}, "repo")
        found = traced()
        assert (found.revision, found.tree_digest) == (clean.revision, None)
        assert (name in found.untraceable, text in found.untraceable) == (True, True)
        git("add", name)
        assert traced().tree_digest is None
        git("reset", "-q", "--hard")
    assert traced() == clean


@pytest.mark.parametrize("mark", ["--assume-unchanged", "--skip-worktree"])
def test_a_change_that_git_was_told_to_overlook_is_still_uncommitted(repo, mark):
    clean = read_provenance(Path("repo/dist"), None)
    git("update-index", mark, "src/app.js", "build.sh")
    assert read_provenance(Path("repo/dist"), None) == clean

    folder({"src/app.js": "my own settings"}, "repo")

    found = read_provenance(Path("repo/dist"), None)
    assert found.tree_digest is None
    assert "in ../src/app.js;" in found.untraceable


def test_a_recipe_has_one_digest_however_it_was_saved(terminal):
    def digest_of(content):
        Path("recipe").write_bytes(content)
        return read_provenance(Path(), Path("recipe")).recipe_digest

    saved = [RECIPE.replace("\n", "\r\n").encode(each) for each in ("utf-8", "utf-8-sig", "utf-16")]
    assert set(map(digest_of, saved)) == {sha256(RECIPE.encode())}
    with pytest.raises(CommandError, match="is empty"):
        digest_of(b"\n")


def test_where_provenance_is_required_nothing_untraceable_is_uploaded(cli, acme, repo):
    def refusal(path, *options):
        return cli.fails("publish", path, "--app", "web", *options)

    before = publish(cli, "repo/dist")
    assert (bool(before["source_tree_digest"]), before["build_recipe_digest"]) == (True, None)
    acme.world.admin.patch("/v1/workspaces/acme", {"require_provenance": True})
    outside, events = folder({"index.html": "elsewhere"}), acme.all("/v1/audit")

    assert "--recipe FILE" in refusal("repo/dist")
    assert "--source FOLDER" in refusal(outside, *TRACED)
    assert "new --id" in refusal("repo/dist", *TRACED, "--id", before["id"])
    folder({"src/app.js": "two"}, "repo")
    assert "uncommitted changes, in src/app.js" in refusal("repo/dist", *TRACED)
    git("checkout", "-q", ".")
    assert acme.all("/v1/audit") == events

    release = publish(cli, "repo/dist", *TRACED, "--promote", "www")
    assert release["build_recipe_digest"] == sha256(RECIPE.encode())
    assert publish(cli, "repo/dist", *TRACED)["id"] == release["surface"]["release"]
    moved = publish(cli, outside, *TRACED, "--source", "repo")
    assert moved["source_tree_digest"] == before["source_tree_digest"]
    acme.world.admin.patch("/v1/workspaces/acme", {"limits": {"release_bytes": 2}})
    assert "limits.release_bytes is 2" in refusal("repo/dist", *TRACED, "--id", "capped")


def test_a_follower_lists_and_confirms_a_recall(cli):
    publish(cli, folder({"index.html": "one"}), "--id", "v1", "--promote", "www")
    assert "72 hours" in cli("surfaces", "follow", "www", "--acknowledge")
    assert "www" in cli("surfaces", "list", "--following")
    revoke = ("revoke", "web", "v1", "--reason", "Rude")
    assert "takes down www, and tells 1 follower." in cli.fails(*revoke)
    cli.run(*revoke, "--yes")
    assert "revoked before" in cli.run(*revoke).out

    assert "Rude" in cli("releases", "recalls", "--following", "--pending")
    assert "Confirmed" in cli("releases", "acknowledge", "2", "--outcome", "applied")
    assert cli.json("releases", "recalls", "--pending") == []
    assert "revoke" in cli("surfaces", "history", "www", "--revocations")
