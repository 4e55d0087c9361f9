BUILD ?= build
CFLAGS ?= -O2 -g
PACKAGES := sdl2 SDL2_ttf fontconfig cairo libpng cgif libcjson inih expat
WARNINGS := -Wall -Wextra -Wconversion
# Equal input must give equal output under every compiler, so a*b+c is never fused.
BASE_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno $(WARNINGS) -Iinclude -Isrc \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES)))
LIBS := $(shell pkg-config --libs $(PACKAGES)) -lm -pthread
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

SOURCES := $(wildcard src/*/*.c)
TESTED = $(filter-out src/cli/main.c,$(SOURCES)) $(wildcard tests/support/*.c)
TESTS := $(patsubst %.c,$(BUILD)/checked/%,$(wildcard tests/test_$(or $(ONLY),*).c))

.DEFAULT_GOAL := $(BUILD)/gaitpad
# A file in mk/ may add generated C files to SOURCES.
-include mk/*.mk

$(BUILD)/gaitpad: $(SOURCES:%.c=$(BUILD)/plain/%.o)
	$(CC) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/plain/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/checked/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) -Itests $(SANITIZE) -MMD -MP -c -o $@ $<

$(BUILD)/checked/all.a: $(TESTED:%.c=$(BUILD)/checked/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(TESTS): %: %.o $(BUILD)/checked/all.a
	$(CC) $(SANITIZE) -o $@ $^ $(LIBS) -lcmocka

test: $(TESTS)
	@set -e; for test in $(TESTS); do $$test; done

.PHONY: test
-include $(wildcard $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
