# Every target does its own set-up: system libraries, the virtual environment, the dependencies.
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# On Linux, PyQt5 has wheels only for x86-64. A Raspberry Pi, say, uses the system's own.
ifeq ($(shell uname -s),Linux)
ifneq ($(shell uname -m),x86_64)
PYTHON ?= /usr/bin/python3
VENV_FLAGS := --system-site-packages
SYSTEM_QT := python3-pyqt5 python3-pyqt5.qtmultimedia libqt5multimedia5-plugins qtwayland5
endif
endif
PYTHON ?= python3
# Installing compiles them.
TRANSLATIONS := $(wildcard assets/locale/*.po)
LIBRARIES := PYTHON="$(PYTHON)" sh scripts/system-libraries.sh $(SYSTEM_QT)

.PHONY: run test lint translations download test-windows download-windows libraries test-libraries wine

run: libraries $(VENV)/.run
	$(BIN)/recess $(ARGS)

test: test-libraries $(VENV)/.dev
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.translations check

translations: $(VENV)/.dev
	$(BIN)/python -m scripts.translations update

download: $(VENV)/.download
	@$(LIBRARIES) binutils
	$(BIN)/python scripts/download/build.py

test-windows: wine
	bash scripts/wine.sh -m pytest -p no:cacheprovider $(ARGS)

download-windows: wine
	bash scripts/wine.sh scripts/download/build.py

libraries:
	@$(LIBRARIES)

test-libraries:
	@$(LIBRARIES) xvfb xdotool x11-xkb-utils xkb-data weston dbus poppler-utils at-spi2-core python3-pyatspi

wine: | $(BIN)/pip
	@$(LIBRARIES) wine wine64 xvfb xauth
	@$(INSTALL) uv
	@UV="$(BIN)/uv" bash scripts/wine.sh --set-up

$(BIN)/pip: | libraries
	$(PYTHON) -m venv $(VENV_FLAGS) $(VENV)

$(VENV)/.run: pyproject.toml $(TRANSLATIONS) | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml $(TRANSLATIONS) | $(BIN)/pip
	$(INSTALL) --editable ".[dev]"
	@touch $@ $(VENV)/.run

$(VENV)/.download: pyproject.toml $(TRANSLATIONS) | $(BIN)/pip
	$(INSTALL) --editable ".[download]"
	@touch $@ $(VENV)/.run
