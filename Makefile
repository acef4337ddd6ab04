# Both need only Python 3.11 or later. They make their own environment in .venv.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.txt

# Where this is set, every worker and every process that a test starts compiles the same code again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-long lint screenshots phone phone-counts simulate kills night failover planted upgrade installs bench

run: .venv/has-bot
	@$(BIN)/liarsdice

test: .venv/has-test
	$(BIN)/python -m pytest -q -n 4 --dist worksteal -m "not long"

test-long: .venv/has-test
	$(BIN)/python -m pytest -q -n 4 --dist worksteal -m long

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

simulate: .venv/has-test
	$(BIN)/python -m tools.simulate 10000

kills: .venv/has-test
	$(BIN)/python -m tools.kills 200

night: .venv/has-test
	$(BIN)/python -m tools.night waits
	$(BIN)/python -m tools.night kills

failover: .venv/has-test
	$(BIN)/python -m tools.failover 5

planted: .venv/has-test
	$(BIN)/python -m tools.planted

upgrade: .venv/has-test
	$(BIN)/python -m tools.upgrade f5c34dc
	$(BIN)/python -m tools.upgrade b195900

installs: .venv/has-bot
	$(BIN)/python -m tools.installs

bench: .venv/has-test
	$(BIN)/python -m tools.bench.speed $(PARTS)

screenshots: .venv/has-screenshots
	$(BIN)/python -m tools.screenshots build/screens

phone: .venv/has-test .venv/has-screenshots
	$(BIN)/python -m tools.phone build/phone

phone-counts: .venv/has-test
	$(BIN)/python -m tools.phone.counts

.venv/has-bot: pyproject.toml requirements.txt
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'This needs Python 3.11 or later. Name one: make PYTHON=python3.11')"
	@echo "Installing into .venv, which is done once."
	@$(PYTHON) -m venv .venv || (echo "On Debian and Ubuntu, first run: sudo apt install python3-venv" && exit 1)
	@$(INSTALL) --editable .
	@$(PYTHON) -c "open('$@', 'w')"

.venv/has-%: .venv/has-bot
	$(INSTALL) --editable ".[$*]"
	@$(PYTHON) -c "open('$@', 'w')"
