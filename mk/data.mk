# Every file under data/ is compiled into the program; see src/formats/built_in.h.

BUILT_IN_SOURCE := $(BUILD)/generated/built_in.c
SOURCES += $(BUILT_IN_SOURCE)

# The folders are prerequisites too, so that removing a file is noticed.
$(BUILT_IN_SOURCE): scripts/embed.sh $(shell find data ! -name '.*' ! -name '*[!A-Za-z0-9._-]*')
	@mkdir -p $(@D)
	$(call say,embed data/) sh scripts/embed.sh data > $@
