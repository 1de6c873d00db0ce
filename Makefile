PYTHON ?= python3
BIN := .venv/bin
READY := .venv/installed

.PHONY: lab test lint notebooks bench requirements

lab: $(READY)
	$(BIN)/bayes-notebooks $(ARGS)

test: $(READY)
	$(BIN)/pytest --nbval $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

notebooks: $(READY)
	$(BIN)/python -m tools.build_notebooks $(ARGS)

bench: $(READY)
	$(BIN)/python -m benchmarks $(ARGS)

requirements: $(READY)
	$(BIN)/python -m pip install --quiet uv
	echo '# Compiled from pyproject.toml by `make requirements`.' > .venv/pins.txt
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate >> .venv/pins.txt
	echo '-e .' >> .venv/pins.txt
	mv .venv/pins.txt requirements.txt

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name yours like this: make lab PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt
	touch $@
