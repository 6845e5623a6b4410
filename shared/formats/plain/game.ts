import { MEDIA_KINDS } from '../../assets/asset';
import { loadArt, type Art, type BakeJob } from '../../baking/art';
import { bakeFloor, entriesInUse, paletteFor, type BakedFloor } from '../../baking/floors';
import { whereIs } from '../../logic/links';
import { GENERATED_NOTICE } from '../../pack/constants';
import { allExportedKinds, exportedEntities } from '../../pack/exported';
import { spritesOf } from '../../particles/pool';
import { readCondition } from '../../world/condition';
import type { Look } from '../../world/entity';
import type { Floor } from '../../world/floor';
import { findHeroStart } from '../../world/kinds';
import { lightOfKind } from '../../world/light';
import type { Palette } from '../../world/palette';
import type { GameWorld, Scene } from '../../world/source';
import { terrainRows } from '../../world/terrain';
import { buildAtlases, type Atlases } from './atlases';
import {
  artIdsOf,
  plainCondition,
  plainDestination,
  plainFields,
  plainValue,
  type AssetNames,
} from './entities';
import { PLAIN_VERSION, type PlainGame } from './schemas';

/** All the art of a world, and its floors with their auto-tiling resolved. */
export interface BakedGame extends Atlases {
  readonly arts: readonly Art[];
  readonly floors: readonly (BakedFloor & { readonly world: GameWorld })[];
  /** What the floors' cells refer to: ids of `arts`. */
  readonly palette: Palette;
  readonly nameOf: AssetNames;
}

export async function bakeGame(
  scene: Scene & { readonly world: GameWorld },
  job: BakeJob,
): Promise<BakedGame> {
  const worlds = scene.world.maps.map(({ id }) => scene.world.inMap(id));
  const palette = paletteFor(scene.world);
  const floors: BakedGame['floors'][number][] = [];
  for (const world of worlds)
    for (const floor of world.floors)
      floors.push({ world, ...(await bakeFloor(world, floor, palette, job.pause)) });
  const ids = new Set([
    ...scene.world.library.assets.map(({ id }) => id),
    ...(await entriesInUse(floors, palette, job.pause)),
    ...worlds.flatMap((world) =>
      exportedEntities(world).flatMap((entity) => artIdsOf(world, entity)),
    ),
  ]);
  const arts = await loadArt(scene, ids, job);
  const { atlases, assets } = await buildAtlases(arts, job.pause);
  const media = MEDIA_KINDS.map((kind) => scene.world.library.media(kind));
  const nameOf: AssetNames = (id) =>
    (assets.get(id) ?? media.flatMap((each) => each.get(id) ?? [])[0])?.name;
  return { arts, atlases, assets, floors, palette, nameOf };
}

/** `fileOf` tells where a floor's own file lies. */
export function plainGame(
  world: GameWorld,
  { atlases, assets, nameOf }: BakedGame,
  fileOf: (floor: Floor) => string,
): PlainGame {
  const { settings, library, maps } = world;
  const { name, tileSize, seed, screen, game, tags } = settings;
  const lookOf = ({ look, tags, asset }: Look): Look => ({
    look,
    tags,
    asset: asset && nameOf(asset),
  });
  const start = whereIs(world, findHeroStart(world.inMap(maps[0]!.id))?.id ?? '');
  const types = new Set(library.assets.map(({ type }) => type));
  return {
    ...{ generator: GENERATED_NOTICE, version: PLAIN_VERSION, name, tileSize, seed, screen, game },
    atlases: atlases.map(({ name }) => ({ name, image: `${name}.png`, data: `${name}.json` })),
    assets: [...assets.values()],
    effects: library.media('effect').assets.map(({ name, type, tags, starter, effect }) => ({
      ...{ name, type, tags, starter, ...effect! },
      sprites: spritesOf(library, effect!).map(({ id }) => nameOf(id)!),
    })),
    types: Object.fromEntries(
      [...types].sort().map((type) => [type, library.ofType(type).map(({ id }) => nameOf(id)!)]),
    ),
    tags,
    characters: Object.fromEntries(settings.characters.map(({ name, parts }) => [name, parts])),
    terrains: terrainRows(settings).map((row) => ({
      ...row,
      ...{ under: undefined, joins: undefined },
      needs: row.needs ? plainCondition(readCondition(row.needs)) : undefined,
    })),
    kinds: Object.fromEntries(
      allExportedKinds(settings).map((kind) => {
        const { plays, solid, size } = kind;
        const fields = kind.fields.map((field) => ({
          ...field,
          default: plainValue(field, field.default, nameOf),
        }));
        return [
          kind.name,
          {
            plays,
            ...lookOf(kind),
            solid: solid || undefined,
            size,
            light: lightOfKind(kind),
            fields,
          },
        ];
      }),
    ),
    enums: Object.fromEntries((settings.enums ?? []).map(({ name, options }) => [name, options])),
    variables: (settings.variables ?? []).map((variable) => ({
      ...variable,
      item: variable.item && lookOf(variable.item),
    })),
    start: start ? plainDestination(world, start) : null,
    maps: maps.map((map) => ({
      name: map.name,
      darkness: map.darkness,
      fields: plainFields(settings.fields?.map, map.fields, nameOf),
      floors: world
        .inMap(map.id)
        .floors.map((floor) => ({ z: floor.z, name: floor.name, file: fileOf(floor) })),
    })),
  };
}
