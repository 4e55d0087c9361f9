BENCH_OBJECTS := $(patsubst %,$(BUILD)/plain/%.o,$(basename $(wildcard bench/*.c bench/*.cpp)))
CXXFLAGS ?= $(CFLAGS)
# Without Box2D 2.4, what needs it is skipped.
if_box2d = $(shell CXX='$(CXX)' CPPFLAGS='$(CPPFLAGS)' sh scripts/has-box2d.sh && echo $(1))

.PHONY: bench needs-box2d

bench: $(BUILD)/bench ## measure gaitpad beside Box2D and cairo; ONLY=NAME runs one part
	$(BUILD)/bench $(ONLY)

$(BUILD)/bench: $(BENCH_OBJECTS) $(filter-out %/cli/main.o,$(SOURCES:%.c=$(BUILD)/plain/%.o))
	$(call say,link $@) $(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(call if_box2d,-lbox2d) -ldl

$(BUILD)/plain/%.o: %.cpp | needs-box2d
	@mkdir -p $(@D)
	$(call say,compile $<) $(CXX) -std=c++17 $(WARNINGS) -Iinclude $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<

needs-box2d: | needs-program
	@$(NEEDS) box2d || true
