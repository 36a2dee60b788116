"""The TypeScript client's source is held against the OpenAPI document and its own reference."""

import json
import re
from pathlib import Path

from functions.api.app import openapi_document
from tickwright import __version__

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "clients" / "typescript"
WITH_METHODS = [
    CLIENT / "src" / "client.ts",
    CLIENT / "src" / "receiving" / "received-run.ts",
    CLIENT / "src" / "receiving" / "receiver.ts",
    *(CLIENT / "src" / "resources").glob("*.ts"),
]
SOURCE = "".join(path.read_text() for path in WITH_METHODS)


def test_every_route_has_a_method():
    operations = {
        operation["operationId"]
        for path, methods in json.loads(openapi_document())["paths"].items()
        for operation in methods.values()
        if path.startswith(("/v1/", "/health", "/openapi"))
    }
    called = re.findall(r'session\.(?:send|list|download)\(\s*"(\w+)"', SOURCE)

    assert operations - set(called) == set(), "add these in clients/typescript/src/resources/"


def test_every_method_has_a_comment_and_is_in_the_reference():
    classes = "".join(re.findall(r"^export class .*?^}", SOURCE, re.M | re.S))
    methods = re.findall(r"^(.*)\n  (?:static |async )?(?!constructor)(\w+)[(<]", classes, re.M)
    page = (ROOT / "docs" / "reference" / "typescript-client.md").read_text()

    assert len(methods) > 100
    assert [name for above, name in methods if not above.endswith("*/")] == []
    assert [name for _, name in methods if not re.search(rf"[`.]{name}[`(<]", page)] == []


def test_a_tokens_fields_are_those_that_the_service_takes():
    told = json.loads(openapi_document())["paths"]["/v1/routines"]["post"]["description"]
    picked = re.search(r"TokenRoutineFields = .*?;", (CLIENT / "src/types.ts").read_text(), re.S)

    taken = re.findall(r"`(\w+)`", told.partition("gives only")[2])
    assert set(re.findall(r'"(\w+)"', picked[0])) == set(taken)


def test_the_package_has_the_services_version_and_no_dependencies():
    package = json.loads((CLIENT / "package.json").read_text())

    assert package["version"] == __version__
    assert [name for name in package if "dependencies" in name.lower()] == ["devDependencies"]
