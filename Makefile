PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PORT ?= 8000
# The release that the tests are known to pass on. A torch that is already in VENV is kept.
TORCH ?= torch==2.13.0
MINUTES ?= 30
# A torch that PYTHON already has is used. Without one, this is installed: any, for CUDA.
GPU_TORCH ?= torch
GPU_VENV ?= .venv-gpu
export PATH := $(abspath $(BIN)):$(abspath .tools/bin):$(PATH)

.PHONY: serve install test pytest lint test-gpu volunteer reference

serve: install ## Validate the registry and serve its site
	$(BIN)/kledger validate
	$(BIN)/kledger site --serve --port $(PORT)

install: $(VENV)/.site

test: lint pytest ## Everything that CI runs

pytest: $(VENV)/.dev
	MAKEFLAGS= $(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-gpu: $(VENV)/.dev ## Everything that needs a GPU. Writes gpu-report.md, and fails with no GPU
	$(BIN)/python benchmarks/gpu_report.py

volunteer: $(GPU_VENV)/.ready ## Time the standard set on this GPU, and leave records to submit
	$(GPU_VENV)/bin/kledger volunteer --minutes $(MINUTES)

reference: install ## Rewrite the manual's field reference from the schemas
	$(BIN)/python -m kledger.site.field_reference > docs/manual/fields.md

$(GPU_VENV)/.ready: pyproject.toml
	$(PYTHON) -m venv $(GPU_VENV)
	$(PYTHON) -c 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\n")' \
		> "$$($(GPU_VENV)/bin/python -c 'import site; print(site.getsitepackages()[0])')/host.pth"
	$(GPU_VENV)/bin/python -m pip show --quiet torch 2>/dev/null || $(GPU_VENV)/bin/python -m pip install $(GPU_TORCH)
	$(GPU_VENV)/bin/python -m pip install --quiet --editable ".[timing]"
	$(GPU_VENV)/bin/python -m pip install --quiet --no-deps liger-kernel==0.8.7
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.site: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[site]"
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip show --quiet torch 2>/dev/null || $(BIN)/python -m pip install --quiet "$(TORCH)"
	$(BIN)/python -m pip install --quiet --no-compile --editable ".[dev]"
	touch $@ $(VENV)/.site
