/* Walks through a pack: ./game GAME.pack
 * The arrow keys move, F12 saves screenshot.bmp, and Escape quits. */
#define UNDERCROFT_IMPLEMENTATION
#include "undercroft.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>

enum { WIDTH = 480, HEIGHT = 270, ZOOM = 2, TICK_MS = 10 };
/* In tiles a second, and in tiles. */
static const double SPEED = 5, RADIUS = 0.3;

static uc_pack *pack;
static uc_entity *hero;
static uint8_t pixels[WIDTH * HEIGHT * 4];

static int cell(double position) { return (int)floor(position); }

static bool is_blocked(const uc_floor *on, int x, int y) {
  return uc_terrain_at(pack, on, x, y)->blocks_walking;
}

static bool fits(double x, double y) {
  for (int row = cell(y - RADIUS); row <= cell(y + RADIUS); row++)
    for (int column = cell(x - RADIUS); column <= cell(x + RADIUS); column++)
      if (is_blocked(hero->floor, column, row)) return false;
  return true;
}

static void arrive(const uc_floor *on, int x, int y) {
  if (is_blocked(on, x, y)) return;
  hero->floor = on;
  hero->x = x + 0.5;
  hero->y = y + 0.5;
}

/* Only walking into a cell counts, so the hero does not bounce back from where he arrives. */
static void enter(int x, int y) {
  for (int i = 0; i < pack->entity_count; i++) {
    if (!uc_covers(&pack->entities[i], hero->floor, x, y)) continue;
    const uc_entity *target = uc_portal_leads(pack, &pack->entities[i]);
    if (target) {
      arrive(target->floor, cell(target->x), cell(target->y));
      return;
    }
  }
  const uc_floor *other = uc_stair_leads(pack, hero->floor, x, y);
  if (other) arrive(other, x, y);
}

static void walk(const Uint8 *keys, double now) {
  int dx = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
  int dy = keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP];
  const char *state = dx || dy ? "walk" : "idle";
  if (SDL_strcmp(state, hero->state)) {
    hero->state = state;
    hero->since = now;
  }
  if (!dx && !dy) return;
  hero->facing = atan2(-dy, dx) * 180 / acos(-1);

  double step = SPEED * TICK_MS / 1000 / hypot(dx, dy);
  int x = cell(hero->x), y = cell(hero->y);
  /* One who was placed against a wall may step away from it. */
  if (!fits(hero->x, hero->y)) arrive(hero->floor, x, y);
  if (fits(hero->x + dx * step, hero->y)) hero->x += dx * step;
  if (fits(hero->x, hero->y + dy * step)) hero->y += dy * step;
  if (cell(hero->x) != x || cell(hero->y) != y) enter(cell(hero->x), cell(hero->y));
}

static void draw(double now) {
  uc_rect view = {hero->x * pack->tile_size - WIDTH / 2, hero->y * pack->tile_size - HEIGHT / 2, WIDTH, HEIGHT};
  uc_scene scene = uc_draw(pack, hero->floor, view, now);
  uc_paint(&scene, pixels);
}

static void show_place(SDL_Window *window) {
  char title[256];
  snprintf(title, sizeof title, "%.100s, floor %d, at %.2f, %.2f", hero->floor->map->name, hero->floor->z, hero->x, hero->y);
  if (SDL_strcmp(title, SDL_GetWindowTitle(window))) SDL_SetWindowTitle(window, title);
}

static int fail(const char *what, const char *why) {
  fprintf(stderr, "%s: %s\n", what, why);
  return 1;
}

int main(int argc, char **argv) {
  const char *error;
  if (argc != 2) return fail("usage", "game GAME.pack");
  if (!(pack = uc_open(argv[1], &error))) return fail(argv[1], error);
  if (!(hero = uc_hero_start(pack, &pack->maps[0]))) return fail(argv[1], "the first map has no hero start");

  if (SDL_Init(SDL_INIT_VIDEO)) return fail("SDL", SDL_GetError());
  SDL_Window *window = SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH * ZOOM, HEIGHT * ZOOM, 0);
  SDL_Surface *frame = SDL_CreateRGBSurfaceWithFormatFrom(pixels, WIDTH, HEIGHT, 32, WIDTH * 4, SDL_PIXELFORMAT_RGBA32);
  SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
  SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
  if (!frame || !texture) return fail("SDL", SDL_GetError());
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);

  Uint32 start = SDL_GetTicks(), now = 0;
  for (bool running = true; running && !pack->error; SDL_Delay(TICK_MS)) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE) running = false;
      if (key == SDLK_F12 && SDL_SaveBMP(frame, "screenshot.bmp")) fail("screenshot.bmp", SDL_GetError());
    }
    for (; now + TICK_MS <= SDL_GetTicks() - start; now += TICK_MS) walk(SDL_GetKeyboardState(NULL), now);
    draw(now);
    SDL_UpdateTexture(texture, NULL, pixels, WIDTH * 4);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
    show_place(window);
  }

  int status = pack->error ? fail(argv[1], pack->error) : 0;
  SDL_FreeSurface(frame);
  SDL_DestroyRenderer(renderer);
  SDL_Quit();
  uc_close(pack);
  return status;
}
