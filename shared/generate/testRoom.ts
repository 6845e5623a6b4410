import type { ProjectAsset } from '../assets/asset';
import { own, uniqueNamer } from '../collections';
import { Project } from '../document/project';
import { transact, Transaction } from '../document/transaction';
import { kindPlaying } from '../edit/areas';
import { addMap } from '../edit/maps';
import { newId } from '../ids';
import { contains, type Point } from '../math/geometry';
import { centreOf } from '../sim/cells';
import { isMatchedType, kindsDrawnWith } from '../tagging/gameNames';
import { sampleOf } from '../tagging/gaps';
import { putToUse } from '../tagging/putToUse';
import type { Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import { HERO_START } from '../world/kinds';
import { isBaseTerrain, Terrain, terrainRows } from '../world/terrain';

// A room to walk in while the project has nowhere to start. It shows the art that is selected.

const ROWS = [
  '###############',
  '#.............#',
  '#.............#',
  '#..##.........#',
  '#..##.........#',
  '#.........#...#',
  '#.........#...#',
  '#.........#...#',
  '###############',
];
const START = { x: 7, y: 4 };
const POOL = { x: 10, y: 2, width: 3, height: 2 };
/** Where the things on show stand. */
const STANDS = [6, 8, 4, 2].flatMap((x) => [{ x, y: 6 }]).concat([6, 8].map((x) => ({ x, y: 2 })));

export interface TestRoom {
  readonly world: Project;
  /** The hero wears the selected art here alone. */
  readonly triesOn: boolean;
}

function paintRoom(tx: Transaction, [first]: readonly ProjectAsset[]): void {
  const floor = tx.ensureFloor(0);
  const theme = first?.tags.theme;
  if (typeof theme === 'string') tx.put('floors', { ...floor, theme });
  const pool = terrainRows(tx.project.settings).find(
    ({ type, value }) => first && type === first.type && !isBaseTerrain(value),
  );
  ROWS.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const ground = pool && contains(POOL, x, y) ? pool.value : Terrain.Floor;
      tx.setCell(0, TERRAIN, x, y, symbol === '#' ? Terrain.Wall : ground);
    }),
  );
}

/** A copy of the project, seen in a map of its own. The hero begins at `hero`, or else in the middle. */
export function testRoom(
  project: Project,
  selected: readonly ProjectAsset[],
  hero?: Point & { readonly facing: number },
): TestRoom {
  const copy = project.clone();
  const name = uniqueNamer(copy.maps.map((map) => map.name))('Test room');
  let mapId = '';
  transact(copy, (tx) => void (mapId = addMap(tx, name).id));
  const world = copy.inMap(mapId);
  const { settings } = world;
  const types = new Set(selected.map(({ type }) => type));
  const wearers = types.size === 1 && !types.has('shadow') ? kindsDrawnWith(settings, types) : [];
  const unused = types.size === 1 && !isMatchedType(settings, selected[0]!.type) ? selected : [];
  const triesOn = unused.length > 0 && unused.every(({ tags }) => tags.facing !== undefined);

  transact(world, (tx) => {
    const place = (kind: string, at: Point, more: Partial<Entity> = {}): void =>
      tx.put('entities', { ...sampleOf(kind), id: newId(), ...centreOf(at), ...more });
    paintRoom(tx, selected);
    place(kindPlaying(tx, HERO_START), hero ?? START, hero && { facing: hero.facing });
    if (triesOn)
      return void putToUse(
        tx,
        unused.map(({ id }) => id),
        { as: 'hero' },
      );
    const looks = wearers
      .filter(({ plays }) => plays !== HERO_START)
      .map(({ name, plays, fields }) => {
        const tagged = fields.flatMap((field) =>
          own(selected[0]!.tags, field.name) === undefined
            ? []
            : [[field.name, selected[0]!.tags[field.name]!] as const],
        );
        // A monster keeps still until the hero comes up to it, and does no harm.
        return {
          kind: name,
          fields: {
            ...Object.fromEntries(tagged),
            ...(plays === 'monster' && { sight: 1.8, damage: 0 }),
          },
        };
      });
    const pictures = unused.map(({ id }) => ({
      kind: 'prop',
      asset: id,
      fields: { solid: false },
    }));
    [...looks, ...pictures]
      .slice(0, STANDS.length)
      .forEach((thing, at) => place(thing.kind, STANDS[at]!, thing));
  });
  return { world, triesOn };
}
