PYTHON ?= python3
# The tests often wait on sockets, so three workers are faster than two even on two cores.
WORKERS ?= 3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# Starting the tests' many processes takes twice as long without cached bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all check format

run: .venv/installed
	@$(BIN)/weekly-report run $(if $(REPO),--repo "$(REPO)")

test: .venv/installed-dev
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal -m "not service and not thorough"

test-all: .venv/installed-dev
	$(INSTALL) --editable '.[small-model]'
	$(BIN)/pytest -q -n auto

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one, as in: make run PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; this is needed once." >&2
	@$(INSTALL) --editable . >&2
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed
