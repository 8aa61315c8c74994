PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraints requirements.lock

.PHONY: serve site test lint format test-browsers lint-workflows bench bench-best report \
	report-data messages word-lists lock chromium nginx

serve: .venv/.app
	$(BIN)/boggle serve --port $(PORT)

site: .venv/.app
	$(BIN)/boggle build site --url "$(URL)"

# Many containers forbid bytecode files, and each test process would then compile everything.
unexport PYTHONDONTWRITEBYTECODE

test: .venv/.dev node_modules/.installed chromium nginx
	node --test --test-reporter=spec tests/js/*.test.js
	$(BIN)/pytest --timeout 600 --numprocesses logical --maxprocesses 4 --dist worksteal

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc --project .
	npx tsc --project web/service-worker

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write
	$(BIN)/python -m scripts.bridge_types

# Needs WebKitWebDriver and xvfb-run, which .ci/run installs. Uses Firefox too, given geckodriver.
test-browsers: .venv/.dev
	$(INSTALL) --group browsers
	xvfb-run --auto-servernum $(BIN)/pytest --timeout 600 tests/other_browsers/smoke.py

lint-workflows:
	actionlint

bench: .venv/.dev chromium
	$(BIN)/python -m benchmarks.search
	$(BIN)/python -m benchmarks.in_pyodide
	$(BIN)/python -m benchmarks.limits
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.startup
	$(BIN)/python -m benchmarks.reading
	$(BIN)/python -m benchmarks.word_lists
	$(BIN)/python -m benchmarks.meanings
	$(BIN)/python -m benchmarks.run
	$(BIN)/python -m benchmarks.making
	$(BIN)/python -m benchmarks.strands
	$(BIN)/python -m benchmarks.squaredle
	$(BIN)/python -m benchmarks.pictures

bench-best: .venv/.dev
	$(BIN)/python -m benchmarks.best_boards

report: .venv/.dev chromium
	$(BIN)/python -m scripts.report.build

# DICT is the path of 5desk.txt.
report-data: .venv/.dev
	$(BIN)/python -m scripts.report.predict $(DICT)
	$(BIN)/python -m scripts.report.measure $(DICT)
	$(BIN)/python -m scripts.report.switches $(DICT)

# NEW is the code of a language to add.
messages: .venv/.dev
	$(BIN)/python -m scripts.messages $(NEW)

word-lists: .venv/.dev
	$(INSTALL) --group word-lists
	$(BIN)/python -m scripts.word_lists $(LANGUAGES)

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --group dev --group browsers --group word-lists \
		--universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		--output-file requirements.lock

chromium: .venv/.dev
	$(BIN)/python -m scripts.chromium

nginx: .venv/.dev
	$(BIN)/python -m scripts.nginx

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/.app: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/.dev: .venv/.app
	$(INSTALL) --group dev
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
