/* undercroft.h reads Undercroft packs of version 1 and 2. See docs/c.md and docs/pack-format.md.
 *
 * In one C99 or C++ file, define UNDERCROFT_IMPLEMENTATION before including it. Link with
 * -lcjson -lz -lm. All that it returns belongs to the pack, and lasts until uc_close unless it says
 * otherwise. Use a pack from one thread at a time. */
#ifndef UNDERCROFT_H
#define UNDERCROFT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifndef cJSON__h
#include <cjson/cJSON.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum { UC_TERRAINS = 93 };
/* The swap of x and y comes first. */
enum { UC_FLIP_X = 1, UC_FLIP_Y = 2, UC_FLIP_DIAGONAL = 4 };

/* Colours are 0xRRGGBB. Each `json` is the record in the pack, for what its struct leaves out. */

typedef struct { double x, y, width, height; } uc_rect;

typedef struct {
  int width, height;
  const uint8_t *rgba; /* Straight alpha, top row first. */
  void *user;          /* Yours, for a texture. */
} uc_image;

typedef struct {
  int width, height; /* Untrimmed. */
  double pivot_x, pivot_y, duration;
  int page;       /* For uc_page. -1 if no pixel is visible. */
  int x, y, w, h; /* On the page. */
  int left, top;  /* Where that rectangle lies in the untrimmed frame. */
} uc_frame;

typedef struct {
  const char *id, *name, *type;
  const uc_frame *frames;
  int frame_count;
  bool starter, once, missing;
  double offset_x, offset_y; /* On tile layers. */
  const cJSON *tags, *json;
} uc_asset;

/* It lasts until the next call that matches or draws. */
typedef struct { const uc_asset *const *items; int count; } uc_assets;

/* A wanted value: `text` for a choice, or else NULL and `number`. The weight is 0 or more. */
typedef struct { const char *name, *text; double number, weight; } uc_tag;

typedef struct {
  int value;
  const char *name, *type, *needs;
  uint32_t color;
  bool blocks_walking, blocks_shots, blocks_sight, one_way, drops;
  double hurts, speed, grip, push, facing; /* `facing` is -1 where it has none. */
  uint8_t drawn[UC_TERRAINS];              /* The terrains that its cells show, bottom first. */
  int drawn_count;
  const cJSON *json;
} uc_terrain;

typedef struct { const char *id, *name; const cJSON *json; } uc_map;

typedef struct {
  const char *name;
  bool visible, sorted, over;
  double opacity, offset_x, offset_y;
  uint32_t tint;
  const cJSON *json;
} uc_layer;

typedef struct {
  const uc_map *map;
  int z;
  const char *name, *theme; /* `theme` may be NULL. */
  bool hide_terrain, has_background;
  uint32_t background;
  const uc_layer *layers;
  int layer_count;
  const cJSON *json;
} uc_floor;

typedef struct { const uc_asset *asset; int flip; } uc_tile;

typedef struct {
  const char *id, *name, *kind, *plays; /* `name` and `plays` may be "". */
  double width, height;                 /* Of an area, in tiles; else 0. */
  bool solid;                           /* It fills its cells, until it is opened or taken. */
  const cJSON *json, *definition;       /* `definition` is its kind's, or NULL. */
  /* A game may change these, and uc_draw follows. */
  const uc_floor *floor; /* NULL takes it out of the game. */
  double x, y, facing;   /* Its centre in tiles, and degrees. */
  const char *state;
  double since; /* When it took that state, by uc_draw's clock. */
} uc_entity;

/* One picture to draw. Flip the untrimmed frame, stretch it to `width` by `height`, and turn it
 * clockwise about the centre of `box`. */
typedef struct {
  uc_image *image;
  const uc_frame *frame;
  uc_rect box; /* The whole world pixels that it covers. */
  double width, height, rotation, opacity;
  int flip;
  uint32_t tint;
  const uc_asset *asset;   /* NULL for a plain colour, and for a type with no art. */
  const uc_entity *entity; /* NULL for terrain and tiles. */
  double depth;            /* Where it stands, in tiles. -HUGE_VAL for the ground. */
  double scale;            /* 0 for an entity's `picture`. */
  int order[4];            /* Among those of one depth. */
} uc_item;

/* Back to front. It lasts until the next uc_draw. */
typedef struct { const uc_floor *floor; uc_rect view; const uc_item *items; int count; } uc_scene;

typedef struct {
  /* The first failure since you last cleared it. A block that fails to load reads as empty. */
  const char *error;
  int version, tile_size;
  const cJSON *index, *settings;
  const uc_asset *assets; /* By name. */
  const uc_map *maps;
  const uc_floor *floors;
  uc_entity *entities; /* Of all maps. */
  int asset_count, map_count, floor_count, entity_count;
  uc_terrain terrains[UC_TERRAINS]; /* By value. */
  struct uc_inner *inner;
} uc_pack;

/* These give NULL, and say why in `error`. The file, or the memory, is in use until uc_close. */
uc_pack *uc_open(const char *path, const char **error);
uc_pack *uc_open_memory(const void *bytes, size_t size, const char **error);
void uc_close(uc_pack *pack);

/* Whatever finds something gives NULL where there is none. */
const uc_asset *uc_find_asset(const uc_pack *pack, const char *id_or_name);
const uc_frame *uc_frame_at(const uc_asset *asset, double milliseconds);
uc_image *uc_page(uc_pack *pack, int page);

const uc_asset *uc_match(uc_pack *pack, const char *type, const uc_tag *tags, int count);
/* All that share the lowest score, by name. */
uc_assets uc_ties(uc_pack *pack, const char *type, const uc_tag *tags, int count);
/* The art of a character, or of a type, in drawing order. A part with no art is NULL. */
uc_assets uc_parts(uc_pack *pack, const char *look, double facing, const char *state);

const uc_floor *uc_find_floor(const uc_pack *pack, const uc_map *map, int z);
/* The cells that hold terrain or tiles. It loads the whole floor. */
uc_rect uc_bounds(uc_pack *pack, const uc_floor *floor);
const uc_terrain *uc_terrain_at(uc_pack *pack, const uc_floor *floor, int x, int y);
const char *uc_theme_at(uc_pack *pack, const uc_floor *floor, int x, int y);
uc_tile uc_tile_at(uc_pack *pack, const uc_floor *floor, int layer, int x, int y);
/* The art in a cell for one of the values in its terrain's `drawn`. */
const uc_asset *uc_auto_tile(uc_pack *pack, const uc_floor *floor, int x, int y, int terrain);
/* The floor that the stair in a cell leads to. */
const uc_floor *uc_stair_leads(uc_pack *pack, const uc_floor *floor, int x, int y);

uc_entity *uc_find_entity(const uc_pack *pack, const char *id);
uc_entity *uc_hero_start(const uc_pack *pack, const uc_map *map);
/* The entity's own value, or else its kind's default. */
const cJSON *uc_field(const uc_entity *entity, const char *name);
bool uc_covers(const uc_entity *entity, const uc_floor *floor, int x, int y);
/* The entity in whose cell a portal sets the hero down. Its `needs` are for the game to judge. */
uc_entity *uc_portal_leads(const uc_pack *pack, const uc_entity *portal);
uc_assets uc_entity_parts(uc_pack *pack, const uc_entity *entity);

/* All that shows of a floor and its entities in a view, which is in whole world pixels. */
uc_scene uc_draw(uc_pack *pack, const uc_floor *floor, uc_rect view, double milliseconds);
/* Fills an RGBA image of the view's size, as `undercroft render` would. */
void uc_paint(const uc_scene *scene, uint8_t *rgba);

#ifdef __cplusplus
}
#endif
#endif

#if defined(UNDERCROFT_IMPLEMENTATION) && !defined(UNDERCROFT_IMPLEMENTED)
#define UNDERCROFT_IMPLEMENTED

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define UCI_NEW(pack, type, count) ((type *)uci_alloc(pack, (size_t)(count), sizeof(type)))
#define UCI_EACH(item, list) \
  for (const cJSON *item = uci_first(list); item; item = item->next)
#define UCI_DAMAGED(cause) "the pack is damaged (" cause "); copy or export it again"
#define UCI_CUT "the pack is cut short; copy or export it again"
#define UCI_BAD_VALUE UCI_DAMAGED("a value is missing or impossible")
#define UCI_NO_MEMORY "out of memory"
#define UCI_WHITE 0xffffffu

enum { UCI_MOST_BYTES = 1 << 30, UCI_MOST_CELL = (1 << 28) + 1, UCI_MOST_SIDE = 16384 };

typedef union uci_memory { union uci_memory *next; long double aligned; } uci_memory;

typedef struct {
  const uint8_t *cells;
  int *feet; /* On a sorted layer, each tile's rows down to its foot, plus 1 once that is known. */
} uci_chunk;

typedef struct {
  double offset, size, raw_size, crc;
  bool tried;
  uc_image page;
  const uc_floor *floor; /* Of a region. */
  int x, y;
  uci_chunk *chunks; /* 64 for each plane. */
  cJSON *entities;
} uci_block;

/* What one terrain is drawn with in one theme. */
typedef struct uci_set {
  struct uci_set *next;
  const char *wanted, *theme;
  bool joins_void;
  uc_assets ties[256]; /* By neighbourhood, filled in as they are met. */
} uci_set;

typedef struct { uc_tag tag; const cJSON *definition; bool choice; double period, missing; } uci_term;

struct uc_inner {
  FILE *file;
  const uint8_t *bytes;
  double size;
  uci_memory *memory;
  cJSON *index, *released;
  const cJSON *kinds[2];
  uint32_t seed;
  uci_block *blocks, **regions;
  const char **palette;
  const uc_asset **tiles, **by_id, **by_type, **ties, **parts;
  uci_term *terms;
  uc_item *items;
  int block_count, region_count, palette_count, term_count, item_count, item_room;
  double tile_reach, entity_reach; /* How far art can show from its place, in pixels. */
  bool joins[UC_TERRAINS][UC_TERRAINS];
  uci_set *sets[UC_TERRAINS];
  uc_image stand_ins;
  uint8_t stand_in_pixels[32 * 16 * 4];
};

