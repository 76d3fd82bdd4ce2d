PYTHON ?= python3
BIN := .venv/bin
# `make install TORCH=torch` takes the newest build instead.
TORCH ?= torch==2.13.0
CATALOGUE := assets/translations/window_ar.ts
MESSAGES := assets/translations/engine_ar

WINDOWS_TOOLS := build/windows/tools

.PHONY: run test install lint translations messages windows

run: install
	$(BIN)/naqhara

test: install
	$(BIN)/pytest -q --numprocesses 2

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

# The installer, in dist/. `make windows COMPRESS=off` leaves a large one for trials in build/windows instead.
windows: $(WINDOWS_TOOLS)/bin/uv
	@sh .ci/system-libraries nsis gcc-mingw-w64-x86-64-win32 librsvg2-bin icoutils fonts-noto-core
	$(WINDOWS_TOOLS)/bin/python .ci/windows/build.py

# The Python is of the installer's version, for which uv chooses the wheels.
$(WINDOWS_TOOLS)/bin/uv:
	@command -v micromamba >/dev/null || { echo "make windows needs micromamba on the PATH." >&2; exit 1; }
	micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$(CURDIR)/$(WINDOWS_TOOLS)" python=3.11 uv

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
