PYTHON ?= python3
BIN := .venv/bin
SCRIPTS := static/js tests/scripts
BUNDLES := static/bundles
ENTRIES := static/js/main.js static/js/ahead/extension.js $(wildcard static/js/pages/*.js)
ESBUILD := $(BIN)/deno run --quiet --allow-all npm:esbuild@0.28.2 --log-level=warning
export DENO_NO_UPDATE_CHECK := 1
# The tests start dozens of servers, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run check test test-all lint test-scripts test-browsers test-proxies test-image bench bundles train translations chromium

run: .venv/run-ready
	$(BIN)/python app.py

check: lint test-scripts
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not server"

test: lint test-scripts chromium
	$(BIN)/pytest --numprocesses 3 --dist worksteal

test-all: lint test-scripts chromium
	$(BIN)/pytest --full --numprocesses 3 --dist worksteal

lint: .venv/test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/deno fmt --check --quiet $(SCRIPTS)
	$(BIN)/deno lint --quiet $(SCRIPTS)
	$(BIN)/deno check --quiet $(SCRIPTS)

test-scripts: .venv/test-ready
	$(BIN)/deno test --quiet --allow-read=static tests/scripts

test-browsers: .venv/test-ready
	@sh tests/other_browsers/install.sh "$(CURDIR)/.venv-firefox"
	$(BIN)/pytest --full tests/other_browsers/*_check.py

test-proxies: chromium
	CI=1 $(BIN)/pytest --full tests/hosting/proxies_check.py

test-image: .venv/test-ready
	$(BIN)/pytest --full tests/hosting/image_check.py

bench: .venv/test-ready chromium
	PEER="$(PEER)" $(BIN)/python -m tests.bench $(ONLY)

# With one name for shared chunks, esbuild fails if there would be two. Pages preload it by name.
bundles: .venv/test-ready
	rm -rf $(BUNDLES)
	$(ESBUILD) $(ENTRIES) --outdir=$(BUNDLES) --bundle --minify --splitting --format=esm \
		--chunk-names=shared --external:*/htmx.js --target=safari15.4,chrome102,firefox102

translations: .venv/test-ready
	$(BIN)/python -m translations.catalogues $(NEW)
	$(BIN)/pytest --quiet --tb=short tests/test_catalogues.py

train: .venv-train/ready
	.venv-train/bin/python -m game.coach.train

chromium: .venv/test-ready
	@sh tests/browser/get-chromium.sh $(BIN)

NEW_ENOUGH = $(shell $(PYTHON) -c 'import sys; print("yes" * (sys.version_info >= (3, 11)))' 2>/dev/null)

$(BIN)/pip:
	$(if $(NEW_ENOUGH),,$(error $(PYTHON) isn't Python 3.11 or newer. Name one that is: make run PYTHON=python3.12))
	$(PYTHON) -m venv .venv

.venv/run-ready: requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	@touch $@

.venv/test-ready: requirements.txt requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@

.venv-train/ready: requirements-train.txt
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/pip install --quiet --disable-pip-version-check -r requirements-train.txt
	@touch $@
