import { terrainStem } from '@shared/edit/terrains';
import { FACING_DOWN } from '@shared/math/angle';
import { wrap } from '@shared/math/numbers';
import {
  facingsOf,
  isBaseTerrain,
  Terrain,
  terrainTable,
  WAYS,
  type TerrainRow,
  type TerrainTable,
} from '@shared/world/terrain';
import type { Editor } from '../../editor/editor';
import { BRUSH_TOOLS, chooseBrush, painterStore } from '../../editor/map/state';

/** Floor and wall have 1 and 2. */
const KEYS = ['', 'Shift+'].flatMap((held) => [...'123456789'].map((digit) => held + digit));

/** One terrain, with all the ways that it faces. */
export interface TerrainBrush {
  readonly name: string;
  readonly rows: readonly TerrainRow[];
  readonly shortcut?: string;
}

/** Most ledges lead down the screen. */
function downFirst(rows: readonly TerrainRow[]): TerrainRow[] {
  const turn = ({ facing = 0 }: TerrainRow): number => wrap(facing - FACING_DOWN, 360);
  return rows.toSorted((a, b) => turn(a) - turn(b));
}

/** Stairs have a tool of their own, and the eraser makes void. */
export function terrainBrushes(table: TerrainTable): TerrainBrush[] {
  const own = table.rows.filter(({ value }) => !isBaseTerrain(value));
  return [table.at(Terrain.Floor), table.at(Terrain.Wall), ...own]
    .map((row) => ({ row, rows: facingsOf(own, row) }))
    .filter(({ row, rows }) => row === rows[0])
    .map(({ row, rows }, index) => ({
      name: (rows.length > 1 ? terrainStem(row) : row.name).replaceAll('_', ' '),
      rows: row.oneWay ? downFirst(rows) : rows,
      shortcut: KEYS[index],
    }));
}

/** The id of the command that takes it up. */
export function brushCommandId({ name, rows }: TerrainBrush): string {
  const { value } = rows[0]!;
  return isBaseTerrain(value) ? `brush.${name}` : `brush.terrain${value}`;
}

export function heldTerrain(editor: Editor): TerrainRow | undefined {
  const { brush } = painterStore.get(editor);
  return brush.kind === 'terrain'
    ? terrainTable(editor.world.settings).at(brush.terrain)
    : undefined;
}

export function chooseTerrain(editor: Editor, { value }: TerrainRow): void {
  chooseBrush(editor, { kind: 'terrain', terrain: value });
}

/** Taking up the terrain that is in hand already turns it to its next facing. */
export function takeUp(editor: Editor, { rows }: TerrainBrush): void {
  const isPainting = BRUSH_TOOLS.includes(painterStore.get(editor).toolId);
  const held = rows.indexOf(heldTerrain(editor)!);
  chooseTerrain(editor, rows[(isPainting ? held + 1 : Math.max(0, held)) % rows.length]!);
}

/** Such as "Hurts. Slows." */
export function describeTerrain(row: TerrainRow): string {
  const { blocksWalking, blocksShots, blocksSight, speed = 1, grip = 1 } = row;
  const blocked = [
    blocksWalking && 'walking',
    blocksShots && 'shots',
    blocksSight && 'sight',
  ].filter(Boolean);
  const way = WAYS[(row.facing ?? 0) / 90];
  const traits = [
    blocked.length > 0 && `Blocks ${new Intl.ListFormat('en-GB').format(blocked as string[])}.`,
    row.needs && `Needs ${row.needs}.`,
    row.drops && 'Drops the hero to the floor below.',
    row.hurts && 'Hurts.',
    speed !== 1 && (speed < 1 ? 'Slows.' : 'Speeds up.'),
    grip < 1 && 'Slippery.',
    row.push && `Pushes ${way}.`,
    row.oneWay && `One way: ${way}.`,
    row.invisible && 'Only the editor shows it.',
  ];
  return traits.filter(Boolean).join(' ') || 'Plain ground.';
}
