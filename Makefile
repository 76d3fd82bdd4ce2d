PYTHON ?= python3
BIN := .venv/bin
# `make install TORCH=torch` takes the newest build instead.
TORCH ?= torch==2.13.0
CATALOGUE := assets/translations/window_ar.ts
MESSAGES := assets/translations/engine_ar

.PHONY: run test install lint translations messages

run: install
	$(BIN)/naqhara

test: install
	$(BIN)/pytest -q

install: .venv/installed
	@sh .ci/system-libraries

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "$(TORCH)"
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

lint: install build/names
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=build/names $(BIN)/lint-imports

# Adds new strings to the two Arabic catalogues, compiles them, and lists the strings that have no translation.
translations: messages
	$(BIN)/pyside6-lupdate -silent -no-obsolete -locations none -extensions py gui -ts $(CATALOGUE)
	$(BIN)/pyside6-lrelease $(CATALOGUE)
	@! grep -B1 'type="unfinished"' $(CATALOGUE)

# The engine's half. The command line and the lab speak English only. The checks' queries are in a data file.
messages:
	mkdir -p build
	sed -n '/^\[messages\]/,$$s/^[a-z_]* = \(".*"\)$$/Message(\1)/p' data/checks.toml > build/queries.py
	$(BIN)/pybabel -q extract --no-default-keywords -k Message -k NaqharaError --ignore-dirs 'cli lab' \
		--no-location --project naqhara -o build/engine.pot engine build/queries.py
	$(BIN)/pybabel -q update --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date --no-wrap \
		-l ar -i build/engine.pot -o $(MESSAGES).po
	$(BIN)/pybabel -q compile -l ar -i $(MESSAGES).po -o $(MESSAGES).mo
	@! sed '1,/^$$/d' $(MESSAGES).po | grep -B1 '^msgstr ""$$'

# mypy and import-linter find packages by folder name, so they get the four folders under their import name.
build/names:
	mkdir -p $@/naqhara
	for folder in assets data engine gui; do ln -s ../../../$$folder $@/naqhara/$$folder; done
