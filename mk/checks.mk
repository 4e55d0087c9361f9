# Checks beyond `make test`. .ci/run runs them all.

CODE := $(wildcard include/*/*.h src/*/*.[ch] src/*/*/*.[ch] tests/*.c tests/*/*.[ch] fuzz/*.[ch] scripts/*.c \
	bench/*.[ch] bench/*.cpp examples/*.[ch] examples/*.cpp)
SCRIPTS := .ci/run $(wildcard scripts/*.sh)
TIDIED := $(patsubst %,$(BUILD)/tidy/%.ok,$(filter %.c %.cpp,$(CODE)))
MINUTES ?= 60
SEED ?= 1

.PHONY: lint format needs-lint random-use check-traces check-install

lint: $(TIDIED) lint-web | needs-lint ## run clang-format, clang-tidy, shellcheck, flake8, mypy and lint-web; check includes and quotes
	$(call say,clang-format) clang-format --dry-run -Werror $(CODE)
	$(call say,shellcheck) shellcheck $(SCRIPTS)
	$(call say,flake8) flake8 --max-line-length 120 scripts
	$(call say,mypy) mypy --strict --cache-dir $(BUILD)/mypy scripts
	$(call say,check the layout) sh scripts/check-layout.sh
	$(call say,check the quotes) sh scripts/check-quotes.sh docs/tutorial.md docs/architecture.md

format: $(BUILD)/npm/checks/installed | needs-lint ## lay the code out as `make lint` wants it
	@clang-format -i $(CODE)
	@$(PRETTIER) --write

# With its usual budget of paths for each function, the analyser takes ten minutes over the project.
ANALYSER_NODES ?= 30000
tidy = $(CC) $(1) -MM -MP -MT $@ -MF $@.d $< && clang-tidy --quiet $< -- $(1) \
	-Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_NODES) >$@ 2>&1 || { cat $@; exit 1; }

$(BUILD)/tidy/%.c.ok: %.c .clang-tidy | needs-lint
	@mkdir -p $(@D)
	$(call say,clang-tidy $<) $(call tidy,$(BASE_FLAGS) $(TEST_FLAGS))

# The browser's own files are checked as the browser's compiler sees them.
$(WEB_ONLY:%=$(BUILD)/tidy/%.ok): CC = $(WASM_CC)
$(WEB_ONLY:%=$(BUILD)/tidy/%.ok): BASE_FLAGS = $(WASM_FLAGS)
$(WEB_ONLY:%=$(BUILD)/tidy/%.ok): TEST_FLAGS =

$(BUILD)/tidy/%.cpp.ok: %.cpp .clang-tidy | needs-lint
	@mkdir -p $(@D)
	$(call say,clang-tidy $<) $(call tidy,$(filter-out -std=%,$(BASE_FLAGS)) -std=c++17)

needs-lint: | needs-web
	@$(NEEDS) core files program test box2d lint

random-use: $(BUILD)/checked/tests/test_random_use ## look for crashes in an hour of random use; takes MINUTES and SEED
	$< $(MINUTES) $(SEED)

check-traces: ## gcc and clang at -O0 and -O2 must give the same traces
	@$(NEEDS) core files program clang
	@for compiler in gcc clang; do for level in O0 O2; do \
		$(MAKE) --no-print-directory BUILD=$(BUILD)/$$compiler-$$level CC=$$compiler CFLAGS=-$$level || exit; \
	done; done
	@sh scripts/check-traces.sh $(foreach way,gcc-O0 gcc-O2 clang-O0 clang-O2,$(BUILD)/$(way)/gaitpad)

check-install: dist ## install from a clone and from the tarball, and build the examples against that
	@$(NEEDS) core files program box2d release
	+@sh scripts/check-install.sh $(BUILD)/$(DIST).tar.gz
