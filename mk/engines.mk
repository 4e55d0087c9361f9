# Plays baked sheets in real game engines. They come from npm, and are kept under $(BUILD).

ENGINES := $(BUILD)/engines
CHROMIUM ?= chromium

.PHONY: check-engines needs-engines

check-engines: $(BUILD)/gaitpad $(ENGINES)/node_modules ## play sprite sheets in Phaser and PixiJS; takes CHROMIUM
	@cp tests/engines/*.mjs $(ENGINES)
	$(call say,eslint) cd $(ENGINES) && node_modules/.bin/eslint .
	@cd $(ENGINES) && GAITPAD="$(abspath $<)" CHROMIUM="$$(command -v "$(CHROMIUM)")" \
		node --test-reporter=spec sheets.test.mjs

$(ENGINES)/node_modules: tests/engines/package.json tests/engines/package-lock.json | needs-engines
	@mkdir -p $(@D) && cp $^ $(@D)
	$(call say,npm ci) cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund

needs-engines:
	@CHROMIUM='$(CHROMIUM)' $(NEEDS) engines
