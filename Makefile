PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test bench lint wheel-check

run: .venv/.run
	@$(BIN)/forever-talisman run

demo: .venv/.demo
	@$(BIN)/forever-talisman demo

# Many tests start the bot anew, and would each compile it again.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --dist worksteal

bench: .venv/.dev
	$(BIN)/python -m tests.bench

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: .venv/.dev
	bash .ci/wheel-check

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# One stamp for each set of dependencies, so that `make run` installs only what a host needs.
.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt -e '.$(if $(filter run,$*),,[$*])'
	@touch $@
