/* The window that the examples share. The arrow keys steer and jump.
 * Given a file name, an example plays four seconds by itself and saves the last frame as a BMP. */
#pragma once

#include <SDL.h>
#include <gaitpad/gaitpad.h>

enum { WIDTH = 960, HEIGHT = 540, PICTURE_FRAME = 240 };

typedef struct window {
    SDL_Renderer *renderer;
    const char *picture;
    gp_vec2 camera;
    double pixels_per_metre;
    int frame;
    Uint64 ticks;
    double seconds; /* since the last frame */
    int direction;  /* -1, 0 or 1 */
    bool jump;      /* Up was pressed in this frame */
    bool down;      /* Down is held */
} window;

static inline window window_open(const char *title, const char *picture, double pixels_per_metre)
{
    window w = {NULL, picture, {0, 0}, pixels_per_metre, 0, 0, 0, 1, false, false};
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Window *frame =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
    w.renderer = SDL_CreateRenderer(frame, -1, picture ? 0 : SDL_RENDERER_PRESENTVSYNC);
    if (!w.renderer) {
        SDL_Log("%s", SDL_GetError());
        exit(1);
    }
    w.ticks = SDL_GetTicks64();
    return w;
}

static inline void window_save(const window *w)
{
    SDL_Surface *pixels =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_RGB24);
    if (!pixels ||
        SDL_RenderReadPixels(w->renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels->pixels,
                             pixels->pitch) < 0 ||
        SDL_SaveBMP(pixels, w->picture) < 0) {
        SDL_Log("%s", SDL_GetError());
        exit(1);
    }
    SDL_FreeSurface(pixels);
}

/* Shows what was drawn and reads the keys. False when it is time to stop. */
static inline bool window_next_frame(window *w)
{
    if (w->picture && w->frame++ == PICTURE_FRAME) {
        window_save(w);
        return false;
    }
    SDL_RenderPresent(w->renderer);
    SDL_SetRenderDrawColor(w->renderer, 222, 233, 240, 255);
    SDL_RenderClear(w->renderer);
    w->jump = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
        const Uint8 *held = SDL_GetKeyboardState(NULL);
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
            w->direction = held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT];
        w->down = held[SDL_SCANCODE_DOWN];
        w->jump |=
            event.type == SDL_KEYDOWN && !event.key.repeat && event.key.keysym.sym == SDLK_UP;
    }
    Uint64 now = SDL_GetTicks64();
    w->seconds = w->picture ? 1.0 / 60 : (double)(now - w->ticks) / 1000;
    w->ticks = now;
    return true;
}

static inline SDL_FPoint window_point(const window *w, gp_vec2 place)
{
    SDL_FPoint point = {
        (float)((double)WIDTH / 2 + (place.x - w->camera.x) * w->pixels_per_metre),
        (float)((double)HEIGHT / 2 - (place.y - w->camera.y) * w->pixels_per_metre)};
    return point;
}

/* Fills the four-sided figure; a texture's corners go to its corners, clockwise from top left. */
static inline void window_quad(const window *w, const gp_vec2 corners[4], SDL_Color colour,
                               SDL_Texture *texture)
{
    static const SDL_FPoint ON_TEXTURE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const int TRIANGLES[] = {0, 1, 2, 0, 2, 3};
    SDL_Vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        SDL_Vertex vertex = {window_point(w, corners[i]), colour, ON_TEXTURE[i]};
        vertices[i] = vertex;
    }
    SDL_RenderGeometry(w->renderer, texture, vertices, 4, TRIANGLES, 6);
}

/* Fills the rectangle round a piece, with room for its round ends. */
static inline void window_piece(const window *w, const gp_piece *piece, SDL_Color colour,
                                SDL_Texture *texture)
{
    gp_vec2 corners[4];
    double c = SDL_cos(piece->angle * M_PI / 180), s = SDL_sin(piece->angle * M_PI / 180);
    for (int i = 0; i < 4; i++) {
        double along = i == 1 || i == 2 ? piece->length + piece->radius : -piece->radius;
        double across = i < 2 ? piece->radius : -piece->radius;
        corners[i].x = piece->origin.x + along * c - across * s;
        corners[i].y = piece->origin.y + along * s + across * c;
    }
    window_quad(w, corners, colour, texture);
}

/* A creature in plain blue, darker on its far side. Pieces come in drawing order. */
static inline void window_figure(const window *w, const gp_pose *pose)
{
    const SDL_Color FAR_SIDE = {0, 60, 130, 255}, MIDDLE = {45, 105, 175, 255},
                    NEAR_SIDE = {90, 150, 220, 255};
    gp_piece piece;
    for (int i = 0; gp_pose_piece(pose, i, &piece) == GP_OK; i++)
        window_piece(w, &piece,
                     SDL_strstr(piece.name, ".far")    ? FAR_SIDE
                     : SDL_strstr(piece.name, ".near") ? NEAR_SIDE
                                                       : MIDDLE,
                     NULL);
}
