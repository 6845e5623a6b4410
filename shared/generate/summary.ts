import { Project } from '../document/project';
import { missingLogicTypes } from '../edit/starterLooks';
import { plural } from '../words';
import type { Lock } from './layout';
import type { CountOption } from './options';
import type { Plan } from './plan';

type Contents = Record<Exclude<CountOption, 'seed'>, number>;

/** What a plan holds. `rooms` counts side rooms and those of loops too. */
export function contentsOf(plan: Plan): Contents {
  const { options, layout, plots, monsters, ambushes } = plan;
  const locks = (opener: Lock['opener']): number =>
    layout.locked.filter((lock) => lock.opener === opener).length;
  return {
    rooms: layout.rooms.length,
    floors: options.floors,
    branches: layout.sideRooms.length,
    loops: layout.loops,
    keys: locks('key'),
    monsters,
    smallKeys: locks('smallKey'),
    switches: locks('switch'),
    shortcuts: layout.shortcuts.length,
    ambushes,
    stampRooms: plots.filter(({ prefab }) => prefab).length,
  };
}

/** For one, and for several. */
const NOUNS = {
  stampRooms: ['stamp room', 'stamp rooms'],
  loops: ['loop', 'loops'],
  shortcuts: ['shortcut', 'shortcuts'],
  keys: ['locked door', 'locked doors'],
  smallKeys: ['small key', 'small keys'],
  switches: ['switch', 'switches'],
  ambushes: ['ambush', 'ambushes'],
  monsters: ['monster', 'monsters'],
} as const;
const EXTRAS = Object.keys(NOUNS) as (keyof typeof NOUNS)[];

/** Such as "12 rooms on 3 floors, 2 locked doors". */
export function describeContents(plan: Plan): string {
  const contents = contentsOf(plan);
  return [
    `${plural(contents.rooms, 'room')} on ${plural(contents.floors, 'floor')}`,
    ...EXTRAS.filter((name) => contents[name] > 0).map((name) =>
      plural(contents[name], NOUNS[name][0], NOUNS[name][1]),
    ),
    ...(plan.layout.bossDoor ? ['a boss'] : []),
  ].join(', ');
}

const LIMITED_BY = {
  stampRooms: 'each needs a room with no stairs, away from other stamps, that its doorways suit',
  loops: 'a loop needs free space beside two joined rooms',
  shortcuts: 'each needs two rooms side by side that are a long walk apart',
  keys: 'each needs a doorway of the chain and a value of the color tag to itself',
  smallKeys: 'each needs a doorway of the chain to itself',
  switches: 'each needs a doorway of the chain to itself',
  ambushes: 'each needs a room with no stairs and no lock',
  monsters: 'they keep out of the first room, and each needs a free cell',
} as const;

/** A sentence for each thing of which there is less than was asked for, and the plan's own notes. */
export function shortfallsOf(plan: Plan): string[] {
  const contents = contentsOf(plan);
  const short = EXTRAS.filter((name) => contents[name] < plan.options[name]).map((name) => {
    const noun = name === 'keys' ? name : NOUNS[name][1];
    return `Only ${contents[name]} of ${plan.options[name]} ${noun} fit: ${LIMITED_BY[name]}.`;
  });
  return [...short, ...plan.notes];
}

/** Whether it has a chest, a gate or the like that would show as a placeholder. */
export function lacksArt(project: Project, { entities }: Plan): boolean {
  const missing = missingLogicTypes(project);
  return entities.some(({ kind }) => missing.includes(kind));
}