static const uc_frame uci_placeholder = {16, 16, 8, 8, 1, 0, 0, 0, 16, 16, 0, 0};
static const uc_frame uci_plain_tile = {16, 16, 8, 8, 1, 0, 16, 0, 16, 16, 0, 0};

/* What a pack with no `definitions` takes for granted. */
#define UCI_KIND(name, look, rest, fields) \
  "{'name':'" name "','plays':'" name "','look':'" look "'," rest "'fields':[" fields "]}"
#define UCI_FIELD(name, value) "{'name':'" name "','default':" value "}"
#define UCI_AND(name, value) "," UCI_FIELD(name, value)
#define UCI_BLOCKS "'blocksWalking':true,'blocksShots':true,'blocksSight':true"
static const char uci_released[] =
    "{'terrains':[{'value':0,'name':'void'," UCI_BLOCKS "},"
    "{'value':1,'name':'floor','type':'floor','joins':[3,4]},"
    "{'value':2,'name':'wall','type':'wall'," UCI_BLOCKS "},"
    "{'value':3,'name':'stairs_up','type':'stairs_up','under':1,'joins':[1,4]},"
    "{'value':4,'name':'stairs_down','type':'stairs_down','under':1,'joins':[1,3]}],'kinds':["
    UCI_KIND("hero_start", "hero", "", "") ","
    UCI_KIND("prop", "prop", "'solidIf':'solid',",
             UCI_FIELD("variant", "'barrel'") UCI_AND("solid", "true")) ","
    UCI_KIND("crate", "crate", "", UCI_FIELD("mass", "2")) ","
    UCI_KIND("patroller", "patroller", "",
             UCI_FIELD("path", "[{'x':4,'y':0}]") UCI_AND("speed", "2") UCI_AND("damage", "1")) ","
    UCI_KIND("blade", "blade", "",
             UCI_FIELD("radius", "1.5") UCI_AND("degrees_per_second", "120") UCI_AND("damage", "1")) ","
    UCI_KIND("ball_chain", "ball", "", UCI_FIELD("length", "2") UCI_AND("damage", "1")) ","
    UCI_KIND("monster", "monster", "",
             UCI_FIELD("sight", "5") UCI_AND("speed", "2.5") UCI_AND("health", "2") UCI_AND("damage", "1")) ","
    UCI_KIND("turret", "turret", "'solid':true,",
             UCI_FIELD("sight", "6") UCI_AND("reload", "1.5") UCI_AND("shot_speed", "6") UCI_AND("damage", "1")) ","
    UCI_KIND("key", "key", "", UCI_FIELD("color", "'gold'")) ","
    UCI_KIND("door", "door", "'solid':true,", UCI_FIELD("color", "'gold'")) ","
    UCI_KIND("pickup", "pickup", "", UCI_FIELD("variant", "'heart'") UCI_AND("color", "'blue'")) ","
    UCI_KIND("exit", "exit", "", "") "]}";

/* ---- Values. One that is wrong fails the pack and gives a safe one, so reading can go on. ---- */

static void *uci_fail(uc_pack *p, const char *why) {
  if (!p->error) p->error = why;
  return NULL;
}

/* Zeroed, and freed with the pack. */
static void *uci_alloc(uc_pack *p, size_t count, size_t size) {
  uci_memory *memory = NULL;
  if (count <= UCI_MOST_BYTES / size) memory = (uci_memory *)calloc(1, sizeof *memory + count * size);
  if (!memory) return uci_fail(p, UCI_NO_MEMORY);
  memory->next = p->inner->memory;
  p->inner->memory = memory;
  return memory + 1;
}

static bool uci_same(const char *a, const char *b) { return a && b ? !strcmp(a, b) : a == b; }
static const cJSON *uci_first(const cJSON *list) { return list ? list->child : NULL; }

static const cJSON *uci_get(const cJSON *json, const char *key) {
  return cJSON_IsObject(json) ? cJSON_GetObjectItemCaseSensitive(json, key) : NULL;
}

static const char *uci_string(const cJSON *json, const char *otherwise) {
  return cJSON_IsString(json) ? json->valuestring : otherwise;
}

static const char *uci_text(const cJSON *json, const char *key) { return uci_string(uci_get(json, key), NULL); }
static const char *uci_name(const cJSON *json, const char *key) { return uci_string(uci_get(json, key), ""); }
static bool uci_flag(const cJSON *json, const char *key) { return cJSON_IsTrue(uci_get(json, key)); }

static const cJSON *uci_named(const cJSON *list, const char *name) {
  UCI_EACH(item, list) if (uci_same(uci_name(item, "name"), name)) return item;
  return NULL;
}

static const cJSON *uci_list(uc_pack *p, const cJSON *json, const char *key) {
  const cJSON *list = uci_get(json, key);
  return cJSON_IsArray(list) ? list : (const cJSON *)uci_fail(p, UCI_BAD_VALUE);
}

static double uci_within(uc_pack *p, const cJSON *json, double min, double max) {
  if (cJSON_IsNumber(json) && json->valuedouble >= min && json->valuedouble <= max) return json->valuedouble;
  uci_fail(p, UCI_BAD_VALUE);
  return fmin(fmax(0, min), max);
}

static int uci_int(uc_pack *p, const cJSON *json, const char *key, int min, int max) {
  return (int)uci_within(p, uci_get(json, key), min, max);
}

static double uci_number(const cJSON *json, const char *key, double otherwise) {
  const cJSON *number = uci_get(json, key);
  return cJSON_IsNumber(number) && isfinite(number->valuedouble) ? number->valuedouble : otherwise;
}

static uint32_t uci_color(const cJSON *json, const char *key, uint32_t otherwise) {
  const char *text = uci_name(json, key);
  return *text == '#' ? (uint32_t)(strtoul(text + 1, NULL, 16) & UCI_WHITE) : otherwise;
}

static uint32_t uci_u32(const uint8_t *at) { return at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24; }
static double uci_round(double value) { return floor(value + 0.5); }

static double uci_wrap(double value, double period) {
  double rest = fmod(value, period);
  return rest >= 0 ? rest : rest + period < period ? rest + period : 0;
}

static uint32_t uci_mix(uint32_t bits) {
  bits = (bits ^ bits >> 16) * 0x85ebca6bu;
  bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
  return bits ^ bits >> 16;
}

/* Over the UTF-16 code units of UTF-8 text. */
static uint32_t uci_hash(const char *text, uint32_t seed) {
  uint32_t hash = uci_mix(seed + 0x9e3779b9u);
  for (const uint8_t *at = (const uint8_t *)text; *at;) {
    uint32_t code = *at++;
    code &= code >= 0xf0 ? 7 : code >= 0xe0 ? 15 : code >= 0xc0 ? 31 : 127;
    while ((*at & 0xc0) == 0x80) code = code << 6 | (*at++ & 63);
    if (code > 0xffff) hash = uci_mix(hash + 0xd7c0 + (code >> 10));
    hash = uci_mix(hash + (code > 0xffff ? 0xdc00 + (code & 1023) : code));
  }
  return hash;
}

/* In UTF-16's order, where U+E000 to U+FFFF come after the astral planes. */
static int uci_compare_text(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  int x = (uint8_t)*a, y = (uint8_t)*b;
  return (x == 0xee || x == 0xef ? x + 256 : x) - (y == 0xee || y == 0xef ? y + 256 : y);
}

/* ---- Blocks ---- */

static bool uci_read(uc_pack *p, double offset, size_t size, uint8_t *to) {
  struct uc_inner *in = p->inner;
  if (offset + (double)size > in->size) return uci_fail(p, UCI_CUT);
  if (!in->file) return memcpy(to, in->bytes + (size_t)offset, size);
  if (!fseek(in->file, (long)offset, SEEK_SET) && fread(to, 1, size, in->file) == size) return true;
  return uci_fail(p, "the file cannot be read");
}

/* Checks a block, and inflates it into `raw`. */
static bool uci_inflate(uc_pack *p, const uci_block *block, uint8_t *raw) {
  uInt size = (uInt)block->size;
  uint8_t *stored = (uint8_t *)malloc(size + 1);
  const char *why = NULL;
  z_stream stream;
  memset(&stream, 0, sizeof stream);
  if (!stored || inflateInit2(&stream, -15) != Z_OK) why = UCI_NO_MEMORY;
  else if (!uci_read(p, block->offset, size, stored)) why = p->error;
  else if (crc32(0, stored, size) != block->crc) why = UCI_DAMAGED("wrong checksum");
  else {
    stream.next_in = stored, stream.avail_in = size;
    stream.next_out = raw, stream.avail_out = (uInt)block->raw_size;
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END || stream.avail_out)
      why = UCI_DAMAGED("a block does not inflate to its size");
  }
  inflateEnd(&stream);
  free(stored);
  if (why) uci_fail(p, why);
  return !why;
}

/* Checked before memory is taken. DEFLATE shrinks nothing more than 1032 times. */
static bool uci_is_possible(uc_pack *p, const uci_block *block) {
  if (block->offset + block->size <= p->inner->size && block->size <= UCI_MOST_BYTES &&
      block->raw_size <= fmin(UCI_MOST_BYTES, block->size * 1032))
    return true;
  return uci_fail(p, UCI_DAMAGED("a block has an impossible size"));
}

static const uint8_t *uci_load(uc_pack *p, uci_block *block) {
  block->tried = true;
  uint8_t *raw = UCI_NEW(p, uint8_t, block->raw_size);
  return raw && uci_inflate(p, block, raw) ? raw : NULL;
}

