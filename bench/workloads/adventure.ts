import { Project } from '@shared/document/project';
import { transact, type Transaction } from '@shared/document/transaction';
import type { Entity } from '@shared/world/entity';
import { TERRAIN } from '@shared/world/floor';
import { MAIN_MAP } from '@shared/world/map';
import { defaultSettings } from '@shared/world/settings';
import { BASE_TERRAINS, STARTER_TERRAINS, Terrain } from '@shared/world/terrain';

const MAPS = 10;
/** A map is a row of so many rooms, with a side room over each. */
const HALLS = 15;
const [WIDTH, HEIGHT] = [10, 8];
const LEDGE_DOWN = STARTER_TERRAINS.find(({ name }) => name === 'ledge_down')!.value;

export interface AdventureOptions {
  /** Every dungeon opens off the first map, and the exit needs a gem from each. Otherwise one leads to the next. */
  readonly hub: boolean;
  /** Small keys are counted for each map. */
  readonly perMap: boolean;
  /** Each map has a switch and its gate, a room that shuts until it is cleared, and a one-way ledge. */
  readonly devices: boolean;
  /** In each map. */
  readonly blockPuzzles: number;
}

/** 10 maps of 30 rooms. Each has 4 small keys and 4 locked doors, of which two lead only to treasure. */
export function adventure({ hub, perMap, devices, blockPuzzles }: AdventureOptions): Project {
  const terrains = [...BASE_TERRAINS, ...STARTER_TERRAINS];
  const project = new Project({
    ...defaultSettings('Adventure'),
    terrains,
    variables: [{ name: 'small_key', perMap }],
  });
  const idOf = (name: string, map: number): string => `${name}${map}`.padEnd(12, 'x');
  let count = 0;

  function buildMap(tx: Transaction, map: number): void {
    tx.ensureFloor(0);
    const dig = (x: number, y: number, value: number = Terrain.Floor): void =>
      tx.setCell(0, TERRAIN, x, y, value);
    /** At a cell of a hall. Its side room lies a room's height above. */
    const put = (
      kind: string,
      hall: number,
      x: number,
      y: number,
      fields: Entity['fields'] = {},
      rest: Partial<Entity> = {},
    ): void =>
      tx.put('entities', {
        id: idOf('e', count++),
        kind,
        x: hall * WIDTH + x + 0.5,
        y: y + 0.5,
        z: 0,
        facing: 270,
        fields,
        ...rest,
      });
    const inside = { size: { width: WIDTH - 1, height: HEIGHT - 1 } };
    for (let hall = 0; hall < HALLS; hall++) {
      for (let x = 1; x < WIDTH; x++)
        for (let y = 1 - HEIGHT; y < HEIGHT; y++) if (y !== 0) dig(hall * WIDTH + x, y);
      dig(hall * WIDTH + 5, 0);
      if (hall > 0) dig(hall * WIDTH, 4);
      for (const y of [4, 4 - HEIGHT]) put('room', hall, 5, y, {}, inside);
    }
    for (const hall of [0, 1, 6, 7]) put('item', hall, 2, -5, { does: 'small_key+1' });
    for (const [hall, x, y] of [
      [2, 5, 0],
      [3, 0, 4],
      [8, 5, 0],
      [9, 0, 4],
    ] as const)
      put('door', hall, x, y, { needs: 'small_key', does: 'small_key-1' });
    for (const hall of [2, 8]) put('chest', hall, 5, -5, { does: 'coins+5' });

    if (devices) {
      put('switch', 3, 2, -5, { does: `lever${map}=!lever${map}` });
      put('gate', 4, 0, 4, { needs: `lever${map}` });
      put('trigger', 5, 5, 4, { does: `fight${map}+2`, once: true }, inside);
      for (const x of [3, 7]) put('monster', 5, x, 2, { does: `fight${map}-1` });
      for (const [x, y] of [
        [0, 4],
        [WIDTH, 4],
        [5, 0],
      ] as const)
        put('gate', 5, x, y, { needs: `!fight${map}` });
      dig(9 * WIDTH + 2, 0, LEDGE_DOWN);
    }
    for (const hall of [10, 12].slice(0, blockPuzzles)) {
      put('block', hall, 4, 3);
      put('plate', hall, 7, 2, { variable: `plate${map}_${hall}` });
      put('trigger', hall, 9, 7, {
        needs: `plate${map}_${hall}`,
        does: `solved${map}_${hall}=1`,
        once: true,
      });
      put('gate', hall + 1, 0, 4, { needs: `solved${map}_${hall}` });
    }

    const last = map === MAPS - 1;
    if (hub || last) put('item', 14, 5, -5, { does: 'gem+1' });
    if (map === 0) put('hero_start', 0, 5, 4);
    else put('portal', 0, 1, 7, { to: idOf('to', map) }, { id: idOf('from', map) });
    const onward = hub
      ? map === 0
        ? Array.from({ length: MAPS - 1 }, (_, i) => i + 1)
        : []
      : last
        ? []
        : [map + 1];
    for (const next of onward)
      put(
        'portal',
        hub ? 0 : 14,
        next,
        7 - 2 * (next % 2),
        { to: idOf('from', next) },
        { id: idOf('to', next) },
      );
    if (hub ? map === 0 : last) {
      put('gate', 13, 5, 0, { needs: hub ? `gem>=${MAPS}` : 'gem' });
      put('exit', 13, 5, -5);
    }
  }

  transact(project, (tx) => {
    for (let map = 0; map < MAPS; map++) {
      const id = map === 0 ? MAIN_MAP : idOf('map', map);
      tx.put('maps', { id, name: `Map ${map}`, order: map });
      buildMap(tx.inMap(id), map);
    }
  });
  return project;
}
