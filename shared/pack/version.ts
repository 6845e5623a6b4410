import { riggedCharacters } from '../assets/characters';
import { terrainQuery } from '../assets/neighbours';
import { looksToFloor, themeToAsk } from '../assets/sets';
import { terrainTies } from '../draw/terrainArt';
import { fieldOf } from '../logic/rules';
import { NEIGHBOURHOODS } from '../tagging/sides';
import { areaOf, type Behaviour, type Entity, type EntityKind } from '../world/entity';
import { isList, isPath, withDefaults, type FieldValue } from '../world/fields';
import { floorLabel, TERRAIN, THEME } from '../world/floor';
import { builtInKind, kindOf, upgradeKinds } from '../world/kinds';
import type { Settings } from '../world/settings';
import type { GameWorld } from '../world/source';
import { BASE_TERRAINS, Terrain, terrainTable, type TerrainRow } from '../world/terrain';
import { tileIndex } from '../world/tiles';
import { exportedEntities, exportedKinds } from './exported';
import { withSortedKeys } from './stored';

export interface PackVersion {
  readonly version: number;
  /** What it holds that a reader of version 1 would refuse or get wrong. */
  readonly reasons: readonly string[];
}

/** A key that is false counts as absent. */
function same(a: object, b: object): boolean {
  const text = (value: object): string =>
    JSON.stringify(withSortedKeys(value), (_, held: unknown) =>
      held === false ? undefined : held,
    );
  return text(a) === text(b);
}

function terrainsInUse(worlds: readonly GameWorld[]): number[] {
  const used = new Uint8Array(256);
  used[Terrain.Void] = 1;
  for (const world of worlds) {
    for (const { z } of world.floors) {
      for (const cells of world.grid(z, TERRAIN).values())
        for (let i = 0; i < cells.length; i++) used[cells[i]!] = 1;
    }
  }
  return [...used.keys()].filter((value) => used[value]);
}

function newTerrains(settings: Settings, used: readonly number[]): TerrainRow[] {
  const effect = ({ joins = [], ...row }: TerrainRow): object => ({
    ...row,
    ...{ name: '', symbol: '', color: '' },
    joins: used.filter((value) => BASE_TERRAINS[value] && joins.includes(value)),
  });
  const table = terrainTable(settings);
  return used
    .map((value) => table.at(value))
    .filter(
      (row) => !BASE_TERRAINS[row.value] || !same(effect(row), effect(BASE_TERRAINS[row.value]!)),
    );
}

/** The themes that cells ask for; undefined for a floor that has none. */
function themesInUse(worlds: readonly GameWorld[]): Set<string | undefined> {
  const themes = new Set<string | undefined>();
  for (const world of worlds) {
    for (const { z, theme } of world.floors) {
      themes.add(theme || undefined);
      for (const cells of world.grid(z, THEME).values())
        for (const cell of new Set(cells))
          if (cell) themes.add(world.palette.entries[tileIndex(cell)]);
    }
  }
  return themes;
}

/** Version 1 takes the void as open, picks evenly among ties, and mixes sets that tie. */
function newSets(worlds: readonly GameWorld[], used: readonly number[]): string[] {
  const { library, settings } = worlds[0]!;
  const rows = new Set(used.flatMap((value) => terrainTable(settings).drawn(value)));
  const themes = [...themesInUse(worlds)];
  return [...rows].flatMap((row) => {
    const type = row.type ?? '';
    const differs = (theme: string | undefined): boolean =>
      looksToFloor(library, type, themeToAsk(library, type, theme)) ||
      NEIGHBOURHOODS.some((mask) => {
        const before = library.ties(terrainQuery(type, mask, theme, row.facing));
        const now = terrainTies(library, row, mask, theme);
        return now.length !== before.length || now.some((asset, index) => asset !== before[index]);
      });
    return library.first(type) && themes.some(differs)
      ? `the way that "${type}" art is picked`
      : [];
  });
}

function newLayers(world: GameWorld): string[] {
  return world.floors.flatMap((floor) =>
    floor.layers
      .filter(({ id, depth, tint }) => (depth ?? tint) && world.grid(floor.z, id).size > 0)
      .map(({ name, depth }) => {
        const how = depth ? { sorted: 'sorted with actors', over: 'over actors' }[depth] : 'tinted';
        return `the layer "${name}" of ${floorLabel(floor)}, which is ${how}`;
      }),
  );
}