static cJSON *uci_load_json(uc_pack *p, const uci_block *block) {
  char *text = (char *)calloc((size_t)block->raw_size + 1, 1);
  cJSON *json = text && uci_inflate(p, block, (uint8_t *)text) ? cJSON_Parse(text) : NULL;
  if (!json) uci_fail(p, text ? UCI_DAMAGED("it is not JSON") : UCI_NO_MEMORY);
  free(text);
  return json;
}

uc_image *uc_page(uc_pack *p, int page) {
  if (page < 0 || page >= p->inner->block_count) return NULL;
  uci_block *block = &p->inner->blocks[page];
  if (block->page.width && !block->tried) block->page.rgba = uci_load(p, block);
  return block->page.rgba ? &block->page : NULL;
}

/* ---- Assets and matching ---- */

#define UCI_ASSET(pointer) (*(const uc_asset *const *)(pointer))

static int uci_by_name(const void *a, const void *b) {
  const uc_asset *x = (const uc_asset *)a, *y = (const uc_asset *)b;
  int order = uci_compare_text(x->name, y->name);
  return order ? order : uci_compare_text(x->id, y->id);
}

static int uci_by_id(const void *a, const void *b) { return strcmp(UCI_ASSET(a)->id, UCI_ASSET(b)->id); }

static int uci_by_type(const void *a, const void *b) {
  const uc_asset *x = UCI_ASSET(a), *y = UCI_ASSET(b);
  int order = strcmp(x->type, y->type);
  return order ? order : x->starter != y->starter ? x->starter - y->starter : (x > y) - (x < y);
}

static const uc_asset *uci_asset(const uc_pack *p, const char *id) {
  uc_asset key, *wanted = &key;
  key.id = id;
  const void *found = bsearch(&wanted, p->inner->by_id, (size_t)p->asset_count, sizeof wanted, uci_by_id);
  return found ? UCI_ASSET(found) : NULL;
}

const uc_asset *uc_find_asset(const uc_pack *p, const char *id_or_name) {
  const uc_asset *found = uci_asset(p, id_or_name);
  for (int i = 0; !found && i < p->asset_count; i++)
    if (uci_same(p->assets[i].name, id_or_name)) found = &p->assets[i];
  return found;
}

const uc_frame *uc_frame_at(const uc_asset *asset, double milliseconds) {
  double total = 0;
  for (int i = 0; i < asset->frame_count; i++) total += asset->frames[i].duration;
  double rest = asset->once ? fmax(0, milliseconds) : uci_wrap(milliseconds, total);
  for (int i = 0; i < asset->frame_count; i++)
    if ((rest -= asset->frames[i].duration) < 0) return &asset->frames[i];
  return &asset->frames[asset->once ? asset->frame_count - 1 : 0];
}

/* The assets that a query for the type can give, by name. */
static uc_assets uci_of_type(const uc_pack *p, const char *type) {
  const uc_asset **all = p->inner->by_type;
  int first = 0;
  for (int end = p->asset_count; first < end;) {
    int middle = first + (end - first) / 2;
    if (strcmp(all[middle]->type, type) < 0) first = middle + 1;
    else end = middle;
  }
  uc_assets found = {all + first, 0};
  for (int i = first; i < p->asset_count && uci_same(all[i]->type, type); i++)
    found.count += all[i]->starter == all[first]->starter;
  return found;
}

static const cJSON *uci_tag(const uc_pack *p, const char *name) {
  return uci_named(uci_get(p->settings, "tags"), name);
}

static bool uci_is_choice(const cJSON *tag) { return uci_same(uci_text(tag, "kind"), "choice"); }

/* Adds to the query that is being built, over any earlier value of the tag. */
static void uci_want(uc_pack *p, const char *name, const char *text, double number, double weight) {
  struct uc_inner *in = p->inner;
  const cJSON *tag = uci_tag(p, name);
  if (!tag) return;
  uci_term term = {{name, text, number, weight}, tag, uci_is_choice(tag), 0, 0.5};
  if (uci_same(uci_text(tag, "kind"), "periodic")) term.period = uci_number(tag, "period", 0);
  if (term.period) term.missing = term.period / 4;
  else if (!term.choice) term.missing = (uci_number(tag, "max", 0) - uci_number(tag, "min", 0)) / 2;
  int at = 0;
  while (at < in->term_count && in->terms[at].definition != tag) at++;
  in->terms[at] = term;
  in->term_count += at == in->term_count;
}

static double uci_score(const uci_term *term, const uc_asset *asset) {
  const uc_tag *wanted = &term->tag;
  if (term->choice ? !wanted->text : wanted->text || isnan(wanted->number)) return 0;
  const cJSON *held = uci_get(asset->tags, wanted->name);
  if (!(term->choice ? cJSON_IsString(held) : cJSON_IsNumber(held))) return wanted->weight * term->missing;
  if (term->choice) return uci_same(held->valuestring, wanted->text) ? 0 : wanted->weight;
  if (!term->period) return wanted->weight * fabs(wanted->number - held->valuedouble);
  double apart = fabs(uci_wrap(wanted->number, term->period) - uci_wrap(held->valuedouble, term->period));
  return wanted->weight * fmin(apart, term->period - apart);
}

/* Answers the query that was built, and ends it. */
static uc_assets uci_ask(uc_pack *p, const char *type) {
  struct uc_inner *in = p->inner;
  uc_assets all = uci_of_type(p, type), ties = {in->ties, 0};
  double best = HUGE_VAL;
  for (int i = 0; i < all.count; i++) {
    double score = 0;
    for (int t = 0; t < in->term_count; t++) score += uci_score(&in->terms[t], all.items[i]);
    if (score < best) best = score, ties.count = 0;
    if (score == best) in->ties[ties.count++] = all.items[i];
  }
  in->term_count = 0;
  return ties;
}

static const uc_asset *uci_best(uc_assets ties) { return ties.count ? ties.items[0] : NULL; }

uc_assets uc_ties(uc_pack *p, const char *type, const uc_tag *tags, int count) {
  for (int i = 0; i < count; i++) uci_want(p, tags[i].name, tags[i].text, tags[i].number, tags[i].weight);
  return uci_ask(p, type);
}

const uc_asset *uc_match(uc_pack *p, const char *type, const uc_tag *tags, int count) {
  return uci_best(uc_ties(p, type, tags, count));
}

static bool uci_same_tag(const uc_asset *a, const uc_asset *b, const char *name) {
  const cJSON *x = uci_get(a->tags, name), *y = uci_get(b->tags, name);
  return x == y || cJSON_Compare(x, y, true);
}

/* ---- Cells ---- */

const uc_floor *uc_find_floor(const uc_pack *p, const uc_map *map, int z) {
  for (int i = 0; i < p->floor_count; i++)
    if (p->floors[i].map == map && p->floors[i].z == z) return &p->floors[i];
  return NULL;
}

static uint32_t uci_cell_in(const uint8_t *cells, int plane, int index) {
  return plane ? uci_u32(cells + index * 4) : cells[index];
}

static uci_chunk *uci_decode_region(uc_pack *p, uci_block *region) {
  const uint8_t *raw = uci_load(p, region);
  int planes = 2 + region->floor->layer_count;
  uci_chunk *chunks = raw ? UCI_NEW(p, uci_chunk, planes * 64) : NULL;
  size_t size = (size_t)region->raw_size;
  if (!chunks || size < 4 || uci_u32(raw) > size / 4 - 1) return NULL;
  size_t count = uci_u32(raw), at = 4 + count * 4;
  for (const uint8_t *head = raw + 4; count--; head += 4) {
    int plane = head[0] | head[1] << 8;
    const uint8_t *cells = raw + at;
    at += plane ? 1024 : 256;
    if (at > size || plane >= planes || head[2] > 7 || head[3] > 7) return NULL;
    for (int i = 0; i < 256; i++) {
      uint32_t cell = uci_cell_in(cells, plane, i);
      if (plane ? cell >> 3 >= (uint32_t)p->inner->palette_count : cell >= UC_TERRAINS) return NULL;
    }
    chunks[plane * 64 + head[3] * 8 + head[2]].cells = cells;
  }
  return chunks;
}

static uci_chunk *uci_chunks(uc_pack *p, uci_block *region) {
  if (!region->tried && !(region->chunks = uci_decode_region(p, region)))
    uci_fail(p, UCI_DAMAGED("a region holds impossible cells"));
  return region->chunks;
}

static int uci_by_place(const void *a, const void *b) {
  const uci_block *x = *(uci_block *const *)a, *y = *(uci_block *const *)b;
  return x->floor != y->floor ? (x->floor > y->floor ? 1 : -1) : x->y != y->y ? x->y - y->y : x->x - y->x;
}

static uint32_t uci_cell(uc_pack *p, const uc_floor *floor, int plane, int x, int y) {
  uci_block key, *wanted = &key;
  key.floor = floor, key.x = x >> 7, key.y = y >> 7;
  void *found = bsearch(&wanted, p->inner->regions, (size_t)p->inner->region_count, sizeof wanted, uci_by_place);
  const uci_chunk *chunks = found ? uci_chunks(p, *(uci_block **)found) : NULL;
  const uint8_t *cells = chunks ? chunks[plane * 64 + (y >> 4 & 7) * 8 + (x >> 4 & 7)].cells : NULL;
  return cells ? uci_cell_in(cells, plane, (y & 15) * 16 + (x & 15)) : 0;
}

typedef struct { const uc_floor *floor; int plane, x, y, index; uint32_t value; uci_chunk *chunk; } uci_spot;

static bool uci_meets(uc_rect area, double x, double y, double width, double height) {
  return x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
}

