PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt

VLLM_MODEL ?= Qwen/Qwen2.5-7B-Instruct
VLLM_PORT ?= 8000
# To use a vLLM that you have, name its Python in VLLM_PYTHON. VLLM_CPU=1 says that it is a build for the CPU.
OWN_VLLM := $(if $(VLLM_PYTHON),,.venv-vllm/.installed)
VLLM_SETTINGS = --python "$(or $(VLLM_PYTHON),.venv-vllm/bin/python)" --model "$(VLLM_MODEL)" \
	--port $(VLLM_PORT) $(if $(VLLM_CPU),--cpu)

.PHONY: demo test install lint reproduce reproduce-qwen serve check-gpu

# ARGS passes settings on, as in: make reproduce ARGS="seed=1"
demo: .venv/.base
	$(BIN)/groundedcache demo out=runs/demo $(ARGS)

test: .venv/.all
	$(BIN)/pytest $(ARGS)

install: .venv/.all

lint: .venv/.all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p groundedcache
	$(BIN)/lint-imports

reproduce: .venv/.base
	$(BIN)/groundedcache reproduce out=runs/paper $(ARGS)

reproduce-qwen: .venv/.base $(OWN_VLLM)
	$(BIN)/groundedcache vllm reproduce $(VLLM_SETTINGS) --options="$(VLLM_ARGS)" out=runs/qwen $(ARGS)

serve: .venv/.base $(OWN_VLLM)
	$(BIN)/groundedcache vllm serve $(VLLM_SETTINGS) --options="$(subst ",\",$(ARGS))"

check-gpu: .venv/.base
	$(BIN)/groundedcache vllm check $(VLLM_SETTINGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/.all: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable ".[all]"
	@touch $@ .venv/.base

# vLLM brings its own torch and CUDA, so it has an environment of its own, without our pins.
# The GPU is checked first, because that is a download of several GB.
.venv-vllm/.installed: pyproject.toml | check-gpu
	$(PYTHON) -m venv .venv-vllm
	.venv-vllm/bin/python -m pip install ".[vllm]"
	@touch $@
