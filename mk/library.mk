# libgaitpad, from src/base to src/world, and libgaitpad-files on top of it.
#
# Each is first linked into a single object in which every symbol but the gp_ ones is made local, so
# the static libraries keep their internal names to themselves just as the shared ones do. Code that
# no gp_ function leads to, such as what only the sandbox uses, is then dropped.

OBJCOPY ?= objcopy
NM ?= nm
LIB := $(BUILD)/lib
MAJOR := $(firstword $(subst ., ,$(VERSION)))

LIBRARY_FLAGS := -fPIC

ifeq ($(SYSTEM),Darwin)
shared_name = $(1)$(2).dylib
shared_flags = -dynamiclib -Wl,-dead_strip -install_name $(LIBDIR)/$(1).$(MAJOR).dylib -current_version $(VERSION)
link_as_one = $(LD) -r -exported_symbol '_gp_*' -o $@ $^
link_without_api = $(LD) -r -unexported_symbol '_gp_*' -o $@ $(1)
else
LIBRARY_FLAGS += -fno-semantic-interposition -ffunction-sections -fdata-sections
shared_name = $(1).so$(2)
shared_flags = -shared -Wl,-soname,$(1).so.$(MAJOR) -Wl,--no-undefined -Wl,-Bsymbolic-functions \
	$(if $(filter %-files,$(1)),-Wl$(COMMA)-rpath$(COMMA)'$$ORIGIN')
link_as_one = $(LD) -r -o $@.whole $^ && $(OBJCOPY) --wildcard --keep-global-symbol='gp_*' $@.whole && \
	$(LD) -r --gc-sections --gc-keep-exported -o $@ $@.whole && rm $@.whole
link_without_api = $(LD) -r -o $@ $(1) && $(OBJCOPY) --wildcard --localize-symbol='gp_*' $@
endif
COMMA := ,

library_objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(wildcard $(2)))
library_files = $(LIB)/$(1).a $(LIB)/$(call shared_name,$(1),.$(VERSION))
CORE_SHARED := $(LIB)/$(call shared_name,libgaitpad,.$(VERSION))
FILES_SHARED := $(LIB)/$(call shared_name,libgaitpad-files,.$(VERSION))

.PHONY: lib lib-files
lib: $(call library_files,libgaitpad) ## build libgaitpad, which needs only a C compiler
lib-files: $(call library_files,libgaitpad-files) ## build libgaitpad-files as well

$(LIB)/%.a: $(LIB)/%.o
	@rm -f $@ && $(AR) rcs $@ $<

# ---- The core ----

$(BUILD)/lib-core/%.o: %.c mk/library.mk | needs-core
	@mkdir -p $(@D)
	$(call say,compile $< for libgaitpad) $(CC) $(CFLAGS) $(CORE_FLAGS) $(LIBRARY_FLAGS) -MMD -MP -c -o $@ $<

$(LIB)/libgaitpad.o: $(call library_objects,lib-core,$(CORE_SOURCES))
	@mkdir -p $(@D)
	$(call say,link $@) $(link_as_one)

$(CORE_SHARED): $(LIB)/libgaitpad.o
	$(call say,link $@) $(CC) $(LDFLAGS) $(call shared_flags,libgaitpad) -o $@ $^ -lm

# ---- Files ----

$(BUILD)/lib-files/%.o: %.c mk/library.mk | needs-files
	@mkdir -p $(@D)
	$(call say,compile $< for libgaitpad-files) $(CC) $(CFLAGS) $(CORE_FLAGS) $(LIBRARY_FLAGS) \
		$(call package_flags,$(FILES_PACKAGES)) -MMD -MP -c -o $@ $<

FILES_API := $(BUILD)/lib-files/src/formats/files.o

$(BUILD)/lib-files/readers.a: $(call library_objects,lib-core,$(CORE_SOURCES)) \
		$(call library_objects,lib-files,$(call sources_in,text scene formats) src/platform/file*.c src/platform/folder.c) \
		$(BUILD)/lib-files/$(BUILT_IN_SOURCE:.c=.o)
	@rm -f $@ && $(AR) qcs $@ $(filter-out $(FILES_API),$^)

# The readers need more of the core than its header has, so they are linked with a copy of their own.
# That copy's gp_ functions are then made local, which leaves files.c to call libgaitpad's.
$(BUILD)/lib-files/readers.o: $(BUILD)/lib-files/readers.a $(FILES_API)
	$(call say,link $@) $(call link_without_api,$$($(NM) -u $(FILES_API) | awk '$$NF !~ /^_?gp_/ { print "-u", $$NF }') $<)

$(LIB)/libgaitpad-files.o: $(FILES_API) $(BUILD)/lib-files/readers.o
	@mkdir -p $(@D)
	$(call say,link $@) $(link_as_one)

$(FILES_SHARED): $(LIB)/libgaitpad-files.o $(CORE_SHARED)
	$(call say,link $@) $(CC) $(LDFLAGS) $(call shared_flags,libgaitpad-files) -o $@ $^ \
		$(call package_libs,$(FILES_PACKAGES)) $(ICONV) -lm