/* Visits the cells of an area that are not 0, at a cost that empty space does not add to. */
static void uci_each_cell(uc_pack *p, const uc_floor *floor, int plane, uc_rect area,
                          void (*visit)(uc_pack *, const uci_spot *, void *), void *context) {
  for (int r = 0; r < p->inner->region_count; r++) {
    uci_block *region = p->inner->regions[r];
    if (region->floor != floor || !uci_meets(area, region->x * 128, region->y * 128, 128, 128)) continue;
    for (int c = 0; c < 64 && uci_chunks(p, region); c++) {
      uci_chunk *chunk = &region->chunks[plane * 64 + c];
      int left = region->x * 128 + c % 8 * 16, top = region->y * 128 + c / 8 * 16;
      if (!chunk->cells || !uci_meets(area, left, top, 16, 16)) continue;
      for (int i = 0; i < 256; i++) {
        uci_spot spot = {floor, plane, left + i % 16, top + i / 16, i, uci_cell_in(chunk->cells, plane, i), chunk};
        if (spot.value && uci_meets(area, spot.x, spot.y, 1, 1)) visit(p, &spot, context);
      }
    }
  }
}

static void uci_grow(uc_pack *p, const uci_spot *spot, void *context) {
  uc_rect *all = (uc_rect *)context;
  (void)p;
  if (!all->width) all->x = spot->x, all->y = spot->y;
  double right = fmax(all->x + all->width, spot->x + 1), bottom = fmax(all->y + all->height, spot->y + 1);
  all->x = fmin(all->x, spot->x), all->y = fmin(all->y, spot->y);
  all->width = right - all->x, all->height = bottom - all->y;
}

uc_rect uc_bounds(uc_pack *p, const uc_floor *floor) {
  uc_rect all = {0, 0, 0, 0}, everywhere = {-1e9, -1e9, 2e9, 2e9};
  for (int plane = 0; plane < 2 + floor->layer_count; plane++)
    if (plane != 1) uci_each_cell(p, floor, plane, everywhere, uci_grow, &all);
  return all;
}

const uc_terrain *uc_terrain_at(uc_pack *p, const uc_floor *floor, int x, int y) {
  return &p->terrains[uci_cell(p, floor, 0, x, y)];
}

const char *uc_theme_at(uc_pack *p, const uc_floor *floor, int x, int y) {
  const char *theme = p->inner->palette[uci_cell(p, floor, 1, x, y) >> 3];
  return *theme ? theme : floor->theme;
}

uc_tile uc_tile_at(uc_pack *p, const uc_floor *floor, int layer, int x, int y) {
  uint32_t cell = layer >= 0 && layer < floor->layer_count ? uci_cell(p, floor, 2 + layer, x, y) : 0;
  uc_tile tile = {cell ? p->inner->tiles[cell >> 3] : NULL, (int)(cell & 7)};
  return tile;
}

const uc_floor *uc_stair_leads(uc_pack *p, const uc_floor *floor, int x, int y) {
  enum { UP = 3, DOWN = 4 };
  uint32_t here = uci_cell(p, floor, 0, x, y);
  if (here != UP && here != DOWN) return NULL;
  const uc_floor *other = uc_find_floor(p, floor->map, floor->z + (here == UP ? 1 : -1));
  return other && uci_cell(p, other, 0, x, y) == UP + DOWN - here ? other : NULL;
}

/* ---- Auto-tiling ---- */

/* Bit i of a mask is set where side i is open. */
static const struct { const char *tag; int x, y; } uci_sides[8] = {
    {"north", 0, -1}, {"north_east", 1, -1}, {"east", 1, 0},  {"south_east", 1, 1},
    {"south", 0, 1},  {"south_west", -1, 1}, {"west", -1, 0}, {"north_west", -1, -1}};

static uc_assets uci_terrain_ties(uc_pack *p, const char *type, const char *theme, double facing, int mask) {
  if (theme) uci_want(p, "theme", theme, 0, 200);
  if (facing >= 0) uci_want(p, "facing", NULL, facing, 4);
  for (int i = 0; i < 8; i++) uci_want(p, uci_sides[i].tag, mask >> i & 1 ? "open" : "closed", 0, i % 2 ? 1 : 16);
  return uci_ask(p, type);
}

static bool uci_has_theme(uc_assets all, const char *theme) {
  for (int i = 0; i < all.count; i++) {
    const cJSON *held = uci_get(all.items[i]->tags, "theme");
    if (theme ? uci_same(uci_string(held, NULL), theme) : !held) return true;
  }
  return false;
}

static const char *uci_theme_to_ask(const uc_pack *p, uc_assets all, const char *wanted) {
  const cJSON *tag = uci_tag(p, "theme");
  if (!uci_is_choice(tag) || !uci_flag(tag, "apart") || !all.count || all.items[0]->starter) return wanted;
  if (wanted && uci_has_theme(all, wanted)) return wanted;
  if (uci_has_theme(all, NULL)) return "";
  UCI_EACH(value, uci_get(tag, "values"))
    if (uci_has_theme(all, uci_string(value, ""))) return uci_string(value, "");
  return wanted;
}

static uci_set *uci_set_of(uc_pack *p, const uc_terrain *row, const char *wanted) {
  uci_set **first = &p->inner->sets[row->value], *set = *first;
  while (set && !uci_same(set->wanted, wanted)) set = set->next;
  if (set || !(set = UCI_NEW(p, uci_set, 1))) return set;
  uc_assets all = uci_of_type(p, row->type);
  set->next = *first, set->wanted = wanted, set->theme = uci_theme_to_ask(p, all, wanted);
  const uc_asset *shown = uci_best(uci_terrain_ties(p, row->type, set->theme, -1, 0));
  for (int i = 0; shown && i < all.count; i++)
    if (uci_same(uci_text(all.items[i]->tags, "void"), "closed") && uci_same_tag(all.items[i], shown, "theme"))
      set->joins_void = true;
  return *first = set;
}

static uint32_t uci_share(const uc_asset *asset) {
  return (uint32_t)ceil(fmin(10, fmax(0, uci_number(asset->tags, "variant_weight", 1))) * 100);
}

static const uc_asset *uci_pick(uc_assets ties, uint32_t hash) {
  if (ties.count < 2) return uci_best(ties);
  uint64_t total = 0;
  bool even = true;
  for (int i = 0; i < ties.count; i++) {
    total += uci_share(ties.items[i]);
    even = even && uci_share(ties.items[i]) == uci_share(ties.items[0]);
  }
  if (even) return ties.items[hash % (uint32_t)ties.count];
  const uc_asset *const *at = ties.items;
  for (uint64_t rest = hash % total; rest >= uci_share(*at); at++) rest -= uci_share(*at);
  return *at;
}

const uc_asset *uc_auto_tile(uc_pack *p, const uc_floor *floor, int x, int y, int terrain) {
  if (terrain < 0 || terrain >= UC_TERRAINS) return NULL;
  const uc_terrain *row = &p->terrains[terrain];
  uci_set *set = uci_set_of(p, row, uc_theme_at(p, floor, x, y));
  if (!set) return NULL;
  int mask = 0;
  for (int i = 0; i < 8; i++) {
    uint32_t other = uci_cell(p, floor, 0, x + uci_sides[i].x, y + uci_sides[i].y);
    if (!p->inner->joins[terrain][other] && !(set->joins_void && !other)) mask |= 1 << i;
  }
  int edges = mask & 0x55;
  mask = (mask | edges << 1 | edges >> 1 | edges << 7) & 255;
  uc_assets *ties = &set->ties[mask];
  if (!ties->items) {
    uc_assets found = uci_terrain_ties(p, row->type, set->theme, row->facing, mask);
    const uc_asset **kept = UCI_NEW(p, const uc_asset *, found.count);
    if (!kept) return NULL;
    memcpy(kept, found.items, (size_t)found.count * sizeof *kept);
    ties->items = kept, ties->count = found.count;
  }
  return uci_pick(*ties, uci_mix(uci_mix(uci_mix(p->inner->seed + 0x9e3779b9u) + (uint32_t)x) + (uint32_t)y));
}

/* ---- Entities ---- */

uc_entity *uc_find_entity(const uc_pack *p, const char *id) {
  for (int i = 0; i < p->entity_count; i++)
    if (uci_same(p->entities[i].id, id)) return &p->entities[i];
  return NULL;
}

uc_entity *uc_hero_start(const uc_pack *p, const uc_map *map) {
  uc_entity *start = NULL;
  for (uc_entity *e = p->entities; e < p->entities + p->entity_count; e++)
    if (e->floor && e->floor->map == map && uci_same(e->plays, "hero_start"))
      if (!start || uci_compare_text(e->id, start->id) < 0) start = e;
  return start;
}

const cJSON *uc_field(const uc_entity *e, const char *name) {
  const cJSON *own = uci_get(uci_get(e->json, "fields"), name);
  return own ? own : uci_get(uci_named(uci_get(e->definition, "fields"), name), "default");
}

static bool uci_spans(double centre, double length, int cell) {
  double from = uci_round(centre - length / 2), to = uci_round(centre - length / 2 + length);
  return to > from ? cell >= from && cell < to : cell == floor(centre);
}

bool uc_covers(const uc_entity *e, const uc_floor *floor, int x, int y) {
  return e->floor == floor && uci_spans(e->x, e->width, x) && uci_spans(e->y, e->height, y);
}

uc_entity *uc_portal_leads(const uc_pack *p, const uc_entity *portal) {
  return uci_same(portal->plays, "portal") ? uc_find_entity(p, uci_string(uc_field(portal, "to"), NULL)) : NULL;
}

/* A term of a condition, or a step of an effect, as far as a look depends on it. */
typedef struct { const char *name; size_t length; bool positive; } uci_clause;

static bool uci_is_letter(char c) { return (c & 0x80) || ((c | 32) >= 'a' && (c | 32) <= 'z'); }
static bool uci_is_digit(char c) { return c >= '0' && c <= '9'; }

static bool uci_skip(const char **at, const char *text, size_t length) {
  *at += strspn(*at, " \t\r\n");
  return !strncmp(*at, text, length) && (*at += length);
}

