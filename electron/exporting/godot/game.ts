// The table of all that is not a floor, and the starter game.
import { matchParts, partsOf } from '@shared/assets/characters';
import { NO_ART } from '@shared/baking/floors';
import { plainDestination } from '@shared/formats/plain/entities';
import { plainGame } from '@shared/formats/plain/game';
import type { PlainAsset, PlainSound } from '@shared/formats/plain/schemas';
import { HERO_RADIUS } from '@shared/logic/rules';
import { FACING_DOWN } from '@shared/math/angle';
import { cellOf } from '@shared/math/geometry';
import { exportedEntities } from '@shared/pack/exported';
import { findHeroStart } from '@shared/world/kinds';
import type { Settings } from '@shared/world/settings';
import type { GameWorld } from '@shared/world/source';
import { placeValue, type Context } from './context';
import { addSprite } from './entities';
import { conditionValue } from './fields';
import { CRISP, fieldsOfHolder } from './floor';
import {
  color,
  Document,
  int,
  rect2,
  resourcePath,
  section,
  vector2,
  vector2i,
  type Properties,
  type Value,
} from './text';

/** The starter game's window is the largest whole multiple of the screen that fits in this. */
const WINDOW = { width: 1280, height: 720 };

function table<T>(
  entries: Iterable<readonly [string, T]>,
  valueOf: (held: T) => Value,
): Properties {
  return Object.fromEntries(Array.from(entries, ([key, held]) => [key, valueOf(held)]));
}

/** By frame, measured from the pivot. */
function marksOf({ frames }: PlainAsset): Value | undefined {
  if (!frames.some(({ hitboxes, points }) => hitboxes ?? points)) return undefined;
  return frames.map(({ pivot, hitboxes = {}, points = {} }) => ({
    hitboxes: table(Object.entries(hitboxes), (box) =>
      rect2({ ...box, x: box.x - pivot.x, y: box.y - pivot.y }),
    ),
    points: table(Object.entries(points), ({ x, y }) =>
      vector2({ x: x - pivot.x, y: y - pivot.y }),
    ),
  }));
}

export function gameResource(
  context: Context,
  world: GameWorld,
  sounds: readonly PlainSound[],
): string {
  const { baked, sprites } = context;
  const game = plainGame(world, baked, () => '');
  const worlds = world.maps.map(({ id }) => world.inMap(id));
  const places = worlds.flatMap((each) =>
    exportedEntities(each).map((entity) => {
      const place = { map: each.map.id, z: entity.z, ...cellOf(entity) };
      return [entity.id, plainDestination(world, place)] as const;
    }),
  );
  const document = new Document();
  const properties = {
    script: document.script('game'),
    tile_size: int(game.tileSize),
    screen: vector2i({ x: game.screen.width, y: game.screen.height }),
    settings: game.game,
    start: worlds[0] && findHeroStart(worlds[0])?.id,
    maps: table(
      worlds.map((each) => [each.map.name, each] as const),
      ({ map, floors }) => ({
        fields: fieldsOfHolder({ world, baked }, 'map', map.fields),
        floors: floors.map(({ z, name }) => ({
          ...{ z: int(z), name },
          scene: context.sceneOf(map.name, z),
        })),
      }),
    ),
    places: table(places, (place) => placeValue(context, place)),
    terrains: table(
      game.terrains.map((row) => [row.name, row] as const),
      (row) => ({
        ...{ ...row, value: int(row.value), color: color(row.color) },
        needs: conditionValue(row.needs ?? []),
      }),
    ),
    variables: Object.fromEntries(game.variables.map((variable) => [variable.name, variable])),
    tags: game.tags,
    characters: game.characters,
    sounds: sounds.map((sound) => ({ ...sound, file: resourcePath(sound.file) })),
    assets: world.library.assets.map(({ id, starter }) => {
      const asset = baked.assets.get(id)!;
      const { name, type, tags } = asset;
      return {
        ...{ id, name, type, tags, starter: starter || undefined },
        ...{ frames: sprites.pathOf(asset), marks: marksOf(asset) },
      };
    }),
  };
  const head = { type: 'Resource', script_class: 'UndercroftGame' };
  return document.asResource('game', head, properties);
}

export function heroScene(context: Context, world: GameWorld): string {
  const document = new Document();
  const { characters, tileSize } = world.settings;
  document.node(
    { name: 'Hero', type: 'CharacterBody2D' },
    {
      ...CRISP,
      // MOTION_MODE_FLOATING
      ...{ motion_mode: int(1), wall_min_slide_angle: 0 },
      script: document.script('hero'),
    },
  );
  const art = document.node(
    { name: 'Art', type: 'Node2D', parent: '.' },
    { script: document.script('character'), look: 'hero' },
  );
  const pose = { facing: FACING_DOWN, state: 'idle' };
  matchParts(world.library, partsOf(characters, 'hero'), pose).forEach(({ asset }, index) => {
    const shown = context.baked.assets.get(asset?.id ?? NO_ART);
    if (shown) addSprite({ ...context, document, world }, art, index, shown);
  });
  document.node(
    { name: 'Shape', type: 'CollisionShape2D', parent: '.' },
    { shape: document.internal('CircleShape2D', 'hero', { radius: HERO_RADIUS * tileSize }) },
  );
  return document.asScene('hero');
}

export function mainScene(): string {
  const document = new Document();
  document.node({ name: 'Main', type: 'Node2D' }, { script: document.script('main') });
  document.node({ name: 'Camera', type: 'Camera2D', parent: '.' });
  return document.asScene('main');
}

/** It is the user's from then on, so it does not say that it was generated. */
export function projectFile({ name, screen, tileSize }: Settings): string {
  const [width, height] = [screen.width * tileSize, screen.height * tileSize];
  const zoom = Math.max(1, Math.floor(Math.min(WINDOW.width / width, WINDOW.height / height)));
  const sections: Record<string, Properties> = {
    application: { 'config/name': name, 'run/main_scene': resourcePath('main.tscn') },
    display: {
      'window/size/viewport_width': int(width),
      'window/size/viewport_height': int(height),
      'window/size/window_width_override': int(width * zoom),
      'window/size/window_height_override': int(height * zoom),
      'window/stretch/mode': 'canvas_items',
      'window/stretch/scale_mode': 'integer',
    },
    // Godot would otherwise recolour pixels that are almost transparent.
    importer_defaults: { texture: { 'process/fix_alpha_border': false } },
    rendering: {
      'textures/canvas_textures/default_texture_filter': int(0),
      'renderer/rendering_method': 'gl_compatibility',
      'renderer/rendering_method.mobile': 'gl_compatibility',
      'environment/defaults/default_clear_color': color('#000000'),
    },
  };
  const texts = Object.entries(sections).map(([tag, values]) => section(tag, {}, values));
  return ['config_version=5\n', ...texts].join('\n');
}
