#include "build/settings.h"

#include "build/values.h"

#include <string.h>

const char *const METHOD_NAMES[] = {"reach", "timer", "rest", "predict", "natural", NULL};
static const char *const BENDS[] = {"knee", "ankle", NULL};
static const char *const SHAPES[] = {"arch", "zigzag", "animal", NULL};
static const char *const STYLES[] = {"round", "angular", NULL};
static const char *const FACES[] = {"round", "muzzle", "long", "jaws", "beak", "bug", NULL};
static const char *const EAR_SHAPES[] = {"pointed", "floppy", NULL};
static const char *const TAIL_SHAPES[] = {"smooth", "bushy", "hair", "plumes", NULL};
static const char *const COVERS[] = {"smooth", "fur", "feathers", "shell", NULL};
static const char *const HAIRS[] = {"none", "short", "mane", "ruff", "crest", NULL};
static const char *const FEET[] = {"shoes", "paws", "hooves", "claws", "pads", NULL};
static const char *const MARKINGS[] = {"none", "saddle", "stripes", "spots", NULL};
static const char *const GRIPS[] = {"none", "scramble", "hands", "cling", NULL};
static const char *const PROBES[] = {"scan", "slanted", NULL};
const char *const PATTERN_NAMES[] = {"build", "walk", "trot",   "gallop", "alternate",
                                     "wave",  "pace", "canter", "sprawl", NULL};
static const char *const RUNS[] = {"trot", "pace", NULL};
static const char *const GALLOPS[] = {"rotary", "transverse", NULL};

/* clang-format off */
#define DERIVED NAN
#define LAST_OF(choices) ((double)sizeof(choices) / sizeof(char *) - 2)
#define ROW(section, name, kind, unit, min, max, choices, fallback, usual, scale, low, high, help) \
    {{#section, #name, kind, unit, min, max, choices, usual, help, false}, \
     offsetof(values, section.name), fallback, scale, low, high} /* NOLINT(bugprone-macro-parentheses) */
#define LENGTH(section, name, min, usual, low, high, help) \
    ROW(section, name, SETTING_NUMBER, "m", min, 1000, NULL, DERIVED, usual, SLIDER_LEG_LENGTHS, low, high, help)
#define SECONDS(section, name, usual, low, high, help) \
    ROW(section, name, SETTING_NUMBER, "s", 0.001, 60, NULL, DERIVED, usual, SLIDER_BEATS, low, high, help)
#define ANGLE(section, name, min, max, usual, help) \
    ROW(section, name, SETTING_NUMBER, "degrees", min, max, NULL, DERIVED, usual, SLIDER_PLAIN, min, max, help)
#define NUMBER(section, name, unit, min, max, fallback, help) \
    ROW(section, name, SETTING_NUMBER, unit, min, max, NULL, fallback, #fallback, SLIDER_PLAIN, min, max, help)
#define WHOLE(section, name, max, usual, help) \
    ROW(section, name, SETTING_WHOLE, "", 1, max, NULL, DERIVED, usual, SLIDER_PLAIN, 1, max, help)
#define CHOICE(section, name, choices, fallback, usual, help) \
    ROW(section, name, SETTING_CHOICE, "", 0, LAST_OF(choices), choices, fallback, usual, SLIDER_PLAIN, 0, LAST_OF(choices), help)
#define SWITCH(section, name, fallback, usual, help) \
    ROW(section, name, SETTING_SWITCH, "", 0, 1, NULL, fallback, usual, SLIDER_PLAIN, 0, 1, help)
#define COLOUR(name, fallback, usual, help) \
    ROW(colour, name, SETTING_COLOUR, "", 0, 0xffffff, NULL, fallback, usual, SLIDER_PLAIN, 0, 0xffffff, help)
#define LEG(name, kind, unit, min, max, choices, fallback, usual, scale, low, high, per_side, help) \
    {{"legs", #name, kind, unit, min, max, choices, usual, help, per_side}, \
     offsetof(leg_values, name), fallback, scale, low, high}

/* L is the length of the longest leg, and a beat is sqrt(L / g). */
static const setting_row ROWS[] = {
    LENGTH(body, length, 0, "0, or 1.1 L if the legs are at different places", 0, 6, "rear hips to front hips; 0 for an upright biped"),
    LENGTH(body, height, 0.001, "what suits the shortest leg", 0.25, 1.1, "ground to hips, standing"),
    LENGTH(body, radius, 0.0001, "0.13 L, up to half the height", 0.03, 0.4, "half the thickness of the body"),
    ROW(body, scale, SETTING_NUMBER, "", 0.01, 100, NULL, 1, "1", SLIDER_PLAIN, 0.2, 4, "multiplies every length of the body and the legs"),
    WHOLE(body, segments, 24, "one for each 0.8 of the shortest leg", "pieces of the spine, which bends between them"),
    LENGTH(body, torso, 0, "0.52 L on up to three legs, else 0.5 of the radius", 0, 1.5, "hips to shoulders, of a body with no length"),
    LENGTH(body, rump, 0, "0 on up to three legs, else 0.5 of the radius", 0, 1, "how far that torso reaches on past the hips"),
    ANGLE(body, tilt, 0, 90, "0, or 90 on more than three legs", "how far that torso leans forward at rest"),
    NUMBER(body, chest, "", 0.3, 2, 1, "the radius at the front, over the radius at the rear"),
    NUMBER(body, waist, "", 0.3, 1.6, 0.9, "how thick it is drawn between rump and chest: less tucks the belly up, and more than 1 makes an egg"),
    CHOICE(body, style, STYLES, 0, "round", "drawn as an animal or as a machine"),

    LEG(at, SETTING_NUMBER, "", 0, 1, NULL, 0, "0", SLIDER_PLAIN, 0, 1, false, "place along the body, 0 rear to 1 front"),
    LEG(bones, SETTING_LIST, "m", 0.0005, 100, NULL, DERIVED, "none: they must be given", SLIDER_LEG_LENGTHS, 0.1, 1, false, "2 to 8 lengths, from the hip down"),
    LEG(bend, SETTING_CHOICE, "", 0, 1, BENDS, DERIVED, "knee; on three legs or more, ankle at the rear, but in front for an animal's three bones", SLIDER_PLAIN, 0, 1, false, "knee: the first joint points forward; ankle: backward"),
    LEG(count, SETTING_WHOLE, "", 1, 64, NULL, 1, "1", SLIDER_PLAIN, 1, 16, false, "how many of these there are, spread from `at` to `until`"),
    LEG(until, SETTING_NUMBER, "", 0, 1, NULL, 1, "1", SLIDER_PLAIN, 0, 1, false, "place of the last of them"),
    LEG(shape, SETTING_CHOICE, "", 0, 2, SHAPES, DERIVED, "arch on a low body; zigzag for five bones or more, or if joint_limit or pre_pose is given; else animal", SLIDER_PLAIN, 0, 2, false, "how three bones or more bend: all one way, by turns, or with a hock or a wrist"),
    LEG(joint_limit, SETTING_NUMBER, "degrees", 60, 175, NULL, 165, "165", SLIDER_PLAIN, 60, 175, false, "arch, zigzag: the sharpest bend between two bones"),
    LEG(pre_pose, SETTING_NUMBER, "", 0.1, 1, NULL, 1, "1", SLIDER_PLAIN, 0.1, 1, false, "arch, zigzag: how near FABRIK starts to the answer; less starts it straighter"),
    LEG(foot, SETTING_NUMBER, "m", 0, 100, NULL, DERIVED, "0.24 of the leg on a biped, 0.12 on up to four legs, else 0", SLIDER_LEG_LENGTHS, 0, 0.4, false, "heel to toe; 0 for a leg that ends in a point"),
    LEG(ankle, SETTING_NUMBER, "m", 0, 100, NULL, DERIVED, "a third of the foot", SLIDER_LEG_LENGTHS, 0, 0.2, false, "the ankle's height over the sole"),
    LEG(splay, SETTING_NUMBER, "m", -100, 100, NULL, DERIVED, "outward, the more the lower the body; an animal's leg, 0.1 of itself on a biped, else -0.03", SLIDER_LEG_LENGTHS, -0.9, 0.9, false, "how far ahead of its hip the foot stands"),
    LEG(width, SETTING_NUMBER, "m", 0.0001, 100, NULL, DERIVED, "thinner the more legs there are", SLIDER_LEG_LENGTHS, 0.01, 0.2, false, "the leg's radius at the hip, as drawn, without its haunch"),
    LEG(haunch, SETTING_NUMBER, "", 0, 1, NULL, DERIVED, "0.9 on up to four legs with feet, unless clothed or a machine, else 0", SLIDER_PLAIN, 0, 1, false, "the top of the leg swells to this share of the body's radius"),
    LEG(phase, SETTING_NUMBER, "cycles", 0, 1, NULL, DERIVED, "from the gait", SLIDER_PLAIN, 0, 1, true, "when in the cycle the foot lands; a pair's far foot is half a cycle later"),
    LEG(stance, SETTING_NUMBER, "cycles", 0.15, 0.9, NULL, DERIVED, "from the speed", SLIDER_PLAIN, 0.15, 0.9, true, "share of a walking cycle on the ground; less makes a limp"),
    LEG(stride, SETTING_NUMBER, "", 0, 2, NULL, 1, "1", SLIDER_PLAIN, 0, 2, true, "multiplies how far ahead the foot is put down"),
    LEG(lift, SETTING_NUMBER, "m", 0, 100, NULL, DERIVED, "step.lift", SLIDER_LEG_LENGTHS, 0, 0.5, true, "height of this foot's arc"),
    LEG(move_time, SETTING_NUMBER, "s", 0.001, 60, NULL, DERIVED, "from the method", SLIDER_BEATS, 0.2, 2, true, "how long this foot's step takes"),
    LEG(enabled, SETTING_SWITCH, "", 0, 1, NULL, 1, "on", SLIDER_PLAIN, 0, 1, true, "off: the leg is held up and the others adapt"),

    LENGTH(neck, length, 0, "0.05 L upright, 0.12 L on up to four legs, else 0", 0, 1.5, "shoulders to head"),
    ANGLE(neck, angle, -45, 135, "85 upright, else 45", "its rise at the shoulders; 0 is straight ahead"),
    ANGLE(neck, curl, -120, 120, "0", "how much it curves upward along its length"),
    WHOLE(neck, segments, 6, "one for each 0.3 L", "pieces of the neck"),
    LENGTH(neck, radius, 0.0001, "0.4 of the body's upright, else 0.55 of the body's", 0.01, 0.25, "half its thickness"),

    LENGTH(head, radius, 0, "the body's upright, else 0.8 of the body's; up to 0.2 L", 0, 0.35, "half its thickness; 0 for no head"),
    LENGTH(head, length, 0, "0.1 of its radius upright, else 0.3 of its radius", 0, 0.6, "back of the skull to the face, less both rounded ends"),
    ANGLE(head, angle, -90, 90, "0 upright, else -10", "where it points; 0 is straight ahead"),
    CHOICE(head, face, FACES, DERIVED, "bug on six legs or more; muzzle with ears or on four legs; round upright; else beak", "a person's, a dog's, a horse's, a lizard's, a bird's or an insect's"),
    NUMBER(head, eyes, "", 0, 2, 1, "multiplies the size of the eyes"),
    LENGTH(head, snout, 0, "a small nose upright, a muzzle on up to four legs", 0, 0.6, "how far a nose, muzzle or beak sticks out"),
    LENGTH(head, ears, 0, "0", 0, 0.6, "length of the ears"),
    ANGLE(head, ear_angle, 0, 270, "105, or 240 if floppy", "where the ears point; 90 is straight up"),
    CHOICE(head, ear_shape, EAR_SHAPES, 0, "pointed", "a wolf's or a hound's"),
    LENGTH(head, antennae, 0, "0.5 L on six legs or more, else 0", 0, 2, "length of the antennae"),
    NUMBER(head, bob, "", 0, 2, 0, "how much the head thrusts and holds with each step, as a bird's does"),

    LENGTH(arms, length, 0, "1.3 of the torso on an upright biped, else 0", 0, 1.2, "shoulder to hand"),
    ANGLE(arms, angle, -120, 90, "0", "where they hang; 0 is straight down, less is backward"),
    LENGTH(arms, radius, 0.0001, "0.38 of the body's, up to 0.06 L", 0.01, 0.15, "half their thickness"),
    WHOLE(arms, count, MAX_COPIES, "1", "how many pairs; only the first climbs"),

    LENGTH(tail, length, 0, "0.55 L on a long body of up to four legs, else 0", 0, 2.5, "root to tip"),
    ANGLE(tail, angle, -80, 90, "20", "its rise at the root; 0 is straight back"),
    ANGLE(tail, curl, -180, 180, "25", "how much it curves upward along its length"),
    WHOLE(tail, segments, 10, "4", "pieces of the tail"),
    LENGTH(tail, radius, 0.0001, "0.3 of the body's", 0.01, 0.3, "half its thickness at the root"),
    NUMBER(tail, tip, "", 0.1, 3, 0.4, "its radius at the tip, over that at the root"),
    NUMBER(tail, stiffness, "", 0.3, 2, 1, "less makes it trail and whip more"),
    CHOICE(tail, shape, TAIL_SHAPES, 0, "smooth", "a lizard's, a wolf's, a horse's or an ostrich's"),
    WHOLE(tail, count, MAX_COPIES, "1", "how many tails, fanned upward"),

    CHOICE(coat, cover, COVERS, DERIVED, "shell on six legs or more, else smooth", "fur adds tufts, feathers a wing, and a shell plates and a shine"),
    CHOICE(coat, hair, HAIRS, DERIVED, "short with clothes and a round face, else none", "on the head, along the neck, round the neck, or standing up"),
    SWITCH(coat, clothes, DERIVED, "on for an upright biped with arms, else off", "a shirt in the body's colour and trousers in the legs'"),
    CHOICE(coat, feet, FEET, DERIVED, "shoes upright, claws on other bipeds, else paws", "how the feet are drawn; only pads show on a leg that ends in a point"),
    CHOICE(coat, markings, MARKINGS, 0, "none", "the pattern on its back"),

    COLOUR(body, 0x3d7fc4, "#3d7fc4", "the torso, arms and tail"),
    COLOUR(legs, DERIVED, "a shade of the body's", "the legs"),
    COLOUR(head, DERIVED, "the body's", "the neck and head"),
    COLOUR(accent, 0xe8833a, "#e8833a", "feet, claws, a beak, antennae and the inside of the ears"),
    COLOUR(belly, DERIVED, "the body's", "the underside, from the jaw to the tail"),
    COLOUR(hair, 0x5a3524, "#5a3524", "hair, a mane or a crest, plumes, and a tail of hair"),
    COLOUR(markings, DERIVED, "a shade of the body's", "a saddle, stripes, spots or floppy ears"),

    NUMBER(move, acceleration, "g", 0.05, 2, 0.45, "how hard it speeds up; it brakes half as hard again"),
    NUMBER(move, slope, "degrees", 10, 60, 50, "the steepest ground that it walks on"),
    LENGTH(move, ledge, 0, "0.5 L", 0.1, 0.7, "the highest ledge that it steps onto"),
    CHOICE(move, grip, GRIPS, DERIVED, "cling on three or more legs that end in points, hands if it has arms, else scramble", "what it climbs when told to: steep slopes and ledges, walls too, or ceilings too"),
    LENGTH(move, jump, 0, "0.6 L", 0, 2.5, "how high it jumps"),
    SECONDS(move, turn_time, "1.5 beats, more for a long or sprawling body", 0.7, 5, "how long turning round takes"),

    CHOICE(gait, pattern, PATTERN_NAMES, PATTERN_BY_BUILD, "build", "the order of footfalls; build: by leg count and speed"),
    CHOICE(gait, run, RUNS, 0, "trot", "what four legs do after a walk: move in diagonal pairs, or a side at a time"),
    CHOICE(gait, gallop, GALLOPS, 0, "rotary", "footfalls in a canter and a gallop go round the body, as a dog's, or across it, as a horse's"),
    NUMBER(gait, stride, "", 0.3, 1.5, 1, "multiplies the stride that speed and leg length give"),
    ANGLE(gait, strike, -40, 30, "15 on a biped with a forward knee and no hock, else -10", "the foot's angle as it lands: heel first above 0, toe first below"),

    CHOICE(step, method, METHOD_NAMES, METHOD_NATURAL, "natural", "how it steps; chooses all four stages"),
    LENGTH(step, lift, 0, "from the method; none for reach", 0, 0.5, "height of a step's arc"),
    SECONDS(step, period, "what suits a walk", 0.4, 3, "timer: time between steps"),
    LENGTH(step, distance, 0, "what suits a walk", 0, 1, "reach, timer: how far ahead the target hovers"),
    SECONDS(step, half_life, "what suits a walk", 0.03, 0.6, "reach, timer: time for a foot to close half the way to its lerp position"),
    SWITCH(step, reach_limit, DERIVED, "off for timer, on for predict", "timer, predict: a foot also steps when it is out of reach"),
    LENGTH(step, trigger, 0, "what suits a walk", 0.05, 0.8, "rest: how far from its rest point a foot steps"),
    LENGTH(step, standing_trigger, 0, "a quarter of step.trigger", 0.01, 0.8, "rest: the same when standing"),
    SECONDS(step, move_time, "what suits a walk", 0.2, 2, "rest: how long a step takes"),
    SWITCH(step, wait, 1, "on", "rest: feet wait for their neighbours, and the body for trailing feet"),
    CHOICE(step, probe, PROBES, 0, "scan", "rest: find ground by a column, or by a slanted ray from the body"),
    SWITCH(step, search, 1, "on", "rest, natural: try other footholds nearby"),
    NUMBER(step, prediction, "", 0, 2, 1, "predict: multiplies how far ahead it looks"),
    NUMBER(step, desync, "cycles", 0, 0.5, 0.15, "predict: random delay of a timer after a step forced by the reach limit"),

    CHOICE(stage, when, METHOD_NAMES, DERIVED, "step.method", "whose rule says when a foot steps"),
    CHOICE(stage, where, METHOD_NAMES, DERIVED, "step.method", "whose rule says where it goes"),
    CHOICE(stage, travel, METHOD_NAMES, DERIVED, "step.method", "whose rule says how it gets there"),
    CHOICE(stage, body, METHOD_NAMES, DERIVED, "step.method", "whose rule carries the body"),

    NUMBER(layer, bounce, "", 0, 2, 1, "the body's rise over each stance leg in a walk"),
    NUMBER(layer, roll, "", 0, 1.5, 1, "heel strike and toe-off"),
    NUMBER(layer, lean, "", 0, 2, 1, "leaning into speed, acceleration and slope"),
    NUMBER(layer, bump, "", 0, 2, 1, "the jolt of meeting a slope at speed"),
    NUMBER(layer, sway, "", 0, 3, 1, "the torso's rocking with each step"),
    NUMBER(layer, arms, "", 0, 2, 1, "the swing of the arms against the legs"),
    NUMBER(layer, follow, "", 0, 2, 1, "follow-through of neck, ears, antennae and tail"),
    NUMBER(layer, breathing, "", 0, 3, 1, "breathing and blinking"),
    NUMBER(layer, flex, "", 0, 2, 1, "the back's arching and hollowing in a gallop, and a sprawler's wriggle"),
    NUMBER(layer, steady, "", 0, 1, 1, "how much the neck keeps the head level as the shoulders rise and fall"),
    NUMBER(layer, idle, "", 0, 1, 1, "standing: shifting its weight, looking about and flicking its tail"),
};
/* clang-format on */

int setting_count(void) { return (int)COUNT_OF(ROWS); }

const setting_row *setting_row_at(int index) { return &ROWS[index]; }

const setting *setting_at(int index)
{
    return index >= 0 && index < setting_count() ? &ROWS[index].setting : NULL;
}

int setting_width(const setting *s) { return s->kind == SETTING_LIST ? MAX_BONES : 1; }

bool is_leg_row(const setting_row *row) { return strcmp(row->setting.section, "legs") == 0; }