/* Reads a clause and its comma. False at the end, and where it cannot be read. */
static bool uci_next_clause(const char **text, bool is_effect, uci_clause *clause) {
  const char *at = *text;
  bool negated = !is_effect && uci_skip(&at, "!", 1), has_amount = true;
  uci_skip(&at, "", 0);
  if (!uci_is_letter(*at) && *at != '_') return false;
  clause->name = at;
  while (uci_is_letter(*at) || uci_is_digit(*at) || *at == '_' || (*at == '-' && uci_is_letter(at[1]))) at++;
  clause->length = (size_t)(at - clause->name), clause->positive = !negated;
  if (!is_effect) has_amount = !negated && uci_skip(&at, ">=", 2);
  else if (uci_skip(&at, "-", 1)) clause->positive = false;
  else if (uci_skip(&at, "=", 1)) has_amount = !uci_skip(&at, "!", 1);
  else if (!uci_skip(&at, "+", 1)) return false;
  if (is_effect && !has_amount && !uci_skip(&at, clause->name, clause->length)) return false;
  if (has_amount) {
    uci_skip(&at, "", 0);
    size_t digits = strspn(at, "0123456789");
    if (!digits) return false;
    if (strspn(at, "0") == digits) clause->positive = false;
    at += digits;
  }
  bool has_comma = uci_skip(&at, ",", 1);
  uci_skip(&at, "", 0);
  if (has_comma != (*at != 0)) return false;
  *text = at;
  return true;
}

static bool uci_clause_is(const uci_clause *clause, const char *name) {
  return strlen(name) == clause->length && !strncmp(name, clause->name, clause->length);
}

typedef struct { bool any, holds_at_first, boss_key; } uci_needs;

/* One that cannot be read never holds. */
static uci_needs uci_needs_of(const uc_entity *e) {
  const char *text = uci_string(uc_field(e, "needs"), "");
  uci_needs needs = {false, true, false}, never = {true, false, false};
  uci_skip(&text, "", 0);
  for (uci_clause term; uci_next_clause(&text, false, &term); needs.any = true) {
    needs.holds_at_first = needs.holds_at_first && !term.positive;
    needs.boss_key = needs.boss_key || uci_clause_is(&term, "boss_key");
  }
  return *text ? never : needs;
}

/* The look of the first item that an entity gives. */
static const cJSON *uci_item_given(const uc_pack *p, const uc_entity *e) {
  const char *text = uci_string(uc_field(e, "does"), "");
  const cJSON *item = NULL;
  for (uci_clause step; uci_next_clause(&text, true, &step);)
    UCI_EACH(variable, uci_get(p->settings, "variables"))
      if (!item && step.positive && uci_clause_is(&step, uci_name(variable, "name"))) item = uci_get(variable, "item");
  return *text ? NULL : item;
}

static void uci_want_value(uc_pack *p, const char *name, const cJSON *value) {
  if (name && (cJSON_IsString(value) || cJSON_IsNumber(value)))
    uci_want(p, name, uci_string(value, NULL), value->valuedouble, 1000);
}

static void uci_want_all(uc_pack *p, const cJSON *tags) {
  UCI_EACH(value, tags) uci_want_value(p, value->string, value);
}

static void uci_want_field(uc_pack *p, const char *name, const cJSON *value) {
  if (name && uci_is_choice(uci_tag(p, name)) == (bool)cJSON_IsString(value)) uci_want_value(p, name, value);
}

static void uci_want_variant(uc_pack *p, const char *type, uint32_t seed) {
  uc_assets all = uci_of_type(p, type);
  const uc_asset **distinct = p->inner->ties;
  uint32_t count = 0;
  for (int i = 0; i < all.count; i++) {
    uint32_t at = 0;
    while (at < count && !uci_same_tag(distinct[at], all.items[i], "variant")) at++;
    if (at == count && uci_get(all.items[i]->tags, "variant")) distinct[count++] = all.items[i];
  }
  if (count) uci_want_value(p, "variant", uci_get(distinct[uci_hash(type, seed) % count]->tags, "variant"));
}

typedef struct {
  const char *name;
  double facing;
  const char *state, *variant;
  const cJSON *tags;
  const uc_entity *entity;
} uci_look;

static const uc_asset *uci_part(uc_pack *p, const uci_look *look, const char *type, const cJSON *tags) {
  const uc_entity *e = look->entity;
  uci_want(p, "facing", NULL, look->facing, 1);
  uci_want(p, "state", look->state, 0, 60);
  if (e && uci_same(e->plays, "monster")) uci_want_variant(p, type, uci_hash(e->id, p->inner->seed));
  if (look->variant) uci_want(p, "variant", look->variant, 0, 1000);
  uci_want_all(p, look->tags);
  if (e) {
    const cJSON *own = uci_get(e->json, "fields");
    uci_want_all(p, uci_get(e->definition, "tags"));
    UCI_EACH(field, uci_get(e->definition, "fields"))
      if (!uci_get(own, uci_name(field, "name"))) uci_want_field(p, uci_name(field, "name"), uci_get(field, "default"));
    UCI_EACH(value, own) uci_want_field(p, value->string, value);
  }
  uci_want_all(p, tags);
  return uci_best(uci_ask(p, type));
}

static uc_assets uci_parts(uc_pack *p, const uci_look *look) {
  const uc_asset **found = p->inner->parts;
  uc_assets parts = {found, 0};
  if (!*look->name) return parts;
  const cJSON *character = uci_named(uci_get(p->settings, "characters"), look->name);
  if (!character) found[parts.count++] = uci_part(p, look, look->name, NULL);
  UCI_EACH(part, uci_get(character, "parts"))
    found[parts.count++] = uci_part(p, look, uci_name(part, "type"), uci_get(part, "tags"));
  return parts;
}

uc_assets uc_parts(uc_pack *p, const char *name, double facing, const char *state) {
  uci_look look = {name, facing, state, NULL, NULL, NULL};
  return uci_parts(p, &look);
}

uc_assets uc_entity_parts(uc_pack *p, const uc_entity *e) {
  const char *asset = uci_string(uci_get(e->json, "asset"), uci_text(e->definition, "asset"));
  uci_look look = {uci_name(e->definition, "look"), e->facing, e->state, NULL, NULL, e};
  bool is_usual = !asset && uci_same(look.name, e->plays);
  if (is_usual && uci_same(e->plays, "item") && !uci_first(uci_get(e->definition, "tags"))) {
    const cJSON *item = uci_item_given(p, e);
    asset = uci_text(item, "asset");
    look.name = uci_string(uci_get(item, "look"), "item"), look.tags = uci_get(item, "tags");
  } else if (is_usual && uci_same(e->plays, "door") && uci_of_type(p, "locked_door").count) {
    uci_needs needs = uci_needs_of(e);
    if (needs.any) look.name = "locked_door", look.variant = needs.boss_key ? "boss_key" : "small_key";
  }
  if (!asset) return uci_parts(p, &look);
  uc_assets one = {p->inner->parts, 1};
  p->inner->parts[0] = uci_asset(p, asset);
  return one;
}

/* ---- Drawing ---- */

/* Layers that lie over the actors are beyond any cell, and pictures that do are beyond those. */
#define UCI_OVERHEAD 1073741824.0
#define UCI_FAR (2 * UCI_OVERHEAD)

typedef struct { uc_rect view; double time; } uci_shot;

static uc_item uci_item(const uc_pack *p, const uc_asset *asset, double time) {
  uc_item item;
  memset(&item, 0, sizeof item);
  bool has_art = asset && !asset->missing;
  item.asset = asset, item.frame = has_art ? uc_frame_at(asset, time) : &uci_placeholder;
  item.scale = has_art && !asset->starter ? 1 : p->tile_size / 16.0;
  item.width = item.frame->width * item.scale, item.height = item.frame->height * item.scale;
  item.opacity = 1, item.tint = UCI_WHITE, item.depth = -HUGE_VAL;
  return item;
}

/* Puts an item's top left on a point, and says whether it shows. Only then is its page loaded. */
static bool uci_place(uc_pack *p, const uci_shot *shot, uc_item *item, double x, double y, double width, double height) {
  uc_rect box = {uci_round(x), uci_round(y), uci_round(width), uci_round(height)};
  item->box = box;
  if (!(item->opacity > 0) || !uci_meets(shot->view, box.x, box.y, box.width, box.height)) return false;
  bool stands_in = item->frame == &uci_placeholder || item->frame == &uci_plain_tile;
  return (item->image = stands_in ? &p->inner->stand_ins : uc_page(p, item->frame->page));
}

static void uci_add(uc_pack *p, uc_item *item, int plane, int y, int x) {
  struct uc_inner *in = p->inner;
  if (in->item_count == in->item_room) {
    size_t room = (size_t)in->item_room * 2 + 256, size = room * sizeof *item;
    uc_item *items = size <= UCI_MOST_BYTES ? (uc_item *)realloc(in->items, size) : NULL;
    if (!items) {
      uci_fail(p, UCI_NO_MEMORY);
      return;
    }
    in->items = items, in->item_room = (int)room;
  }
  item->order[0] = plane, item->order[1] = y, item->order[2] = x, item->order[3] = in->item_count;
  in->items[in->item_count++] = *item;
}

static void uci_draw_terrain(uc_pack *p, const uci_spot *spot, void *context) {
  const uci_shot *shot = (const uci_shot *)context;
  const uc_terrain *row = &p->terrains[spot->value];
  for (int i = 0; i < row->drawn_count; i++) {
    uc_item item = uci_item(p, uc_auto_tile(p, spot->floor, spot->x, spot->y, row->drawn[i]), shot->time);
    if (!item.asset && row->drawn[i] > 4) item.frame = &uci_plain_tile, item.tint = p->terrains[row->drawn[i]].color;
    double left = (double)spot->x * p->tile_size, bottom = (spot->y + 1.0) * p->tile_size;
    if (uci_place(p, shot, &item, left, bottom - item.height, item.width, item.height))
      uci_add(p, &item, 0, spot->y, spot->x);
  }
}

