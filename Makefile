PYTHON ?= python3
BIN := .venv/bin
NPM := $(shell command -v npm)
SETUP := .venv/ready $(if $(NPM),node_modules/.package-lock.json)
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build quick test lint accept bench pins

serve: $(SETUP)
	$(BIN)/mkdocs serve --open

build: $(SETUP)
	$(BIN)/mkdocs build

# A verdict in a minute: no browser, and none of the long searches.
quick: .venv/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/pytest --quiet --numprocesses auto --maxprocesses 6 --dist worksteal --ignore tests/site -m "not slow"

test: $(SETUP)
	$(BIN)/pytest --numprocesses auto --maxprocesses 6 --dist worksteal

lint: $(SETUP)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent check

# Take the numbers that the pages now publish as the expected ones.
accept: $(SETUP)
	$(BIN)/pytest tests/site/pages/test_numbers.py -k snapshot --accept

bench: $(SETUP)
	$(BIN)/python -m benchmarks $(JOBS)

# Pin the newest version of every dependency, for each Python: no one NumPy has wheels for them all.
pins:
	$(PYTHON) -m venv --clear .cache/pins
	.cache/pins/bin/pip install --quiet uv
	.cache/pins/bin/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--upgrade --quiet --no-header --no-annotate --output-file constraints.txt

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e ".[site,test]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
