# Every target does its own set-up: system libraries, the virtual environment, the dependencies.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test lint libraries test-libraries

run: libraries $(VENV)/.run
	$(BIN)/recess $(ARGS)

test: test-libraries $(VENV)/.dev
	$(BIN)/python -m pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

libraries:
	@PYTHON="$(PYTHON)" sh scripts/system-libraries.sh

test-libraries:
	@PYTHON="$(PYTHON)" sh scripts/system-libraries.sh xvfb xdotool

$(BIN)/pip: | libraries
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ $(VENV)/.run