/* The rows that one thing fills in a column. It ends at a gap, or where its top tile comes again. */
static bool uci_span(uc_pack *p, const uci_spot *spot, int x, int *top, int *bottom) {
  int y = spot->y;
  if (!uci_cell(p, spot->floor, spot->plane, x, y)) return false;
  while (uci_cell(p, spot->floor, spot->plane, x, y - 1)) y--;
  for (; y <= spot->y; y++) {
    uint32_t first = uci_cell(p, spot->floor, spot->plane, x, *top = y), next;
    while ((next = uci_cell(p, spot->floor, spot->plane, x, y + 1)) && next != first) y++;
    *bottom = y;
  }
  return true;
}

/* The row that a tile stands on: the lowest of its thing, or of a trunk beside it. */
static int uci_foot(uc_pack *p, const uci_spot *spot) {
  uci_chunk *chunk = spot->chunk;
  if (!chunk->feet && !(chunk->feet = UCI_NEW(p, int, 256))) return spot->y;
  int *known = &chunk->feet[spot->index];
  for (int side = *known ? 2 : -1; side <= 1; side += 2) {
    int top = spot->y, bottom = spot->y, next_top = 0, next_bottom = 0;
    for (int step = 0; step <= 3 && uci_span(p, spot, spot->x + step * side, &next_top, &next_bottom); step++) {
      if (next_top > top || next_bottom < bottom) break;
      top = next_top, bottom = next_bottom;
    }
    if (bottom - spot->y >= *known) *known = bottom - spot->y + 1;
  }
  return spot->y + *known - 1;
}

static void uci_draw_tile(uc_pack *p, const uci_spot *spot, void *context) {
  const uci_shot *shot = (const uci_shot *)context;
  const uc_layer *layer = &spot->floor->layers[spot->plane - 2];
  const uc_asset *asset = p->inner->tiles[spot->value >> 3];
  uc_item item = uci_item(p, asset, shot->time);
  item.flip = spot->value & 7, item.opacity = layer->opacity, item.tint = layer->tint;
  double width = item.width, height = item.height;
  if (item.flip & UC_FLIP_DIAGONAL) item.width = height, item.height = width;
  double left = (double)spot->x * p->tile_size + layer->offset_x + (asset ? asset->offset_x : 0);
  double bottom = (spot->y + 1.0) * p->tile_size + layer->offset_y + (asset ? asset->offset_y : 0);
  if (!uci_place(p, shot, &item, left, bottom - item.height, item.width, item.height)) return;
  if (layer->sorted) item.depth = uci_foot(p, spot) + 1 + layer->offset_y / p->tile_size;
  if (layer->over) item.depth = UCI_OVERHEAD;
  uci_add(p, &item, spot->plane, spot->y, spot->x);
}

static double uci_radians(double degrees) { return degrees * 3.141592653589793 / 180; }

static bool uci_place_picture(uc_pack *p, const uci_shot *shot, uc_item *item, const cJSON *picture, double x, double y) {
  item->width = uci_number(uci_get(picture, "size"), "width", item->frame->width);
  item->height = uci_number(uci_get(picture, "size"), "height", item->frame->height);
  item->flip = (int)uci_wrap(uci_number(picture, "flip", 0), 4), item->scale = 0;
  item->rotation = uci_number(picture, "rotation", 0), item->tint = uci_color(picture, "tint", UCI_WHITE);
  item->opacity = fmin(1, uci_number(picture, "opacity", 1));
  double c = fabs(cos(uci_radians(item->rotation))), s = fabs(sin(uci_radians(item->rotation)));
  double width = fmax(1, ceil(item->width * c + item->height * s - 0.01));
  double height = fmax(1, ceil(item->width * s + item->height * c - 0.01));
  return uci_place(p, shot, item, x - width / 2, y - height / 2, width, height);
}

static void uci_draw_entity(uc_pack *p, const uci_shot *shot, const uc_entity *e) {
  const cJSON *picture = uci_get(e->json, "picture");
  double x = e->x * p->tile_size, y = e->y * p->tile_size, reach = p->inner->entity_reach;
  if (!picture && !uci_meets(shot->view, x - reach, y - reach, 2 * reach, 2 * reach)) return;
  const char *lies = uci_text(picture, "depth");
  double lift = uci_same(lies, "over") ? UCI_FAR : uci_same(lies, "under") ? -UCI_FAR : 0;
  uc_assets parts = uc_entity_parts(p, e);
  for (int i = 0; i < parts.count; i++) {
    uc_item item = uci_item(p, parts.items[i], shot->time - e->since);
    item.entity = e, item.depth = e->y + uci_number(picture, "stands", 0) + lift;
    double left = x - item.frame->pivot_x * item.scale, top = y - item.frame->pivot_y * item.scale;
    if (picture && item.frame != &uci_placeholder ? uci_place_picture(p, shot, &item, picture, x, y)
                                                  : uci_place(p, shot, &item, left, top, item.width, item.height))
      uci_add(p, &item, INT_MAX, !uci_same(e->plays, "plate"), 0);
  }
}

static int uci_by_depth(const void *a, const void *b) {
  const uc_item *x = (const uc_item *)a, *y = (const uc_item *)b;
  if (x->depth != y->depth) return x->depth < y->depth ? -1 : 1;
  for (int i = 0; i < 4; i++)
    if (x->order[i] != y->order[i]) return x->order[i] < y->order[i] ? -1 : 1;
  return 0;
}

/* The cells whose art can show in a view, on a layer with this offset. */
static uc_rect uci_cells_near(const uc_pack *p, uc_rect view, double x, double y) {
  double reach = p->inner->tile_reach + 1, size = p->tile_size;
  uc_rect cells = {(view.x - x - reach) / size, (view.y - y - reach) / size,
                   (view.width + 2 * reach) / size, (view.height + 2 * reach) / size};
  return cells;
}

uc_scene uc_draw(uc_pack *p, const uc_floor *floor, uc_rect view, double milliseconds) {
  struct uc_inner *in = p->inner;
  uc_rect whole = {uci_round(view.x), uci_round(view.y), view.width, view.height};
  uci_shot shot = {whole, milliseconds};
  in->item_count = 0;
  if (!floor->hide_terrain) uci_each_cell(p, floor, 0, uci_cells_near(p, whole, 0, 0), uci_draw_terrain, &shot);
  for (int i = 0; i < floor->layer_count; i++) {
    const uc_layer *layer = &floor->layers[i];
    uc_rect cells = uci_cells_near(p, whole, layer->offset_x, layer->offset_y);
    if (layer->visible) uci_each_cell(p, floor, 2 + i, cells, uci_draw_tile, &shot);
  }
  for (int i = 0; i < p->entity_count; i++)
    if (p->entities[i].floor == floor) uci_draw_entity(p, &shot, &p->entities[i]);
  if (in->item_count) qsort(in->items, (size_t)in->item_count, sizeof *in->items, uci_by_depth);
  uc_scene scene = {floor, whole, in->items, in->item_count};
  return scene;
}

static void uci_blend(const uc_item *item, const uint8_t *over, uint8_t *under) {
  if (over[3] == 255 && item->opacity == 1 && item->tint == UCI_WHITE) {
    memcpy(under, over, 4);
  } else if (over[3]) {
    double alpha = over[3] * item->opacity, rest = under[3] * (255 - alpha) / 255;
    for (int i = 0; i < 3; i++) {
      uint32_t tinted = (over[i] * (item->tint >> (16 - 8 * i) & 255) + 127) / 255;
      under[i] = (uint8_t)((tinted * alpha + under[i] * rest) / (alpha + rest) + 0.5);
    }
    under[3] = (uint8_t)(alpha + rest + 0.5);
  }
}

static void uci_paint_item(const uc_item *item, uc_rect view, int width, int height, uint8_t *rgba) {
  const uc_frame *frame = item->frame;
  uc_rect box = item->box;
  double left = box.x - view.x, top = box.y - view.y;
  double c = cos(uci_radians(item->rotation)), s = sin(uci_radians(item->rotation));
  double across = frame->width / item->width * (item->flip & UC_FLIP_X ? -1 : 1);
  double down = frame->height / item->height * (item->flip & UC_FLIP_Y ? -1 : 1);
  int end_x = (int)fmin(width, left + box.width), end_y = (int)fmin(height, top + box.height);
  for (int y = (int)fmax(0, top); y < end_y; y++) {
    for (int x = (int)fmax(0, left); x < end_x; x++) {
      double i = x - left, j = y - top, u, v;
      if (item->scale) {
        i = (item->flip & UC_FLIP_X ? box.width - 1 - i : i) / item->scale;
        j = (item->flip & UC_FLIP_Y ? box.height - 1 - j : j) / item->scale;
        u = item->flip & UC_FLIP_DIAGONAL ? j : i, v = item->flip & UC_FLIP_DIAGONAL ? i : j;
      } else {
        i += 0.5 - box.width / 2, j += 0.5 - box.height / 2;
        u = (i * c + j * s) * across + frame->width / 2.0, v = (j * c - i * s) * down + frame->height / 2.0;
      }
      if (!(u >= frame->left && u < frame->left + frame->w && v >= frame->top && v < frame->top + frame->h)) continue;
      int from = (frame->y + (int)v - frame->top) * item->image->width + frame->x + (int)u - frame->left;
      uci_blend(item, item->image->rgba + (size_t)from * 4, rgba + ((size_t)y * (size_t)width + (size_t)x) * 4);
    }
  }
}

static void uci_put(uint8_t *pixel, uint32_t color, bool opaque) {
  for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)(color >> (16 - 8 * i));
  pixel[3] = opaque ? 255 : 0;
}