/** To version 1 a built-in name is the built-in kind, and any other has just a look and fields. */
function asVersion1(kind: EntityKind): EntityKind {
  const { name, look, fields } = kind;
  const read = upgradeKinds([{ name, look, fields }])[0]!;
  return builtInKind(read.plays) ?? read;
}

/** A reader can leave these out, and still play the game right. */
function actOf({ plays }: EntityKind): Behaviour | undefined {
  if (plays === 'sound' || plays === 'emitter') return undefined;
  return plays === 'room' || plays === 'marker' ? undefined : plays;
}

/** All that decides how a kind plays and looks. */
function effectOf(settings: Settings, kind: EntityKind): object {
  const { look, tags, asset, solid, fields } = kind;
  const played = actOf(kind);
  const heeded = [...settings.tags, ...(builtInKind(played)?.fields ?? [])].map(({ name }) => name);
  const defaults = withDefaults(fields.filter(({ name }) => heeded.includes(name)));
  return { played, look, tags: tags ?? {}, asset, solid, defaults };
}

function newKinds(settings: Settings, entities: readonly Entity[]): EntityKind[] {
  return [...new Set(entities.map(({ kind }) => kind))]
    .flatMap((name) => kindOf(settings, name) ?? [])
    .filter((kind) => !same(effectOf(settings, kind), effectOf(settings, asVersion1(kind))));
}

/** An area that neither plays nor shows is only data. */
function isActiveArea(settings: Settings, entity: Entity): boolean {
  const kind = kindOf(settings, entity.kind);
  const acts = kind !== undefined && actOf(kind) !== undefined;
  return !!areaOf(kind, entity) && (acts || (entity.asset ?? kind?.look) !== undefined);
}

/** Version 1 takes no list but a path, in an entity or a kind. */
function listFields(settings: Settings, entities: readonly Entity[]): string[] {
  const defaults = exportedKinds(settings).map(({ fields }) => withDefaults(fields));
  return [...defaults, ...entities.map(({ fields }) => fields)]
    .flatMap((values) => Object.entries<FieldValue>(values))
    .filter(([, value]) => isList(value) && !isPath(value))
    .map(([name]) => name);
}

/** Version 1 would open such a door with a coloured key. */
function hasLogic(settings: Settings, entity: Entity): boolean {
  return ['needs', 'does'].some((name) => fieldOf(kindOf(settings, entity.kind), entity, name));
}

/** The lowest version whose readers get the world right. */
export function packVersion(world: GameWorld): PackVersion {
  const { settings, maps } = world;
  const worlds = maps.map(({ id }) => world.inMap(id));
  const entities = worlds.flatMap((each) => exportedEntities(each));
  const areas = entities.filter((entity) => isActiveArea(settings, entity));
  const used = terrainsInUse(worlds);
  const reasons = new Set([
    ...(maps.length > 1 ? [`${maps.length} maps`] : []),
    ...newSets(worlds, used),
    ...newTerrains(settings, used).map(({ name }) => `the terrain "${name}"`),
    ...worlds.flatMap(newLayers),
    ...world.library.assets
      .filter(({ once, frames }) => once && frames.length > 1)
      .map(({ name }) => `the animation "${name}", which plays once`),
    ...riggedCharacters(world.library, settings.characters).map(
      ({ name }) => `the character "${name}", which is rigged`,
    ),
    ...newKinds(settings, entities)
      .map(({ name }) => `the kind "${name}"`)
      .sort(),
    ...(entities.some(({ picture }) => picture)
      ? ['pictures that are placed, sized or turned']
      : []),
    ...worlds.flatMap(({ floors }) =>
      floors.flatMap((floor) => (floor.background ? `the background of ${floorLabel(floor)}` : [])),
    ),
    ...areas.map(({ kind }) => `an area of the kind "${kind}"`).sort(),
    ...entities
      .filter((entity) => hasLogic(settings, entity))
      .map(({ kind }) => `a rule of the kind "${kind}"`)
      .sort(),
    ...listFields(settings, entities)
      .map((name) => `a list in the field "${name}"`)
      .sort(),
  ]);
  return { version: reasons.size > 0 ? 2 : 1, reasons: [...reasons] };
}
