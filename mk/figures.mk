# `make figures` rebuilds every picture in the README and docs/. A scene docs/figures/NAME.json
# gives NAME.png, apart from the two with rules below; a lesson gives lesson-NAME.png.

FIGURES ?= docs/figures
FIGURE_MAKER := $(BUILD)/gaitpad
FIGURE_SCENES := $(filter-out %/hero.json,$(wildcard docs/figures/*.json))
FIGURE_LESSONS := $(foreach file,$(wildcard data/lessons/*.json), \
	$(word 2,$(subst -, ,$(basename $(notdir $(file))))))

# Further options for NAME.png. A named moment stays the same moment when the motion is retuned.
FIGURE_OPTIONS_gait-footfalls := --no-meters $(foreach name,Walk Trot Pace Canter Gallop,--lane-title $(name))
FIGURE_OPTIONS_gait-gallop := --from footfall:40 --time footfall:55
FIGURE_OPTIONS_gait-legs := --style diagram --time liftoff:24+0.1 --label hock@hind.near.joint2 \
	--label shoulder@fore.near.knee --label elbow@fore.near.joint2 --label wrist@fore.near.joint3
FIGURE_OPTIONS_gait-footholds := --time liftoff:6+0.22
FIGURE_OPTIONS_gait-jump := --from jump-0.4 --time landing+0.35
FIGURE_OPTIONS_labelled := --time footfall:5

# The tutorial's pictures.
FIGURE_OPTIONS_lesson-leg := --style diagram --title "Two bones make a triangle"
FIGURE_OPTIONS_lesson-bend := --style diagram --overlay ghost --label hip@hip \
	--label "knee or ankle, by its bend@knee" --label foot@ankle
FIGURE_OPTIONS_lesson-targets := --time liftoff:5+0.11 --style diagram --label foot@toe \
	--label "lerp position@lerp" --label target@target
FIGURE_OPTIONS_lesson-reach := --style diagram --label "both feet trail together@heel"
FIGURE_OPTIONS_lesson-timers := --style diagram --label "near leg@near.knee" --label "far leg@far.knee"
FIGURE_OPTIONS_lesson-arcs := --style diagram --label "lifted by step.lift@far.ankle"
FIGURE_OPTIONS_lesson-rest := --label "the body carries the rest points@torso"
FIGURE_OPTIONS_lesson-prediction := --label "under the hip that is to come@target"
FIGURE_OPTIONS_lesson-body := --label root@root
FIGURE_OPTIONS_lesson-fabrik := --pass 1 --label "the chain's root@hind.near.hip"
FIGURE_OPTIONS_lesson-rough := --time liftoff:6+0.22 --label "the cheapest foothold@far.lerp"
FIGURE_OPTIONS_lesson-climbing := --label "its own idea of down@root"

figures: $(FIGURE_SCENES:docs/figures/%.json=$(FIGURES)/%.png) $(FIGURES)/hero.gif \
	$(FIGURE_LESSONS:%=$(FIGURES)/lesson-%.png)

# A checkout's dates say nothing about which program made a picture, so each is always remade.
$(FIGURES)/%.png: docs/figures/%.json $(FIGURE_MAKER) every-figure
	$(FIGURE_MAKER) shot $< $(FIGURE_OPTIONS_$*) -o $@

$(FIGURES)/lesson-%.png: $(FIGURE_MAKER) every-figure
	$(FIGURE_MAKER) shot --lesson $* --size 880x460 $(FIGURE_OPTIONS_lesson-$*) -o $@

$(FIGURES)/hero.gif: docs/figures/hero.json $(FIGURE_MAKER) every-figure
	$(FIGURE_MAKER) record $< --fps 20 -o $@
	@test $$(wc -c < $@) -lt 1000000 || { echo "$@ is over 1 MB"; exit 1; }

# The presets differ too much in size to share a view, so each has a tile, and ImageMagick joins
# them.
$(FIGURES)/gallery.png: docs/figures/gallery.json $(FIGURE_MAKER) every-figure
	@mkdir -p $(BUILD)/gallery
	set -e; key=0; for name in $$(cat data/creatures/order.txt) surprise-1 surprise-8; do \
		key=$$((key + 1)); \
		$(FIGURE_MAKER) shot $< --creature $$name --caption $$name \
			-o $(BUILD)/gallery/$$((100 + key)).png; done
	cd $(BUILD)/gallery && montage 1??.png -tile 5x -geometry +3+3 -background none \
		-strip -depth 8 all.png
	mv $(BUILD)/gallery/all.png $@

.PHONY: figures every-figure