void uc_paint(const uc_scene *scene, uint8_t *rgba) {
  int width = (int)scene->view.width, height = (int)scene->view.height;
  for (size_t i = 0; i < (size_t)width * (size_t)height; i++)
    uci_put(rgba + i * 4, scene->floor->background, scene->floor->has_background);
  for (int i = 0; i < scene->count; i++) uci_paint_item(&scene->items[i], scene->view, width, height, rgba);
}

/* ---- Opening ---- */

static const uc_map *uci_map_of(const uc_pack *p, const cJSON *json) {
  for (int i = 0; i < p->map_count; i++)
    if (uci_same(p->maps[i].id, uci_string(uci_get(json, "map"), "main"))) return &p->maps[i];
  return NULL;
}

static void uci_read_layer(uc_pack *p, const cJSON *json, uc_layer *layer) {
  layer->json = json, layer->name = uci_name(json, "name"), layer->visible = uci_flag(json, "visible");
  layer->sorted = uci_same(uci_text(json, "depth"), "sorted"), layer->over = uci_same(uci_text(json, "depth"), "over");
  layer->opacity = uci_within(p, uci_get(json, "opacity"), 0, 1), layer->tint = uci_color(json, "tint", UCI_WHITE);
  layer->offset_x = uci_number(uci_get(json, "offset"), "x", 0);
  layer->offset_y = uci_number(uci_get(json, "offset"), "y", 0);
}

static void uci_read_floors(uc_pack *p) {
  const cJSON *map_list = uci_get(p->index, "maps"), *list = uci_list(p, p->index, "floors");
  uc_map *maps = UCI_NEW(p, uc_map, cJSON_GetArraySize(map_list) + 1), only = {"main", "main", NULL};
  uc_floor *floors = UCI_NEW(p, uc_floor, cJSON_GetArraySize(list));
  if (p->error) return;
  p->maps = maps, p->floors = floors;
  UCI_EACH(json, map_list) {
    uc_map map = {uci_name(json, "id"), uci_name(json, "name"), json};
    maps[p->map_count++] = map;
  }
  if (!p->map_count) maps[p->map_count++] = only;
  UCI_EACH(json, list) {
    uc_floor *floor = &floors[p->floor_count++];
    const cJSON *layer_list = uci_list(p, json, "layers");
    uc_layer *layers = UCI_NEW(p, uc_layer, cJSON_GetArraySize(layer_list));
    if (!(floor->map = uci_map_of(p, json)) || cJSON_GetArraySize(layer_list) > 0xffff) uci_fail(p, UCI_BAD_VALUE);
    if (p->error) return;
    floor->json = json, floor->z = uci_int(p, json, "z", -10000, 10000), floor->layers = layers;
    floor->name = uci_name(json, "name"), floor->theme = uci_text(json, "theme");
    floor->hide_terrain = uci_flag(json, "hideTerrain");
    floor->has_background = uci_text(json, "background"), floor->background = uci_color(json, "background", 0);
    UCI_EACH(layer, layer_list) uci_read_layer(p, layer, &layers[floor->layer_count++]);
  }
}

static void uci_read_blocks(uc_pack *p, double start) {
  struct uc_inner *in = p->inner;
  const cJSON *list = uci_list(p, p->index, "blocks");
  in->blocks = UCI_NEW(p, uci_block, cJSON_GetArraySize(list));
  in->regions = UCI_NEW(p, uci_block *, cJSON_GetArraySize(list));
  double end = start;
  UCI_EACH(json, list) {
    if (p->error) return;
    uci_block *block = &in->blocks[in->block_count++];
    const char *kind = uci_name(json, "kind");
    bool is_page = uci_same(kind, "page"), is_region = uci_same(kind, "region");
    if (!is_page && !is_region && !uci_same(kind, "entities")) continue;
    block->offset = start + floor(uci_within(p, uci_get(json, "offset"), 0, in->size));
    block->size = uci_int(p, json, "size", 1, UCI_MOST_BYTES);
    block->raw_size = uci_int(p, json, "rawSize", 0, UCI_MOST_BYTES);
    block->crc = uci_number(json, "crc", -1);
    /* Blocks that shared their bytes would let a small file take any amount of memory. */
    if ((end += block->size) > in->size) uci_fail(p, UCI_DAMAGED("its blocks overlap"));
    if (!uci_is_possible(p, block) || p->error) return;
    if (is_page) {
      block->page.width = uci_int(p, json, "width", 1, UCI_MOST_SIDE + 2);
      block->page.height = uci_int(p, json, "height", 1, UCI_MOST_SIDE + 2);
      if (4.0 * block->page.width * block->page.height != block->raw_size) uci_fail(p, UCI_BAD_VALUE);
      continue;
    }
    if (!(block->floor = uc_find_floor(p, uci_map_of(p, json), uci_int(p, json, "z", -10000, 10000)))) continue;
    if (is_region) {
      block->x = uci_int(p, json, "x", -UCI_MOST_CELL / 128 - 1, UCI_MOST_CELL / 128 + 1);
      block->y = uci_int(p, json, "y", -UCI_MOST_CELL / 128 - 1, UCI_MOST_CELL / 128 + 1);
      in->regions[in->region_count++] = block;
    } else if (!cJSON_IsArray(block->entities = uci_load_json(p, block))) {
      uci_fail(p, UCI_BAD_VALUE);
    }
  }
  if (!p->error) qsort(in->regions, (size_t)in->region_count, sizeof *in->regions, uci_by_place);
}

static uc_frame uci_read_frame(uc_pack *p, const cJSON *json) {
  static const double least[12] = {1, 1, -1e15, -1e15, 0, -1, 0, 0, 0, 0, 0, 0};
  double n[12];
  const cJSON *item = uci_first(json);
  for (int i = 0; i < 12; i++, item = item ? item->next : NULL)
    n[i] = uci_within(p, item, least[i], i == 5 ? p->inner->block_count - 1 : i >= 2 && i <= 4 ? 1e15 : (double)UCI_MOST_SIDE);
  uc_frame f = {(int)n[0], (int)n[1], n[2], n[3], n[4], (int)n[5], (int)n[6], (int)n[7], (int)n[8], (int)n[9], (int)n[10], (int)n[11]};
  if (p->error || f.page < 0) return f;
  const uc_image *page = f.page < p->inner->block_count ? &p->inner->blocks[f.page].page : NULL;
  if (!page || f.x + f.w > page->width || f.y + f.h > page->height || f.left + f.w > f.width || f.top + f.h > f.height)
    uci_fail(p, UCI_DAMAGED("a frame lies outside its page"));
  return f;
}

/* How far an asset can show from its cell, or from the point that its pivot is on. */
static double uci_reach(const uc_pack *p, const uc_asset *asset, bool at_pivot) {
  double reach = 0;
  for (const uc_frame *f = asset->frames; f < asset->frames + asset->frame_count; f++)
    reach = fmax(reach, fmax(f->width, f->height) + (at_pivot ? fmax(fabs(f->pivot_x), fabs(f->pivot_y)) : 0));
  if (asset->starter) reach *= p->tile_size / 16.0;
  return fmax(reach, p->tile_size) + fmax(fabs(asset->offset_x), fabs(asset->offset_y)) + 1;
}

static void uci_read_assets(uc_pack *p) {
  struct uc_inner *in = p->inner;
  const cJSON *list = uci_list(p, p->index, "assets");
  int count = cJSON_GetArraySize(list);
  uc_asset *assets = UCI_NEW(p, uc_asset, count);
  in->by_id = UCI_NEW(p, const uc_asset *, count);
  in->by_type = UCI_NEW(p, const uc_asset *, count);
  in->ties = UCI_NEW(p, const uc_asset *, count);
  UCI_EACH(json, list) {
    if (!uci_same(uci_text(json, "kind"), "sprite")) continue;
    const cJSON *rows = uci_list(p, json, "frames");
    uc_frame *frames = UCI_NEW(p, uc_frame, cJSON_GetArraySize(rows));
    if (!uci_first(rows)) uci_fail(p, UCI_BAD_VALUE);
    if (p->error) return;
    uc_asset *a = &assets[p->asset_count++];
    a->json = json, a->id = uci_name(json, "id"), a->name = uci_name(json, "name"), a->type = uci_name(json, "type");
    a->tags = uci_get(json, "tags"), a->frames = frames;
    a->starter = uci_flag(json, "starter"), a->once = uci_flag(json, "once"), a->missing = uci_flag(json, "missing");
    a->offset_x = uci_number(uci_get(json, "tileOffset"), "x", 0);
    a->offset_y = uci_number(uci_get(json, "tileOffset"), "y", 0);
    UCI_EACH(row, rows) frames[a->frame_count++] = uci_read_frame(p, row);
    in->entity_reach = fmax(in->entity_reach, uci_reach(p, a, true));
  }
  if (p->error) return;
  p->assets = assets;
  qsort(assets, (size_t)p->asset_count, sizeof *assets, uci_by_name);
  for (int i = 0; i < p->asset_count; i++) in->by_id[i] = in->by_type[i] = &assets[i];
  qsort(in->by_id, (size_t)p->asset_count, sizeof *in->by_id, uci_by_id);
  qsort(in->by_type, (size_t)p->asset_count, sizeof *in->by_type, uci_by_type);
}

static void uci_read_palette(uc_pack *p) {
  struct uc_inner *in = p->inner;
  const cJSON *list = uci_list(p, p->index, "palette");
  in->palette = UCI_NEW(p, const char *, cJSON_GetArraySize(list));
  in->tiles = UCI_NEW(p, const uc_asset *, cJSON_GetArraySize(list));
  if (!uci_first(list)) uci_fail(p, UCI_BAD_VALUE);
  if (p->error) return;
  UCI_EACH(entry, list) {
    const uc_asset *asset = in->tiles[in->palette_count] = uci_asset(p, uci_string(entry, ""));
    in->palette[in->palette_count++] = uci_string(entry, "");
    if (asset) in->tile_reach = fmax(in->tile_reach, uci_reach(p, asset, false));
  }
}

