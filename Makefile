PYTHON ?= python3
BIN := .venv/bin

export AWS_EC2_METADATA_DISABLED := true
export SAM_CLI_TELEMETRY := 0
# .ci/install-tools puts Node here if the machine's own is missing or too old.
export PATH := $(CURDIR)/.venv-node/bin:$(PATH)

.PHONY: demo assistant dev test test-slow test-all lint validate deploy-check soak bench requirements clean
.PHONY: typescript-lint typescript-types typescript-package

demo: .venv/.runtime
	@$(BIN)/tickwright demo

assistant: .venv/.development
	@$(BIN)/python -m examples.assistant

dev: .venv/.runtime
	@$(BIN)/tickwright dev

# Three workers for two cores, since tests spend some of their time waiting for other processes.
PYTEST := $(BIN)/pytest -n 3 --dist loadfile -q

test: .venv/.development .venv-sam/.installed
	$(PYTEST) -m "not slow"

test-slow: .venv/.development .venv-sam/.installed
	$(PYTEST) -m slow

test-all: test test-slow

lint: .venv/.development typescript-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

TYPESCRIPT := clients/typescript
GENERATED := $(TYPESCRIPT)/src/generated/openapi.ts
GENERATE := $(BIN)/python -c 'from functions.api.app import openapi_document as d; print(d())' \
	| node $(TYPESCRIPT)/scripts/generate.js

typescript-types: .venv/.runtime $(TYPESCRIPT)/node_modules/.installed
	types=$$($(GENERATE)) && printf '%s\n' "$$types" > $(GENERATED)

typescript-lint: .venv/.runtime $(TYPESCRIPT)/node_modules/.installed
	$(GENERATE) | cmp -s - $(GENERATED) || { echo "Stale types: run make typescript-types" >&2; exit 1; }
	cd $(TYPESCRIPT) && npm run --silent lint

typescript-package: $(TYPESCRIPT)/node_modules/.installed
	mkdir -p dist && cd $(TYPESCRIPT) && npm pack --silent --pack-destination ../../dist

validate: .venv-sam/.installed
	.venv-sam/bin/sam validate --lint --region us-east-1

# Builds with the SAM CLI and deploys to an emulator. It needs Python 3.13: see .ci/python313.
deploy-check: .venv/.development .venv-sam/.installed
	python=$$(.ci/python313) && LAYER_PYTHON=$$python $(BIN)/pytest -v tests/deployment/check/legs.py

soak: .venv/.development
	$(BIN)/python -m tests.simulation.soak --histories 10000

bench: .venv/.development
	$(BIN)/python -m benchmarks

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/.runtime: pyproject.toml requirements/runtime.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements/runtime.txt -e .
	@touch $@

.venv/.development: requirements/development.txt .venv/.runtime
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements/development.txt
	@touch $@

# The SAM CLI holds boto3 and pydantic back, so it has an environment of its own.
.venv-sam/.installed: requirements/sam.txt | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python .venv-sam
	$(BIN)/uv pip install --quiet --python .venv-sam/bin/python -r requirements/sam.txt
	@touch $@

%/node_modules/.installed: %/package.json
	cd $* && npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error
	@touch $@

COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

requirements: | $(BIN)/uv
	$(COMPILE) pyproject.toml --group dev -o requirements/development.txt
	$(COMPILE) pyproject.toml -c requirements/development.txt -o requirements/runtime.txt
	$(COMPILE) --group layer -c requirements/runtime.txt -o layers/core/requirements.txt
	echo aws-sam-cli | $(COMPILE) - -o requirements/sam.txt
	printf 'apscheduler<4\nsqlalchemy\n' | $(COMPILE) - -o requirements/apscheduler.txt
	echo dbos | $(COMPILE) - -o requirements/dbos.txt

clean:
	rm -rf .venv .venv-* .aws-sam dist tests/node_modules clients/typescript/node_modules clients/typescript/dist
