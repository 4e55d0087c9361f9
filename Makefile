# `make help` lists the jobs. Each one installs what it needs, through scripts/needs.sh.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
VERSION := $(shell sed -n 's/^.define GP_VERSION "\(.*\)"/\1/p' include/gaitpad/gaitpad.h)
SYSTEM := $(shell uname)

FILES_PACKAGES := yajl inih expat zlib libzstd geos librsvg-2.0
PACKAGES := $(FILES_PACKAGES) sdl2 SDL2_ttf fontconfig fribidi harfbuzz cairo libpng cgif
# The tests read what gaitpad writes with a JSON parser other than its own.
TEST_PACKAGES := cmocka libcjson

ifeq ($(SYSTEM),Darwin)
BREW := $(shell brew --prefix 2>/dev/null)
override CPPFLAGS += -D_DARWIN_C_SOURCE -isystem $(BREW)/include
override LDFLAGS += -L$(BREW)/lib
ICONV := -liconv
# Before make 4.4, $(shell) does not see exported variables.
override PKG_CONFIG := env PKG_CONFIG_PATH=$(PKG_CONFIG_PATH):$(BREW)/opt/expat/lib/pkgconfig:$(BREW)/opt/zlib/lib/pkgconfig $(PKG_CONFIG)
else
PACKAGES += x11
endif

# pkg-config is asked only inside recipes, by when any missing package has been installed.
package_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
package_libs = $(shell $(PKG_CONFIG) --libs $(1))

WARNINGS := -Wall -Wextra -Wconversion $(if $(WERROR),-Werror)
# Equal input must give equal output under every compiler, so a*b+c is never fused.
# Vectorising x and y together sends each gp_vec2 through memory, which is slower.
CORE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno \
	-fno-tree-slp-vectorize $(WARNINGS) -Iinclude -Isrc $(CPPFLAGS)
BASE_FLAGS = $(CORE_FLAGS) $(call package_flags,$(PACKAGES))
TEST_FLAGS = -Itests $(call package_flags,$(TEST_PACKAGES))
LIBS = $(call package_libs,$(PACKAGES)) $(ICONV) -lm -pthread
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# What is in a folder named web is for the browser alone; see mk/web.mk.
WEB_ONLY := $(wildcard src/web/*.c src/*/web/*.c)
SOURCES := $(filter-out $(WEB_ONLY),$(wildcard src/*/*.c src/*/*/*.c))
# The folders of libgaitpad.
CORE_FOLDERS := base ik terrain build walk world
sources_in = $(foreach folder,$(1),$(filter src/$(folder)/%,$(SOURCES)))
CORE_SOURCES := $(call sources_in,$(CORE_FOLDERS))
TESTED = $(filter-out src/cli/main.c,$(SOURCES)) $(wildcard tests/support/*.c)
TESTS := $(patsubst %.c,$(BUILD)/checked/%,$(wildcard tests/test_$(or $(ONLY),*).c))

# The commands are long; V=1 shows them.
say = $(if $(V),,@echo '  $(1)';)

.DEFAULT_GOAL := $(BUILD)/gaitpad
.DELETE_ON_ERROR:
.PHONY: run test clean help

# data.mk adds to SOURCES, which the others use.
include mk/data.mk $(filter-out mk/data.mk,$(wildcard mk/*.mk))

# ---- The program ----

run: $(BUILD)/gaitpad ## build the sandbox and open it; ARGS="..." passes options
	$(BUILD)/gaitpad $(ARGS)

$(BUILD)/gaitpad: $(SOURCES:%.c=$(BUILD)/plain/%.o)
	$(call say,link $@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/plain/%.o: %.c | needs-program
	@mkdir -p $(@D)
	$(call say,compile $<) $(CC) $(CFLAGS) $(BASE_FLAGS) -MMD -MP -c -o $@ $<

# ---- Tests, under the sanitizers ----

test: export GAITPAD := $(abspath $(BUILD)/gaitpad)
test: $(TESTS) $(if $(ONLY),,$(BUILD)/gaitpad) | needs-test ## run the tests; ONLY=NAME runs tests/test_NAME.c
	@[ -n "$(TESTS)" ] || { echo "There is no tests/test_$(ONLY).c." >&2; exit 1; }
	@failed=; for test in $(TESTS); do $$test || failed="$$failed $${test##*/}"; done; \
	[ -z "$$failed" ] || { echo "Failed:$$failed" >&2; exit 1; }

# See tests/support/memory.h.
$(CORE_SOURCES:%.c=$(BUILD)/checked/%.o): COUNTED := $(foreach f,malloc calloc realloc,-D$(f)=counted_$(f))

$(BUILD)/checked/%.o: %.c | needs-test
	@mkdir -p $(@D)
	$(call say,compile $< for tests) $(CC) $(BASE_FLAGS) $(TEST_FLAGS) $(COUNTED) $(SANITIZE) -MMD -MP -c -o $@ $<

$(BUILD)/checked/all.a: $(TESTED:%.c=$(BUILD)/checked/%.o)
	@rm -f $@ && $(AR) qcs $@ $^

$(TESTS): %: %.o $(BUILD)/checked/all.a
	$(call say,link $@) $(CC) $(SANITIZE) $(LDFLAGS) -o $@ $< $(BUILD)/checked/all.a $(LIBS) \
		$(call package_libs,$(TEST_PACKAGES)) -lgif

# ---- What the jobs need from the system ----

NEEDS = CC='$(CC)' CXX='$(CXX)' CPPFLAGS='$(CPPFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' sh scripts/needs.sh
wanted_by = $(if $(filter $(1),$(MAKECMDGOALS)),$(2))

.PHONY: needs-core needs-files needs-program needs-test
needs-core:
	@$(NEEDS) core
needs-files:
	@$(NEEDS) core files
needs-program:
	@$(NEEDS) core files program $(call wanted_by,test random-use,test) $(call wanted_by,bench,box2d)
needs-test: | needs-program
	@$(NEEDS) test $(if $(filter %/test_video,$(TESTS)),video)

clean: ## remove all that was built
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' Makefile mk/*.mk | \
	awk -F'|' '{ printf "  make %-18s %s\n", $$1, $$2 }'

-include $(shell find $(BUILD) -name "*.d" 2>/dev/null)
