# `make figures` rebuilds every picture in the README and docs/. A scene docs/figures/NAME.json
# gives NAME.png, apart from the two with rules below; a lesson gives lesson-NAME.png.

FIGURES ?= docs/figures
FIGURE_MAKER := $(BUILD)/gaitpad
FIGURE_SCENES := $(filter-out %/hero.json,$(wildcard docs/figures/*.json))
FIGURE_LESSONS := $(foreach file,$(wildcard data/lessons/*.json), \
	$(word 2,$(subst -, ,$(basename $(notdir $(file))))))

figures: $(FIGURE_SCENES:docs/figures/%.json=$(FIGURES)/%.png) $(FIGURES)/hero.gif \
	$(FIGURE_LESSONS:%=$(FIGURES)/lesson-%.png)

# A checkout's dates say nothing about which program made a picture, so each is always remade.
$(FIGURES)/%.png: docs/figures/%.json $(FIGURE_MAKER) every-figure
	$(FIGURE_MAKER) shot $< -o $@

$(FIGURES)/lesson-%.png: $(FIGURE_MAKER) every-figure
	$(FIGURE_MAKER) shot --lesson $* --size 880x460 -o $@

$(FIGURES)/hero.gif: docs/figures/hero.json $(FIGURE_MAKER) every-figure
	$(FIGURE_MAKER) record $< --loop --fps 50 -o $@

# The presets differ too much in size to share a view, so each has a tile, and ImageMagick joins
# them.
$(FIGURES)/gallery.png: docs/figures/gallery.json $(FIGURE_MAKER) every-figure
	@mkdir -p $(BUILD)/gallery
	set -e; key=0; for name in $$(cat data/creatures/order.txt); do key=$$((key + 1)); \
		$(FIGURE_MAKER) shot $< --creature $$name --caption "$$key  $$name" \
			-o $(BUILD)/gallery/$$key.png; done
	cd $(BUILD)/gallery && convert \( [123].png +append \) \( [456].png +append \) \
		\( [789].png +append \) -append -strip all.png
	mv $(BUILD)/gallery/all.png $@

.PHONY: figures every-figure
