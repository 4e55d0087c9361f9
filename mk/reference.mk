# docs/creatures.md is prose down to its "make reference" line, and generated from there on.

REFERENCE_SOURCES := scripts/reference.c tests/support/reference.c $(CORE_SOURCES) $(call sources_in,text)

.PHONY: reference
figures: reference
reference: $(BUILD)/reference ## rewrite the tables of docs/creatures.md from the settings table
	@{ sed '/^<!-- .*make reference/q' docs/creatures.md && $<; } >$(BUILD)/creatures.md
	@cp $(BUILD)/creatures.md docs/creatures.md

$(BUILD)/reference: $(REFERENCE_SOURCES:%.c=$(BUILD)/plain/%.o)
	$(call say,link $@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm
