/* gaitpad: creatures that walk procedurally over 2D ground.
 *
 * Units are metres, seconds and degrees; x runs right and y up. A function that can fail returns
 * a gp_result, NULL or a null id, and then has changed nothing. Stepping and posing never allocate.
 * There is no global state: separate worlds may live on separate threads. */
#ifndef GAITPAD_GAITPAD_H
#define GAITPAD_GAITPAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define GP_API __attribute__((visibility("default")))
#else
#define GP_API
#endif

#define GP_VERSION "1.0.0"
#define GP_TICKS_PER_SECOND 120

typedef struct gp_vec2 {
    double x, y;
} gp_vec2;

typedef struct gp_box {
    gp_vec2 min, max;
} gp_box;

typedef enum gp_result {
    GP_OK,
    GP_ERROR_ARGUMENT, /* NULL, out of range or not finite */
    GP_ERROR_STALE_ID, /* the creature or shape no longer exists */
    GP_ERROR_MEMORY,
    GP_ERROR_KEY,   /* no such setting */
    GP_ERROR_VALUE, /* the setting does not take this value */
    GP_ERROR_BUILD, /* an impossible build, or a snapshot of another build */
    GP_ERROR_FILE   /* from gaitpad/files.h only */
} gp_result;

GP_API const char *gp_result_text(gp_result result);

/* ---- Two-bone inverse kinematics, in hip space, for a creature that faces right ---- */

typedef enum gp_bend { GP_BEND_KNEE, /* the joint points forward */ GP_BEND_ANKLE } gp_bend;

typedef struct gp_two_bone {
    gp_vec2 joint, end;
    bool reached; /* false: the leg is straight (too far) or folded (too near) */
} gp_two_bone;

GP_API gp_two_bone gp_solve_two_bone(double upper, double lower, gp_vec2 target, gp_bend bend);

/* ---- Ground: the built-in terrain, or a game's own behind three callbacks ---- */

typedef struct gp_segment {
    gp_vec2 a, b; /* the solid side is on the right of a to b: below, if it runs rightward */
    int surface;  /* yours to define; footfall events report it */
    bool thin;    /* a line with no solid side; it blocks from both */
} gp_segment;

typedef void gp_segment_visitor(void *visit_context, const gp_segment *segment);

typedef struct gp_ground {
    size_t size; /* set by gp_default_ground */
    void *context;
    /* Visits, once each, every segment that touches the box. It may visit others too. */
    void (*segments)(void *context, gp_box box, gp_segment_visitor *visit, void *visit_context);
    /* Whether the point is in solid ground. NULL: never. */
    bool (*inside)(void *context, gp_vec2 point);
    /* Any number that changes when the ground does. NULL: it never changes. */
    uint64_t (*revision)(void *context);
} gp_ground;

GP_API gp_ground gp_default_ground(void);

/* The same for ground that moves or is one-way, and for bindings: nothing is passed by value. */

typedef struct gp_edge {
    gp_vec2 a, b; /* where it is now; as for a gp_segment */
    int surface;
    uint32_t shape; /* 0, or a number of yours for a shape that moves or is one-way */
    bool thin;
    bool one_way; /* it holds what comes from above, and lets the rest through */
} gp_edge;

/* A shape is turned about the origin, and then moved. */
typedef struct gp_placement {
    gp_vec2 position;
    double angle; /* anticlockwise */
    double belt;  /* its top surface runs to the right at this speed */
} gp_placement;

typedef void gp_edge_visitor(void *visit_context, const gp_edge *edge);

/* All but `edges` may be NULL. */
typedef struct gp_ground_source {
    size_t size; /* sizeof(gp_ground_source) */
    void *context;
    void (*edges)(void *context, const gp_box *box, gp_edge_visitor *visit, void *visit_context);
    bool (*inside)(void *context, const gp_vec2 *point);
    /* It need not change when only a placement does. */
    uint64_t (*revision)(void *context);
    /* Where a numbered shape is now. False if it does not move. */
    bool (*placement)(void *context, uint32_t shape, gp_placement *placement);
} gp_ground_source;

typedef struct gp_terrain gp_terrain;
typedef uint32_t gp_shape_id; /* 0 is no shape; an id is never used twice */

typedef enum gp_shape_kind {
    GP_SHAPE_GROUND, /* an open polyline, filled below */
    GP_SHAPE_LINE,   /* an open polyline, thin */
    GP_SHAPE_SOLID   /* a closed polygon */
} gp_shape_kind;

/* A shape's own motion; all zeros stands still. It turns about the pivot, and then moves. `move`
 * and `turn` go there and back in each period, easing at both ends. */
typedef struct gp_motion {
    gp_vec2 move, pivot;
    double turn, spin; /* degrees, and degrees a second */
    double period;     /* 0 stands for 4 s */
    double belt;       /* as in gp_placement */
} gp_motion;

typedef struct gp_ray_hit {
    gp_vec2 point, normal; /* the normal faces the ray's origin */
    double fraction;       /* 0 at the origin, 1 at the end */
    int surface;
    bool hit;
} gp_ray_hit;

GP_API gp_terrain *gp_terrain_create(void);
GP_API void gp_terrain_destroy(gp_terrain *terrain);
/* Copies the points. Returns 0 on failure. */
GP_API gp_shape_id gp_terrain_add(gp_terrain *terrain, gp_shape_kind kind, const gp_vec2 *points,
                                  size_t count);
GP_API gp_result gp_terrain_add_hole(gp_terrain *terrain, gp_shape_id id, const gp_vec2 *points,
                                     size_t count);
GP_API gp_result gp_terrain_set_surface(gp_terrain *terrain, gp_shape_id id, int surface);
/* Places a shape, from where its points were given. Call it once before each advance, and what
 * stands on the shape is carried. */
GP_API gp_result gp_terrain_move(gp_terrain *terrain, gp_shape_id id,
                                 const gp_placement *placement);
/* Or give it a motion, as a terrain file can, and set the time before each advance. */
GP_API gp_result gp_terrain_set_motion(gp_terrain *terrain, gp_shape_id id,
                                       const gp_motion *motion);
GP_API gp_result gp_terrain_set_time(gp_terrain *terrain, double seconds);
/* Only a line can be one-way. */
GP_API gp_result gp_terrain_set_one_way(gp_terrain *terrain, gp_shape_id id, bool one_way);
GP_API gp_result gp_terrain_remove(gp_terrain *terrain, gp_shape_id id);
GP_API gp_ray_hit gp_terrain_cast_ray(const gp_terrain *terrain, gp_vec2 from, gp_vec2 to);
/* The terrain as a gp_ground, so that several worlds can share it. */
GP_API gp_ground gp_terrain_ground(gp_terrain *terrain);

/* ---- Builds: a creature's body and settings, by the keys of docs/creatures.md ---- */

typedef struct gp_build gp_build;

/* An empty build. "legs.main.bones" = "0.44 0.43" is enough to make it a biped. */
GP_API gp_build *gp_build_create(void);
GP_API gp_build *gp_build_copy(const gp_build *build);
GP_API void gp_build_destroy(gp_build *build);
/* A NULL value, or "auto", gives the setting its default again. */
GP_API gp_result gp_build_set(gp_build *build, const char *key, const char *value);
/* The value in force, given or derived, as text. */
GP_API gp_result gp_build_get(const gp_build *build, const char *key, char *value, size_t size);
/* Why no creature can be made of this build, in one line, or NULL if one can. */
GP_API const char *gp_build_problem(const gp_build *build);

/* ---- The world ---- */

typedef struct gp_world gp_world;

GP_API gp_world *gp_world_create(void);
GP_API void gp_world_destroy(gp_world *world);
/* The world's own terrain, empty at first. */
GP_API gp_terrain *gp_world_terrain(gp_world *world);
/* Creatures walk on this ground instead (the struct is copied). NULL: on the terrain again. */
GP_API gp_result gp_world_set_ground(gp_world *world, const gp_ground *ground);
GP_API gp_result gp_world_set_ground_source(gp_world *world, const gp_ground_source *source);

