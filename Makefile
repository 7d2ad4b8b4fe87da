PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: setup run test lint quality bench bench-model faults limits floors lock

setup: $(READY)

$(READY): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Balcão needs Python 3.11 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable '.[dev]'
	touch $@

run: setup
	$(BIN)/balcao demo

# In folder order, so that the long tests of real processes start early and the others fill their waits.
test: setup
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable '.[bench]'
	$(BIN)/python -m benchmarks.cost

quality: setup
	$(BIN)/python -m benchmarks.quality
	$(BIN)/python -m benchmarks.conversations

bench-model: setup
	$(BIN)/python -m benchmarks.model

faults: setup
	$(BIN)/python -m benchmarks.faults

limits: setup
	$(BIN)/python -m benchmarks.oversized
	$(BIN)/python -m benchmarks.limits
	ulimit -v 2097152 && $(BIN)/python -m benchmarks.knowledge

# The wheel's check on the lowest versions that pyproject.toml declares.
floors: setup
	$(BIN)/python -m pip install --quiet uv
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && .ci/check-wheel "$$folder" --lowest

# Needs uv. The lock holds versions only, so it works with any package index.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		--output-file requirements.lock pyproject.toml
