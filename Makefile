PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test

demo: .venv/.installed
	$(BIN)/lineside demo

# Tests on real processes can disturb each other, so a failure counts if it comes again alone.
# A test whose process died has been run again already, and status 5 says that no other is left.
test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/basedpyright
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile || { [ $$? = 1 ] && \
		{ OMP_NUM_THREADS=1 $(BIN)/pytest --last-failed --last-failed-no-failures none || [ $$? = 5 ]; }; }

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

# The tests compare the CPU engine with torch, which is several gigabytes. The demo does without.
.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.installed