static void uci_read_terrain(uc_pack *p, const cJSON *json, uc_terrain *row) {
  row->json = json, row->name = uci_name(json, "name"), row->color = uci_color(json, "color", 0xe63cc8);
  row->type = uci_name(json, "type"), row->needs = uci_name(json, "needs");
  row->blocks_walking = !json || uci_flag(json, "blocksWalking");
  row->blocks_shots = !json || uci_flag(json, "blocksShots");
  row->blocks_sight = !json || uci_flag(json, "blocksSight");
  row->one_way = uci_flag(json, "oneWay"), row->drops = uci_flag(json, "drops");
  row->hurts = uci_number(json, "hurts", 0), row->push = uci_number(json, "push", 0);
  row->speed = uci_number(json, "speed", 1), row->grip = uci_number(json, "grip", 1);
  row->facing = uci_number(json, "facing", -1);
  uc_assets art = uci_of_type(p, row->type);
  for (int i = 0; i < art.count; i++) p->inner->tile_reach = fmax(p->inner->tile_reach, uci_reach(p, art.items[i], false));
}

static void uci_stack_terrain(uc_pack *p, uc_terrain *row) {
  bool seen[UC_TERRAINS] = {true};
  for (int value = row->value; !seen[value];) {
    const cJSON *json = p->terrains[value].json;
    seen[value] = true;
    if (!uci_flag(json, "invisible")) {
      memmove(row->drawn + 1, row->drawn, (size_t)row->drawn_count++);
      row->drawn[0] = (uint8_t)value;
    }
    value = uci_get(json, "under") ? uci_int(p, json, "under", 0, UC_TERRAINS - 1) : 0;
  }
}

static void uci_read_terrains(uc_pack *p, const cJSON *list) {
  const cJSON *rows[UC_TERRAINS] = {NULL}, *lists[2] = {list, uci_get(p->inner->released, "terrains")};
  for (int i = 0; i < 2; i++) {
    UCI_EACH(json, lists[i]) {
      int value = uci_int(p, json, "value", 0, UC_TERRAINS - 1);
      if (!rows[value]) rows[value] = json;
    }
  }
  for (int i = 0; i < UC_TERRAINS; i++) p->terrains[i].value = i, uci_read_terrain(p, rows[i], &p->terrains[i]);
  for (int i = 0; i < UC_TERRAINS; i++) uci_stack_terrain(p, &p->terrains[i]);
  for (int i = 0; i < UC_TERRAINS; i++) {
    bool like[UC_TERRAINS] = {false}, *joins = p->inner->joins[i];
    like[i] = true;
    UCI_EACH(value, uci_get(rows[i], "joins")) like[(int)uci_within(p, value, 0, UC_TERRAINS - 1)] = true;
    for (int other = 0; other < UC_TERRAINS; other++) {
      joins[other] = like[other];
      for (int k = 0; k < p->terrains[other].drawn_count; k++) joins[other] |= like[p->terrains[other].drawn[k]];
    }
  }
}

static void uci_read_entity(uc_pack *p, const cJSON *json, uc_entity *e) {
  e->json = json, e->id = uci_name(json, "id"), e->name = uci_name(json, "name"), e->kind = uci_name(json, "kind");
  for (int i = 0; i < 2 && !e->definition; i++) e->definition = uci_named(p->inner->kinds[i], e->kind);
  const cJSON *size = uci_get(uci_get(json, "size") ? json : e->definition, "size");
  const char *solid_if = uci_text(e->definition, "solidIf");
  e->plays = uci_name(e->definition, "plays");
  e->x = uci_within(p, uci_get(json, "x"), -UCI_MOST_CELL, UCI_MOST_CELL);
  e->y = uci_within(p, uci_get(json, "y"), -UCI_MOST_CELL, UCI_MOST_CELL);
  e->facing = uci_number(json, "facing", 0);
  e->width = uci_number(size, "width", 0), e->height = uci_number(size, "height", 0);
  e->solid = uci_flag(e->definition, "solid") || (solid_if && cJSON_IsTrue(uc_field(e, solid_if)));
  e->state = uci_same(e->plays, "gate") && uci_needs_of(e).holds_at_first ? "open" : "idle";
}

static void uci_read_entities(uc_pack *p) {
  const uci_block *blocks = p->inner->blocks, *end = blocks + p->inner->block_count;
  size_t count = 0;
  for (const uci_block *block = blocks; block < end; block++) count += (size_t)cJSON_GetArraySize(block->entities);
  if (!(p->entities = UCI_NEW(p, uc_entity, count))) return;
  for (const uci_block *block = blocks; block < end; block++) {
    UCI_EACH(json, block->entities) {
      p->entities[p->entity_count].floor = block->floor;
      uci_read_entity(p, json, &p->entities[p->entity_count++]);
    }
  }
}

static void uci_read_definitions(uc_pack *p) {
  struct uc_inner *in = p->inner;
  const cJSON *definitions = uci_get(p->index, "definitions");
  if (definitions) {
    in->kinds[0] = uci_list(p, definitions, "kinds");
  } else {
    char text[sizeof uci_released];
    for (size_t i = 0; i < sizeof text; i++) text[i] = uci_released[i] == '\'' ? '"' : uci_released[i];
    if (!(in->released = cJSON_Parse(text))) uci_fail(p, UCI_NO_MEMORY);
    /* In version 1 a built-in kind wins over the project's own. */
    in->kinds[p->version == 1] = uci_get(p->settings, "kinds");
    in->kinds[p->version != 1] = uci_get(in->released, "kinds");
  }
  uci_read_terrains(p, definitions ? uci_list(p, definitions, "terrains") : uci_get(p->settings, "terrains"));
}

static void uci_read_settings(uc_pack *p) {
  struct uc_inner *in = p->inner;
  p->settings = uci_get(p->index, "settings");
  p->tile_size = uci_int(p, p->settings, "tileSize", 1, 1024);
  in->tile_reach = in->entity_reach = p->tile_size;
  in->seed = (uint32_t)(int64_t)uci_within(p, uci_get(p->settings, "seed"), -1e18, 1e18);
  in->terms = UCI_NEW(p, uci_term, cJSON_GetArraySize(uci_list(p, p->settings, "tags")));
  size_t parts = 1;
  UCI_EACH(character, uci_list(p, p->settings, "characters"))
    parts += (size_t)cJSON_GetArraySize(uci_list(p, character, "parts"));
  in->parts = UCI_NEW(p, const uc_asset *, parts);
  in->stand_ins.width = 32, in->stand_ins.height = 16, in->stand_ins.rgba = in->stand_in_pixels;
  for (int i = 0; i < 32 * 16; i++)
    uci_put(in->stand_in_pixels + i * 4, i & 16 ? UCI_WHITE : (i ^ i >> 5) & 4 ? 0x321437 : 0xe63cc8, true);
}

/* Gives what is wrong with the pack, if anything is. */
static const char *uci_read_pack(uc_pack *p) {
  struct uc_inner *in = p->inner;
  uint8_t head[32];
  size_t known = (size_t)fmin(in->size, 32);
  if (!known) return UCI_CUT;
  if (!uci_read(p, 0, known, head)) return p->error;
  if (memcmp(head, "UCPK", known < 4 ? known : 4)) return "this is not an Undercroft pack";
  if (known < 32) return UCI_CUT;
  if (uci_u32(head + 4) > 2) return "the pack is of a version above 2; update undercroft.h";
  if (!uci_u32(head + 4) || crc32(0, head, 28) != uci_u32(head + 28)) return UCI_DAMAGED("wrong header");
  if (uci_u32(head + 8) + uci_u32(head + 12) * 4294967296.0 > in->size) return UCI_CUT;
  p->version = (int)uci_u32(head + 4);
  uci_block index;
  index.offset = 32, index.size = uci_u32(head + 16), index.raw_size = uci_u32(head + 20), index.crc = uci_u32(head + 24);
  if (uci_is_possible(p, &index)) p->index = in->index = uci_load_json(p, &index);
  if (!p->error) uci_read_settings(p);
  if (!p->error) uci_read_floors(p);
  if (!p->error) uci_read_blocks(p, 32 + index.size);
  if (!p->error) uci_read_assets(p);
  if (!p->error) uci_read_palette(p);
  if (!p->error) uci_read_definitions(p);
  if (!p->error) uci_read_entities(p);
  return p->error;
}

static uc_pack *uci_open(FILE *file, const void *bytes, double size, const char **error) {
  uc_pack *p = (uc_pack *)calloc(1, sizeof *p);
  const char *why = UCI_NO_MEMORY;
  if (p && (p->inner = (struct uc_inner *)calloc(1, sizeof *p->inner))) {
    p->inner->file = file, p->inner->bytes = (const uint8_t *)bytes, p->inner->size = size;
    if ((why = uci_read_pack(p))) uc_close(p);
  } else {
    if (file) fclose(file);
    free(p);
  }
  if (error) *error = why;
  return why ? NULL : p;
}

uc_pack *uc_open(const char *path, const char **error) {
  FILE *file = fopen(path, "rb");
  long size = file && !fseek(file, 0, SEEK_END) ? ftell(file) : -1;
  if (size >= 0) return uci_open(file, NULL, (double)size, error);
  if (file) fclose(file);
  if (error) *error = "the file cannot be opened";
  return NULL;
}

uc_pack *uc_open_memory(const void *bytes, size_t size, const char **error) {
  return uci_open(NULL, bytes, (double)size, error);
}

void uc_close(uc_pack *p) {
  if (!p) return;
  struct uc_inner *in = p->inner;
  for (int i = 0; i < in->block_count; i++) cJSON_Delete(in->blocks[i].entities);
  for (uci_memory *next; in->memory; in->memory = next) {
    next = in->memory->next;
    free(in->memory);
  }
  if (in->file) fclose(in->file);
  cJSON_Delete(in->index);
  cJSON_Delete(in->released);
  free(in->items);
  free(in);
  free(p);
}

#endif
