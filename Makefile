# Each target sets up what it needs from the lock files, given Python 3.11+, Node 20+ and make.

PYTHON ?= python3
PORT ?= 8000
HOST ?= 127.0.0.1
ZIP ?= dist/dagschool.zip
BIN := .venv/bin
SYNC := $(BIN)/uv sync --quiet --frozen --inexact --python $(BIN)/python
PYTEST := DAGSCHOOL_SITE=site $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
FAST_TESTS := $(addprefix tests/,engine loading schedules sdk simulation sql workshop review service)
NODE_MODULES := node_modules/.package-lock.json
TYPES := pyodide_runtime/web/protocol.generated.ts
GENERATE_TYPES := $(BIN)/python -m dagschool_tools.protocol_schema | npx --no -- json2ts --unreachableDefinitions \
	--additionalProperties=false --style.printWidth=120 --bannerComment '// Written by `make types` from dagschool/protocol. Do not edit.'

# Trust the system's certificates, as a company's proxy requires.
export UV_NATIVE_TLS ?= 1
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site types lint test test-fast test-full conformance bench wheel zip browsers chromium firefox
.DELETE_ON_ERROR:

serve: site
	$(BIN)/dagschool serve --port $(PORT) --host $(HOST)

site: .venv/.site $(NODE_MODULES)
	$(BIN)/mkdocs build --strict

types: .venv/.dev $(NODE_MODULES)
	$(GENERATE_TYPES) > $(TYPES).new && mv $(TYPES).new $(TYPES)

lint: .venv/.dev $(NODE_MODULES)
	$(GENERATE_TYPES) | diff $(TYPES) - || { echo "The TypeScript types are stale. Run: make types" >&2; exit 1; }
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no biome ci
	npx --no tsc

test: lint site browsers
	$(PYTEST)

test-fast: .venv/.dev $(NODE_MODULES)
	$(PYTEST) $(FAST_TESTS)

test-full: lint site browsers
	$(PYTEST) -m ""

conformance: .venv/.dev
	$(BIN)/python -m tests.conformance afresh $(ONLY)

bench: site chromium
	$(BIN)/python -m benchmarks $(ONLY)

wheel: $(BIN)/uv
	$(BIN)/uv build --wheel

zip: site
	$(BIN)/python -m dagschool_tools.offline.archive site $(ZIP)

browsers: .venv/.dev
	$(BIN)/python -m dagschool_tools.browser

chromium firefox: .venv/.dev
	$(BIN)/python -m dagschool_tools.browser $@

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "Dagschool needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12" >&2; exit 1; }
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m ensurepip > /dev/null
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv==0.14.0

.venv/.site: pyproject.toml uv.lock | $(BIN)/uv
	$(SYNC) --no-default-groups --group site
	@touch $@

.venv/.dev: pyproject.toml uv.lock | $(BIN)/uv
	$(SYNC)
	$(BIN)/python -m compileall -q pyodide_runtime dagschool_tools
	@touch $@

$(NODE_MODULES): package-lock.json
	@node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' \
		|| { echo "Dagschool needs Node 20 or later to build its site." >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund
