/* An SDL2 game: artwork hung on a six-legged creature, and dust where its feet land.
 *     cc beetle.c $(pkg-config --cflags --libs gaitpad sdl2) */
#include "window.h"

enum { GROUND_POINTS = 400, PUFFS = 64, TEXTURE_SIZE = 64 };

static const char *const BEETLE[][2] = {
    {"body.length", "0.5"},           {"body.height", "0.3"}, {"body.radius", "0.13"},
    {"legs.hind.bones", "0.25 0.3"},  {"legs.hind.at", "0"},  {"legs.hind.bend", "ankle"},
    {"legs.mid.bones", "0.22 0.28"},  {"legs.mid.at", "0.5"}, {"legs.mid.bend", "ankle"},
    {"legs.fore.bones", "0.22 0.28"}, {"legs.fore.at", "1"},  {"legs.fore.bend", "knee"},
};

typedef struct puff {
    gp_vec2 place;
    double life; /* from 1 down to 0 */
} puff;

/* A shaded oval with bands across it. Your game would load a picture. */
static SDL_Texture *paint_oval(SDL_Renderer *renderer, int bands)
{
    Uint8 pixels[TEXTURE_SIZE][TEXTURE_SIZE][4];
    for (int row = 0; row < TEXTURE_SIZE; row++) {
        for (int column = 0; column < TEXTURE_SIZE; column++) {
            double x = (column + 0.5) * 2 / TEXTURE_SIZE - 1,
                   y = (row + 0.5) * 2 / TEXTURE_SIZE - 1;
            double depth = 1 - x * x * x * x - y * y;
            double band = SDL_cos((x + 0.15 * y * y) * bands * M_PI) < -0.8 ? 0.6 : 1;
            SDL_memset(pixels[row][column], (int)((165 + 90 * SDL_max(depth, 0)) * band), 3);
            pixels[row][column][3] = (Uint8)(255 * SDL_clamp(depth * 12, 0, 1));
        }
    }
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, TEXTURE_SIZE, TEXTURE_SIZE);
    SDL_UpdateTexture(texture, NULL, pixels, sizeof pixels[0]);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

/* Pieces come in drawing order, and their names say which artwork they get. */
static void draw_beetle(const window *w, const gp_pose *pose, SDL_Texture *shell,
                        SDL_Texture *plain)
{
    gp_piece piece;
    for (int i = 0; gp_pose_piece(pose, i, &piece) == GP_OK; i++) {
        if (SDL_strstr(piece.name, "torso") || SDL_strstr(piece.name, "spine"))
            window_piece(w, &piece, (SDL_Color){230, 90, 50, 255}, shell);
        else if (SDL_strstr(piece.name, ".far"))
            window_piece(w, &piece, (SDL_Color){50, 40, 45, 255}, plain);
        else
            window_piece(w, &piece, (SDL_Color){110, 80, 80, 255}, plain);
    }
}

static void draw_dust(const window *w, puff *dust, SDL_Texture *plain)
{
    for (puff *p = dust; p < dust + PUFFS; p++) {
        p->life -= w->seconds / 0.8;
        p->place.y += w->seconds * 0.1;
        gp_piece cloud = {.origin = p->place, .radius = 0.1 - 0.08 * p->life};
        if (p->life > 0)
            window_piece(w, &cloud, (SDL_Color){215, 185, 140, (Uint8)(200 * p->life)}, plain);
    }
}

static void draw_ground(const window *w, const gp_vec2 *ground)
{
    for (const gp_vec2 *p = ground; p + 1 < ground + GROUND_POINTS; p++) {
        gp_vec2 corners[] = {p[0], p[1], {p[1].x, -3}, {p[0].x, -3}};
        window_quad(w, corners, (SDL_Color){150, 125, 90, 255}, NULL);
    }
}

static gp_creature_id create_beetle(gp_world *world)
{
    gp_build *build = gp_build_create();
    for (size_t i = 0; i < SDL_arraysize(BEETLE); i++)
        gp_build_set(build, BEETLE[i][0], BEETLE[i][1]);
    gp_creature_id beetle = gp_creature_create(world, build, NULL);
    gp_build_destroy(build);
    return beetle;
}

int main(int argc, char **argv)
{
    gp_vec2 ground[GROUND_POINTS];
    for (int i = 0; i < GROUND_POINTS; i++)
        ground[i] = (gp_vec2){0.15 * i - 20, 0.25 * SDL_sin(0.15 * i) + 0.04 * SDL_sin(0.6 * i)};
    gp_world *world = gp_world_create();
    gp_terrain_add(gp_world_terrain(world), GP_SHAPE_GROUND, ground, GROUND_POINTS);
    gp_creature_id beetle = create_beetle(world);
    gp_pose *pose = gp_pose_create();

    window w = window_open("Beetle", argc > 1 ? argv[1] : NULL, 260);
    SDL_Texture *shell = paint_oval(w.renderer, 5), *plain = paint_oval(w.renderer, 0);
    puff dust[PUFFS] = {0};
    unsigned puffs = 0;
    gp_result result = GP_OK;
    while (window_next_frame(&w)) {
        gp_creature_set_speed(world, beetle, 0.8 * w.direction);
        if (w.jump)
            gp_creature_jump(world, beetle);
        gp_world_advance(world, w.seconds);
        for (gp_event event; gp_creature_next_event(world, beetle, &event);)
            if (event.kind == GP_EVENT_FOOTFALL)
                dust[puffs++ % PUFFS] = (puff){event.position, 1};
        result = gp_creature_pose(world, beetle, pose);
        if (result != GP_OK)
            break;
        w.camera = (gp_vec2){pose->position.x, 0.3};
        draw_dust(&w, dust, plain);
        draw_ground(&w, ground);
        draw_beetle(&w, pose, shell, plain);
    }
    gp_pose_destroy(pose);
    gp_world_destroy(world);
    SDL_Quit();
    return result != GP_OK;
}
