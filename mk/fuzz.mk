# libFuzzer on each parser. What it learns is kept in $(BUILD)/fuzz/corpus for the next run.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
FUZZ_DIR := $(BUILD)/fuzz
FUZZ_NAMES := $(patsubst fuzz/fuzz_%.c,%,$(wildcard fuzz/fuzz_$(or $(ONLY),*).c))
FUZZED := $(CORE_SOURCES) $(call sources_in,text scene formats) $(wildcard src/platform/file*.c) src/platform/folder.c src/platform/thread.c $(BUILT_IN_SOURCE) fuzz/harness.c

.PHONY: fuzz
fuzz: $(FUZZ_NAMES:%=$(FUZZ_DIR)/fuzz_%) ## fuzz each parser for FUZZ_SECONDS=600; ONLY=svg picks one
	@[ -n "$^" ] || { echo "There is no fuzz/fuzz_$(ONLY).c." >&2; exit 1; }
	@set -e; for name in $(FUZZ_NAMES); do \
		mkdir -p $(FUZZ_DIR)/corpus/$$name; \
		$(FUZZ_DIR)/fuzz_$$name -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=60 \
			-dict=fuzz/words.dict -print_final_stats=1 -artifact_prefix=$(FUZZ_DIR)/$$name- \
			$(FUZZ_DIR)/corpus/$$name fuzz/seeds/$$name </dev/null; \
	done

$(FUZZ_DIR)/%.o: %.c | needs-fuzz
	@mkdir -p $(@D)
	$(call say,compile $< for fuzzing) $(FUZZ_CC) $(CORE_FLAGS) $(call package_flags,$(FILES_PACKAGES)) \
		$(FUZZ_FLAGS) -DLARGE_TREE_BYTES=0 -fsanitize=fuzzer-no-link -MMD -MP -c -o $@ $<

$(FUZZ_DIR)/all.a: $(FUZZED:%.c=$(FUZZ_DIR)/%.o)
	@rm -f $@ && $(AR) qcs $@ $^

$(FUZZ_NAMES:%=$(FUZZ_DIR)/fuzz_%): $(FUZZ_DIR)/%: $(FUZZ_DIR)/fuzz/%.o $(FUZZ_DIR)/all.a
	$(call say,link $@) $(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ \
		$(call package_libs,$(FILES_PACKAGES)) $(ICONV) -lm

.PHONY: needs-fuzz
needs-fuzz:
	@$(NEEDS) core files clang
