/* Puts include/undercroft.h through its paces, for electron/exporting/c.test.ts. */
#define UNDERCROFT_IMPLEMENTATION
#include "undercroft.h"

static void print(cJSON *json) {
  char *text = cJSON_PrintUnformatted(json);
  puts(text);
  free(text);
  cJSON_Delete(json);
}

static cJSON *push(cJSON *list, cJSON *item) {
  cJSON_AddItemToArray(list, item);
  return item;
}

static cJSON *name_of(const uc_asset *asset) { return asset ? cJSON_CreateString(asset->name) : cJSON_CreateNull(); }

static cJSON *names(uc_assets assets) {
  cJSON *list = cJSON_CreateArray();
  for (int i = 0; i < assets.count; i++) push(list, name_of(assets.items[i]));
  return list;
}

/* The ties for each of a JSON array of queries. */
static void match(uc_pack *pack, const char *text) {
  cJSON *queries = cJSON_Parse(text), *answers = cJSON_CreateArray();
  UCI_EACH(query, queries) {
    uc_tag tags[16];
    int count = 0;
    UCI_EACH(value, uci_get(query, "tags")) {
      uc_tag tag = {value->string, value->valuestring, value->valuedouble, uci_number(uci_get(query, "weights"), value->string, 1)};
      tags[count++] = tag;
    }
    push(answers, names(uc_ties(pack, uci_name(query, "type"), tags, count)));
  }
  cJSON_Delete(queries);
  print(answers);
}

static void add_entity(uc_pack *pack, const uc_entity *e, cJSON *all) {
  cJSON *json = cJSON_AddObjectToObject(all, e->id), *fields = cJSON_AddObjectToObject(json, "fields");
  const uc_entity *target = uc_portal_leads(pack, e);
  UCI_EACH(field, uci_get(e->definition, "fields"))
    cJSON_AddItemToObject(fields, uci_name(field, "name"), cJSON_Duplicate(uc_field(e, uci_name(field, "name")), true));
  cJSON_AddItemToObject(json, "parts", names(uc_entity_parts(pack, e)));
  cJSON_AddBoolToObject(json, "solid", e->solid);
  if (target) cJSON_AddStringToObject(json, "leads", target->id);
  int covered = 0;
  for (int i = 0; i < 81; i++) covered += uc_covers(e, e->floor, (int)floor(e->x) + i % 9 - 4, (int)floor(e->y) + i / 9 - 4);
  cJSON_AddNumberToObject(json, "covered", covered);
}

/* Its bounds, and what the cells at their top left hold. */
static void add_floor(uc_pack *pack, const uc_floor *on, cJSON *all) {
  uc_rect bounds = uc_bounds(pack, on);
  cJSON *json = push(all, cJSON_CreateObject()), *cells = cJSON_AddArrayToObject(json, "cells");
  double numbers[4] = {bounds.x, bounds.y, bounds.width, bounds.height};
  cJSON_AddItemToObject(json, "bounds", cJSON_CreateDoubleArray(numbers, 4));
  for (int i = 0; i < 256; i++) {
    int x = (int)bounds.x + i % 16, y = (int)bounds.y + i / 16;
    const uc_terrain *terrain = uc_terrain_at(pack, on, x, y);
    const uc_floor *other = uc_stair_leads(pack, on, x, y);
    const char *theme = uc_theme_at(pack, on, x, y);
    cJSON *cell = push(cells, cJSON_CreateArray());
    push(cell, cJSON_CreateString(terrain->name));
    push(cell, cJSON_CreateBool(terrain->blocks_walking));
    push(cell, theme ? cJSON_CreateString(theme) : cJSON_CreateNull());
    push(cell, other ? cJSON_CreateNumber(other->z) : cJSON_CreateNull());
    for (int layer = 0; layer < on->layer_count; layer++) {
      uc_tile tile = uc_tile_at(pack, on, layer, x, y);
      if (tile.asset) push(cell, name_of(tile.asset)), push(cell, cJSON_CreateNumber(tile.flip));
    }
  }
}

static cJSON *describe(uc_pack *pack) {
  cJSON *json = cJSON_CreateObject(), *entities = cJSON_AddObjectToObject(json, "entities");
  cJSON *floors = cJSON_AddArrayToObject(json, "floors"), *frames = cJSON_AddArrayToObject(json, "frames");
  const uc_entity *start = uc_hero_start(pack, &pack->maps[0]);
  for (int i = 0; i < pack->entity_count; i++) add_entity(pack, &pack->entities[i], entities);
  for (int i = 0; i < pack->floor_count; i++) add_floor(pack, &pack->floors[i], floors);
  for (int i = 0; i < pack->asset_count; i++) {
    const uc_asset *asset = uc_find_asset(pack, pack->assets[i].name);
    for (int time = -150; time < 900; time += 250)
      push(frames, cJSON_CreateNumber((double)(uc_frame_at(asset, time) - asset->frames)));
  }
  cJSON_AddItemToObject(json, "hero", names(uc_parts(pack, "hero", 170, "walk")));
  if (start) cJSON_AddStringToObject(json, "start", start->id);
  return json;
}

static void draw(uc_pack *pack, const uc_floor *on, uc_rect view, FILE *out) {
  size_t size = (size_t)(view.width * view.height * 4);
  uint8_t *rgba = (uint8_t *)malloc(size);
  uc_scene scene = uc_draw(pack, on, view, 0);
  uc_paint(&scene, rgba);
  if (out) fwrite(rgba, 1, size, out);
  free(rgba);
}

/* Opens a file from memory of just its size, uses all of it, and prints "ok" or the error. */
static void survive(const char *path) {
  FILE *file = fopen(path, "rb");
  fseek(file, 0, SEEK_END);
  size_t size = (size_t)ftell(file);
  void *bytes = malloc(size);
  const char *error;
  rewind(file);
  uc_pack *pack = uc_open_memory(bytes, fread(bytes, 1, size, file), &error);
  if (pack) {
    uc_rect view = {-48, -32, 320, 176};
    cJSON_Delete(describe(pack));
    for (int i = 0; i < pack->floor_count; i++) draw(pack, &pack->floors[i], view, NULL);
    for (int i = 0; i < pack->asset_count; i++) uc_page(pack, pack->assets[i].frames[0].page);
    error = pack->error;
  }
  puts(error ? error : "ok");
  uc_close(pack);
  free(bytes);
  fclose(file);
}

int main(int argc, char **argv) {
  if (!strcmp(argv[1], "survive")) {
    for (int i = 2; i < argc; i++) survive(argv[i]);
    return 0;
  }
  const char *error;
  uc_pack *pack = uc_open(argv[2], &error);
  if (pack) {
    if (!strcmp(argv[1], "match")) match(pack, argv[3]);
    if (!strcmp(argv[1], "describe")) print(describe(pack));
    if (!strcmp(argv[1], "draw")) {
      uc_rect view = {atof(argv[4]), atof(argv[5]), atof(argv[6]), atof(argv[7])};
      draw(pack, &pack->floors[atoi(argv[3])], view, stdout);
    }
    error = pack->error;
  }
  if (error) fputs(error, stderr);
  uc_close(pack);
  return error != NULL;
}
