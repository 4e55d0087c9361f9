# The browser: the WebAssembly module, the site in $(SITE), and the checks that run in Chromium.

SITE := $(BUILD)/web
WASM := $(BUILD)/wasm
WASM_CC ?= clang
WASI_SYSROOT ?= $(firstword $(wildcard /usr/share/wasi-sysroot /usr/wasm32-wasi $(BREW)/share/wasi-sysroot) /usr)
CHROMIUM ?= chromium
PORT ?= 8000

.PHONY: web serve check-web check-engines lint-web bench-web needs-web needs-chromium

# ---- The module ----

# These need a system or a library that a page lacks. Their headers are implemented in the folders
# named web, and in web/host.
NATIVE_ONLY := src/cli/% $(filter-out %_common.c,$(call sources_in,platform)) \
	$(patsubst %,src/render/%.c,direct fonts gif_stream lettering png renderer text_runs) \
	$(patsubst %,src/formats/%.c,decompress files json_scan recode) \
	$(patsubst %,src/formats/import/%.c,booleans svg_match xml_scan)
WASM_OBJECTS := $(patsubst %.c,$(WASM)/%.o,$(filter-out $(NATIVE_ONLY),$(SOURCES)) $(WEB_ONLY))
WASM_TARGET = --target=wasm32-wasi --sysroot=$(WASI_SYSROOT)
WASM_FLAGS = $(WASM_TARGET) $(CORE_FLAGS) -Isrc/formats/web -Oz -mnontrapping-fptoint -msign-ext
# The stack comes first, so that overflowing it stops the module instead of spoiling its data.
link_wasm = $(WASM_CC) $(WASM_TARGET) -mexec-model=reactor -o $@ $(filter %.o,$^) -Wl,--import-undefined,--export-table \
	-Wl,--export=malloc,--export=free,--export=buffer_extend,--stack-first,-z,stack-size=4194304 \
	-Wl,--max-memory=2147483648,--strip-all,--compress-relocations

$(WASM)/%.o: %.c | needs-web
	@mkdir -p $(@D)
	$(call say,compile $< for the browser) $(WASM_CC) $(WASM_FLAGS) -MMD -MP -c -o $@ $<

$(SITE)/gaitpad.wasm: $(WASM_OBJECTS) mk/web.mk
	@mkdir -p $(@D)
	$(call say,link $@) $(link_wasm)

# ---- npm's packages ----

# The site needs only package.json's dependencies, and the checks need all of it. Node looks for
# packages beside a script, so the scripts are copied to them.
NPM_SITE := $(BUILD)/npm/site
NPM_CHECKS := $(BUILD)/npm/checks
SCRIPTED := $(shell find web tests/web tests/engines -type f) bench/web.mjs tsconfig.json eslint.config.mjs

$(BUILD)/npm/%/installed: package.json package-lock.json | needs-web
	@mkdir -p $(@D) && cp $^ $(@D)
	$(call say,npm ci) cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund $(if $(filter site,$*),--omit=dev)
	@touch $@

$(NPM_SITE)/copied $(NPM_CHECKS)/copied: %/copied: %/installed $(SCRIPTED)
	@rm -rf $(@D)/web $(@D)/tests && tar -cf - $(SCRIPTED) | tar -xf - -C $(@D) && touch $@

# ---- The site ----

web: $(SITE)/gaitpad.wasm $(NPM_SITE)/copied ## build the sandbox and the live tutorial as a static site, in build/web
	$(call say,write $(SITE)) cd $(NPM_SITE) && \
		node_modules/.bin/esbuild web/site/build.ts --bundle --platform=node --format=esm --packages=external \
		--log-level=warning --outfile=build-site.js && node build-site.js "$(CURDIR)" "$(abspath $(SITE))"

# Without --watch=forever, esbuild stops when it has no terminal.
serve: web ## show that site at http://127.0.0.1:8000; takes PORT
	@$(NPM_SITE)/node_modules/.bin/esbuild --servedir=$(SITE) --serve=127.0.0.1:$(PORT) --watch=forever

# ---- Checks ----

in_chromium = cd $(NPM_CHECKS) && GAITPAD="$(abspath $(BUILD))/gaitpad" BUILD="$(abspath $(BUILD))" PROJECT="$(CURDIR)" \
	CHROMIUM="$$(command -v "$(CHROMIUM)")" node

PRETTIER = $(NPM_CHECKS)/node_modules/.bin/prettier --log-level warn --print-width 120 $(filter-out %.html %.c,$(SCRIPTED))

lint-web: $(NPM_CHECKS)/copied ## run tsc, eslint and prettier
	$(call say,prettier) $(PRETTIER) --check
	$(call say,tsc) cd $(NPM_CHECKS) && node_modules/.bin/tsc
	$(call say,eslint) cd $(NPM_CHECKS) && node_modules/.bin/eslint web tests bench

check-web: web $(BUILD)/gaitpad $(BUILD)/pose-bits $(BUILD)/pose-bits.wasm $(NPM_CHECKS)/copied | needs-chromium ## test the site in Chromium; takes CHROMIUM and ONLY
	@$(in_chromium) --test --test-concurrency=1 --test-reporter=spec tests/web/$(or $(ONLY),*).test.mjs

check-engines: $(BUILD)/gaitpad $(NPM_CHECKS)/copied | needs-chromium ## play sprite sheets in Phaser and PixiJS
	@$(in_chromium) --test-reporter=spec tests/engines/sheets.test.mjs

bench-web: web $(NPM_CHECKS)/copied | needs-chromium ## measure the site's size, and its frame rates in Chromium; takes SAMPLE, in seconds
	@$(in_chromium) bench/web.mjs

$(BUILD)/pose-bits: $(BUILD)/plain/tests/web/pose_bits.o $(filter-out %/cli/main.o,$(SOURCES:%.c=$(BUILD)/plain/%.o))
	$(call say,link $@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/pose-bits.wasm: $(WASM)/tests/web/pose_bits.o $(WASM_OBJECTS)
	$(call say,link $@) $(link_wasm)

needs-web:
	@WASM_CC='$(WASM_CC) $(WASM_TARGET)' $(NEEDS) web
needs-chromium: | needs-web
	@CHROMIUM='$(CHROMIUM)' $(NEEDS) browser
