// The prover has the last word on each stamp, and on each dungeon.
import { compareText } from '../collections';
import { Project } from '../document/project';
import type { Stamp } from '../document/stamp';
import { transact } from '../document/transaction';
import { SMALL_KEY } from '../edit/recipes';
import { InputError } from '../errors';
import { seededRandom } from '../math/random';
import { prove, type Proof } from '../proof/prove';
import { finish } from '../proof/steps';
import { HERO_START } from '../world/kinds';
import type { Settings } from '../world/settings';
import { Furnisher } from './furnisher';
import { buildDungeon } from './generate';
import { SIDEWAYS, type Room } from './layout';
import { DEFAULT_OPTIONS, isBare, refusalOf, type GeneratorOptions } from './options';
import { boxPlot, draftDungeon, plotSize, type Blueprint, type Materials, type Plan } from './plan';
import { isRoomStamp, layPrefab, readPrefab, type Prefab } from './prefab';
import { SMALL_DOOR } from './puzzles';

/** How many dungeons with stamps are tried before the stamps are given up. */
const ROLLS = 4;
/** Of each of `SIDEWAYS`. */
const SIDE_NAMES = ['right', 'left', 'top', 'bottom'];

function proofOf(settings: Settings, blueprint: Blueprint): Proof {
  const project = new Project(settings);
  transact(project, (tx) => buildDungeon(tx, blueprint));
  return finish(prove(project));
}

/** The stamp between two rooms. The hero brings a small key, which he must still have on leaving. */
function trial(settings: Settings, prefab: Prefab, wayIn: number, wayOut: number): Proof {
  const size = plotSize(settings, [prefab.size]);
  const roomAt = (side: number, steps = 1): Room => {
    const { x, y } = SIDEWAYS[side]!;
    return { x: x * steps, y: y * steps, z: 0, zone: 0 };
  };
  const [middle, first, last] = [roomAt(0, 0), roomAt(wayIn), roomAt(wayOut, 2)];
  const beyond = wayIn === wayOut ? first : roomAt(wayOut);
  const plots = new Map([middle, first, beyond, last].map((room) => [room, boxPlot(room, size)]));
  plots.get(middle)!.cells.fill(0);
  layPrefab(plots.get(middle)!, prefab);
  const furnisher = new Furnisher(plots, seededRandom(0));
  const door = { from: beyond, to: last };
  for (const to of new Set([first, beyond])) furnisher.addPassage({ from: middle, to });
  furnisher.addPassage(door);
  furnisher.addAtHub(HERO_START, first);
  furnisher.addAtHub('item', first, { does: `${SMALL_KEY.name}+1` });
  furnisher.addAcross('door', door, SMALL_DOOR);
  furnisher.addAtHub('exit', last);
  const { stairs, entities, variables } = furnisher;
  const options = { ...DEFAULT_OPTIONS, floors: 1 };
  return proofOf(settings, { options, plots: [...plots.values()], stairs, entities, variables });
}

/** A stamp as a room, or why it cannot be one. */
function judgeStamp(settings: Settings, stamp: Stamp): Prefab | string {
  const prefab = readPrefab(settings, stamp);
  if (typeof prefab === 'string') return prefab;
  const sides = prefab.doors.flatMap((door, side) => (door ? side : []));
  for (const wayIn of sides) {
    for (const wayOut of sides.length > 1 ? sides.filter((side) => side !== wayIn) : sides) {
      const { verdict, doubt } = trial(settings, prefab, wayIn, wayOut);
      if (verdict === 'safe') continue;
      if (doubt)
        return `it cannot be proved safe. ${doubt.reason.replace(/ at -?\d+, -?\d+|\.$/g, '')}`;
      return verdict === 'soft-lock'
        ? `a player who comes in at the ${SIDE_NAMES[wayIn]} can get stuck, or waste a small key`
        : `it cannot be walked through from the ${SIDE_NAMES[wayIn]} to the ${SIDE_NAMES[wayOut]}`;
    }
  }
  return prefab;
}

export interface JudgedStamp {
  readonly stamp: Stamp;
  readonly prefab?: Prefab;
  /** Why it is no room, as a clause. */
  readonly refusal?: string;
}

/** By name. Without `stamps`, all of the project's that are the size of a room. */
export function judgeStamps(
  project: Pick<Project, 'settings' | 'stamps'>,
  stamps = [...project.stamps.values()].filter(isRoomStamp),
): JudgedStamp[] {
  return [...stamps]
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id))
    .map((stamp) => {
      const result = isRoomStamp(stamp)
        ? judgeStamp(project.settings, stamp)
        : 'a room needs terrain, and at least 5×5 cells';
      return typeof result === 'string' ? { stamp, refusal: result } : { stamp, prefab: result };
    });
}

/** A bare dungeon is safe as it is built, and may be too large to prove. */
export function planDungeon(
  project: Project,
  options: GeneratorOptions,
  materials: Materials = {},
): Plan {
  const refusal = refusalOf(options);
  if (refusal) throw new InputError(refusal);
  for (let roll = 0; ; roll++) {
    const isLast = roll === ROLLS;
    const plan = draftDungeon(
      project,
      options,
      isLast ? { pins: materials.pins } : materials,
      roll,
    );
    if (isBare(options) && !materials.pins?.length) return plan;
    const notes =
      isLast && materials.prefabs?.length
        ? ['No dungeon with these stamps was proved safe, so they are left out.']
        : [];
    const { verdict, doubt } = proofOf(project.settings, plan);
    if (verdict === 'safe') return { ...plan, notes, isProved: true };
    if (doubt && !plan.plots.some(({ prefab }) => prefab))
      return {
        ...plan,
        notes: [...notes, `It is built to be safe, but was not proved. ${doubt.reason}`],
      };
    if (isLast)
      throw new InputError(
        'no dungeon was proved safe: a pinned stamp, or a default that the project gives to doors, gates or monsters, stands in the way',
      );
  }
}