/* Runs the whole ticks that fit in the time, at most a quarter of a second's worth. Poses are
 * blended between the last two ticks by what is left over. */
GP_API gp_result gp_world_advance(gp_world *world, double seconds);
/* The same on several threads: call gp_world_begin_advance once, then gp_world_advance_group once
 * for each group from 0 to group_count - 1, in any order or at once. */
GP_API gp_result gp_world_begin_advance(gp_world *world, double seconds);
GP_API gp_result gp_world_advance_group(gp_world *world, int group, int group_count);

/* ---- Creatures ---- */

typedef struct gp_creature_id {
    uint32_t index, generation; /* generation 0 is the null id */
} gp_creature_id;

typedef struct gp_spawn_def {
    size_t size;      /* set by gp_default_spawn_def */
    gp_vec2 position; /* it stands on the first surface below; y = GP_TOP for the top one */
    int facing;       /* 1 right, -1 left */
    uint64_t seed;
} gp_spawn_def;

#define GP_TOP 1e9

GP_API gp_spawn_def gp_default_spawn_def(void);
/* The world keeps one copy of the build for all creatures that share it. spawn may be NULL. */
GP_API gp_creature_id gp_creature_create(gp_world *world, const gp_build *build,
                                         const gp_spawn_def *spawn);
GP_API gp_result gp_creature_destroy(gp_world *world, gp_creature_id id);
/* Changes the build in place: in mid-stride if legs and spine are much the same, else from
 * standing. */
GP_API gp_result gp_creature_set_build(gp_world *world, gp_creature_id id, const gp_build *build);

GP_API gp_result gp_creature_set_speed(gp_world *world, gp_creature_id id, double signed_speed);
GP_API gp_result gp_creature_set_crouch(gp_world *world, gp_creature_id id, double zero_to_one);
/* Whether it takes on ground too steep to walk, as far as its move.grip allows. It starts off.
 * Switching it off on a wall or a ceiling lets go. A speed is along the surface: a positive one
 * goes right on a floor, up a wall on its right, and left on a ceiling. */
GP_API gp_result gp_creature_set_climb(gp_world *world, gp_creature_id id, bool on);
/* 1 or -1 holds its facing, so that it can walk backward. 0: it faces the way that it goes. */
GP_API gp_result gp_creature_set_facing(gp_world *world, gp_creature_id id, int facing);
/* Turns its head and eyes to a point. NULL: ahead again. */
GP_API gp_result gp_creature_look_at(gp_world *world, gp_creature_id id, const gp_vec2 *point);
/* Holds hand 0 (near) or 1 out to a point, unless it is climbing with it. NULL lowers it. */
GP_API gp_result gp_creature_reach(gp_world *world, gp_creature_id id, int which,
                                   const gp_vec2 *point);
GP_API gp_result gp_creature_jump(gp_world *world, gp_creature_id id);
/* Falls through the one-way line that it stands on. */
GP_API gp_result gp_creature_drop(gp_world *world, gp_creature_id id);
GP_API gp_result gp_creature_push(gp_world *world, gp_creature_id id, gp_vec2 velocity);
/* Stands it on the first surface below the position. */
GP_API gp_result gp_creature_teleport(gp_world *world, gp_creature_id id, gp_vec2 position);
/* Whether it is put back when it falls off the world, as it is at first. After either choice, each
 * such fall gives a GP_EVENT_LOST. */
GP_API gp_result gp_creature_set_respawn(gp_world *world, gp_creature_id id, bool on);

/* The game owns the body: call this before each advance with where the root (between the hips) is
 * and how it moves. Only the legs follow, and feet that cannot reach let go. */
GP_API gp_result gp_creature_drive(gp_world *world, gp_creature_id id, gp_vec2 root,
                                   gp_vec2 velocity);
/* The same with the middle of the base of the game's collider. gaitpad stands the body over that,
 * and adds its bounce, lean and landing squash. */
GP_API gp_result gp_creature_drive_base(gp_world *world, gp_creature_id id, const gp_vec2 *base,
                                        const gp_vec2 *velocity);
