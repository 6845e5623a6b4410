import { SMALL_KEY } from '@shared/edit/recipes';
import type { Piece } from '@shared/generate/furnisher';
import type { Plan } from '@shared/generate/plan';
import { BOSS_KEY, BOSS_NAME } from '@shared/generate/puzzles';

/** A sign on the plan: an SVG path about (0, 0) that reaches 1 or so, in a design token's colour. */
export interface Mark {
  readonly label: string;
  readonly path: string;
  readonly color: string;
}

function circle(radius: number): string {
  return `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const DIAMOND = 'M0-1.3 1.3 0 0 1.3-1.3 0z';
const SQUARE = 'M-.9-.9h1.8v1.8h-1.8z';

/** What opens is a diamond, and what it opens is a square of the same colour. */
export const MARKS = {
  start: { label: 'Start', path: circle(1.1), color: 'success' },
  exit: { label: 'Exit', path: circle(1.1), color: 'accent' },
  stairs: { label: 'Stairs', path: 'M0-1.2 1.2.8h-2.4z', color: 'info' },
  shortcut: { label: 'Shortcut', path: 'M1.4 0-1-1.2-.3 0-1 1.2z', color: 'success' },
  key: { label: 'Colour key', path: DIAMOND, color: 'text-muted' },
  door: { label: 'Its door', path: SQUARE, color: 'text-muted' },
  smallKey: { label: 'Small key', path: DIAMOND, color: 'text' },
  smallDoor: { label: 'Door', path: SQUARE, color: 'text' },
  switch: { label: 'Switch', path: DIAMOND, color: 'info' },
  gate: { label: 'Gate', path: SQUARE, color: 'info' },
  bossKey: { label: 'Boss key', path: DIAMOND, color: 'danger' },
  bossDoor: { label: 'Boss door', path: SQUARE, color: 'danger' },
  boss: { label: 'Boss', path: circle(1.3), color: 'danger' },
  monster: { label: 'Monster', path: circle(0.5), color: 'danger' },
  ambush: { label: 'Shuts for a fight', path: 'M-.3-.9h.6v1.8h-.6z', color: 'danger' },
} satisfies Record<string, Mark>;

export function markOf({ kind, name, fields: { needs, does } }: Piece): Mark | undefined {
  if (kind === 'hero_start') return MARKS.start;
  if (kind === 'exit' || kind === 'key' || kind === 'switch') return MARKS[kind];
  if (kind === 'monster') return name === BOSS_NAME ? MARKS.boss : MARKS.monster;
  if (kind === 'gate') return String(needs).startsWith('!') ? MARKS.ambush : MARKS.gate;
  if (kind === 'chest' || kind === 'item')
    return String(does).startsWith(SMALL_KEY.name) ? MARKS.smallKey : MARKS.bossKey;
  if (kind !== 'door') return undefined;
  return needs === BOSS_KEY.name ? MARKS.bossDoor : needs ? MARKS.smallDoor : MARKS.door;
}

/** Only those that the plan shows. */
export function legendOf({ entities, stairs, layout }: Plan): Mark[] {
  const shown = new Set(entities.map(markOf));
  if (stairs.length > 0) shown.add(MARKS.stairs);
  if (layout.shortcuts.length > 0) shown.add(MARKS.shortcut);
  return Object.values(MARKS).filter((mark) => shown.has(mark));
}
