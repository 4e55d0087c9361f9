# Installing, and the source tarball.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

# $(call put,MODE,FILE,FOLDER)
put = umask 022 && mkdir -p "$(DESTDIR)$(3)" && install -m $(1) $(2) "$(DESTDIR)$(3)/"

# $(call put_template,NAME,FOLDER) fills in packaging/NAME.in. pkg-config wants spaces escaped.
put_template = umask 022 && mkdir -p "$(DESTDIR)$(2)" && \
	sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|' \
	-e '/^[a-z]*=/s| |\\ |g; s|@VERSION@|$(VERSION)|; s|@FILES_PACKAGES@|$(FILES_PACKAGES)|; s|@ICONV@|$(ICONV)|' \
	packaging/$(1).in >"$(DESTDIR)$(2)/$(1)"

# $(call put_library,NAME,HEADER)
define put_library
@$(call put,644,include/gaitpad/$(2),$(INCLUDEDIR)/gaitpad)
@$(call put,644,$(LIB)/lib$(1).a,$(LIBDIR))
@$(call put,755,$(LIB)/$(call shared_name,lib$(1),.$(VERSION)),$(LIBDIR))
@ln -sf $(call shared_name,lib$(1),.$(VERSION)) "$(DESTDIR)$(LIBDIR)/$(call shared_name,lib$(1),.$(MAJOR))"
@ln -sf $(call shared_name,lib$(1),.$(MAJOR)) "$(DESTDIR)$(LIBDIR)/$(call shared_name,lib$(1))"
@$(call put_template,$(1).pc,$(LIBDIR)/pkgconfig)
@$(refresh_loader)
@echo "Installed lib$(1) in $(DESTDIR)$(LIBDIR)"
endef

# The loader finds a library in /usr/local/lib only through its cache.
refresh_loader = [ -n "$(DESTDIR)" ] || [ $(SYSTEM) != Linux ] || [ "$$(id -u)" != 0 ] || ldconfig

# $(call library_paths,NAME,HEADER), quoted for the shell
library_paths = "$(DESTDIR)$(INCLUDEDIR)/gaitpad/$(2)" $(foreach file,lib$(1).a pkgconfig/$(1).pc \
	$(call shared_name,lib$(1)) $(call shared_name,lib$(1),.$(MAJOR)) \
	$(call shared_name,lib$(1),.$(VERSION)),"$(DESTDIR)$(LIBDIR)/$(file)")

.PHONY: all install install-lib install-lib-files uninstall dist

all: $(BUILD)/gaitpad lib lib-files ## build the program and both libraries

install: $(BUILD)/gaitpad install-lib-files ## install all of it; takes PREFIX and DESTDIR
	@$(call put,755,$(BUILD)/gaitpad,$(BINDIR))
	@$(call put,644,docs/gaitpad.1,$(DATADIR)/man/man1)
	@$(call put,644,packaging/gaitpad.desktop,$(DATADIR)/applications)
	@$(call put,644,packaging/gaitpad.svg,$(DATADIR)/icons/hicolor/scalable/apps)
	@echo "Installed gaitpad in $(DESTDIR)$(BINDIR)"

install-lib: lib ## install libgaitpad alone
	@$(call put_template,gaitpad-config.cmake,$(LIBDIR)/cmake/gaitpad)
	@$(call put_template,gaitpad-config-version.cmake,$(LIBDIR)/cmake/gaitpad)
	$(call put_library,gaitpad,gaitpad.h)

install-lib-files: lib-files install-lib ## install both libraries, without SDL
	$(call put_library,gaitpad-files,files.h)

uninstall: ## remove what was installed under PREFIX
	@rm -f "$(DESTDIR)$(BINDIR)/gaitpad" "$(DESTDIR)$(DATADIR)/man/man1/gaitpad.1" \
		"$(DESTDIR)$(DATADIR)/applications/gaitpad.desktop" \
		"$(DESTDIR)$(DATADIR)/icons/hicolor/scalable/apps/gaitpad.svg" \
		$(call library_paths,gaitpad,gaitpad.h) $(call library_paths,gaitpad-files,files.h)
	@rm -rf "$(DESTDIR)$(LIBDIR)/cmake/gaitpad"
	@[ ! -d "$(DESTDIR)$(INCLUDEDIR)/gaitpad" ] || rmdir "$(DESTDIR)$(INCLUDEDIR)/gaitpad"
	@$(refresh_loader)
	@echo "Removed gaitpad from $(DESTDIR)$(PREFIX)"

# It is made from the files, not from git, so a tarball can make the next one.
DIST := gaitpad-$(VERSION)
DIST_FILES := Makefile CMakeLists.txt README.md LICENSE .ci .clang-format .clang-tidy .gitignore \
	package.json package-lock.json tsconfig.json eslint.config.mjs web \
	bench data docs examples fuzz include mk packaging scripts src tests

dist: ## make the source tarball
	@rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST) && cp -R $(DIST_FILES) $(BUILD)/$(DIST)
	@tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD) $(DIST) && rm -rf $(BUILD)/$(DIST)
	@echo "Made $(BUILD)/$(DIST).tar.gz"
