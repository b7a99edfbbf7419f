PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint wheel

demo: .venv/installed
	$(BIN)/kbpie extract examples/documents
	mkdir -p build
	$(BIN)/kbpie populate examples/dossier/press --db build/demo.db
	$(BIN)/kbpie show "Yevgeny Tarkhov" --db build/demo.db

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: .venv/installed-dev
	$(BIN)/python scripts/check_wheel.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