/* gaitpad moves the body again. */
GP_API gp_result gp_creature_release(gp_world *world, gp_creature_id id);

/* A snapshot is plain bytes. It restores onto any creature of the same build, in the same version
 * of the library. The size is 0 for a stale id. */
GP_API size_t gp_creature_snapshot_size(const gp_world *world, gp_creature_id id);
GP_API gp_result gp_creature_snapshot(const gp_world *world, gp_creature_id id, void *bytes,
                                      size_t size);
GP_API gp_result gp_creature_restore(gp_world *world, gp_creature_id id, const void *bytes,
                                     size_t size);

/* ---- Events ---- */

typedef enum gp_event_kind {
    GP_EVENT_FOOTFALL,
    GP_EVENT_LIFTOFF,
    GP_EVENT_JUMP,
    GP_EVENT_LANDING,
    GP_EVENT_LOST /* only after gp_creature_set_respawn */
} gp_event_kind;

typedef struct gp_event {
    gp_event_kind kind;
    int leg;     /* -1 unless it is a footfall or a lift-off */
    int surface; /* of the ground touched or left */
    gp_vec2 position;
    double speed; /* of the body */
    double age;   /* how long before the latest tick it happened */
} gp_event;

/* Takes the oldest unread event; false if there is none. Read them after each advance: a creature
 * keeps only the last four for each leg. */
GP_API bool gp_creature_next_event(gp_world *world, gp_creature_id id, gp_event *event);

/* ---- Poses ---- */

typedef enum gp_state {
    GP_STATE_STAND,
    GP_STATE_WALK,
    GP_STATE_RUN,
    GP_STATE_AIR,
    GP_STATE_BLOCKED,
    GP_STATE_CLIMB /* only after gp_creature_set_climb */
} gp_state;

typedef struct gp_leg {
    const gp_vec2 *joints; /* hip first, ankle last */
    int joint_count;
    bool planted;
    gp_vec2 heel, toe; /* the ends of the sole */
} gp_leg;

typedef struct gp_capsule {
    gp_vec2 a, b;
    double radius;
} gp_capsule;

typedef struct gp_hand {
    gp_vec2 at;
    bool planted;
} gp_hand;

/* Made only by gp_pose_create, so later versions can add fields at the end. */
typedef struct gp_pose {
    gp_vec2 position, velocity; /* of the root */
    double facing;              /* 1 right, -1 left, between them in a turn */
    gp_state state;
    const gp_leg *legs;
    int leg_count;
    const gp_capsule *parts; /* everything but the legs, the torso first */
    int part_count;
    gp_vec2 up; /* the unit vector out of its back or the top of its head; facing is about this */
    gp_hand hands[2]; /* near, far */
    int hand_count;   /* 0 if it has no arms */
} gp_pose;

/* Room for the pose of any creature. One for each thread is enough. */
GP_API gp_pose *gp_pose_create(void);
GP_API void gp_pose_destroy(gp_pose *pose);
/* Solves the pose for the present moment. It holds until the creature's build changes or goes. */
GP_API gp_result gp_creature_pose(const gp_world *world, gp_creature_id id, gp_pose *pose);

/* Something to hang artwork on: a part ("head"), a bone ("hind.near.1") or a foot
 * ("hind.near.foot"). */
typedef struct gp_piece {
    const char *name;
    gp_vec2 origin;
    double angle; /* anticlockwise from +x, from the origin along the piece */
    double length, radius;
    int order; /* draw in rising order; equal to the piece's index */
} gp_piece;

GP_API int gp_pose_piece_count(const gp_pose *pose);
/* The index of the named piece, or -1. It is the same in every pose of one build. */
GP_API int gp_pose_find_piece(const gp_pose *pose, const char *name);
GP_API gp_result gp_pose_piece(const gp_pose *pose, int index, gp_piece *piece);
/* 1: draw its artwork as it is; -1: flipped across its length. It passes through 0 in a turn, and a
 * planted foot keeps its own until it steps. */
GP_API double gp_pose_piece_facing(const gp_pose *pose, int index);

#ifdef __cplusplus
}
#endif

#endif
