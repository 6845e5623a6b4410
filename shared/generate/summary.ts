import { plural } from '../words';
import type { CountOption } from './options';
import type { Plan } from './plan';

type Contents = Record<Exclude<CountOption, 'seed'>, number>;

/** What a plan holds. `rooms` counts side rooms and those of loops too. */
export function contentsOf({ options, layout, entities }: Plan): Contents {
  return {
    rooms: layout.rooms.length,
    floors: options.floors,
    branches: layout.sideRooms.length,
    loops: layout.loops,
    keys: layout.locked.length,
    monsters: entities.filter(({ kind }) => kind === 'monster').length,
  };
}

/** Such as "12 rooms on 3 floors, 2 locked doors". */
export function describeContents(plan: Plan): string {
  const { rooms, floors, loops, keys, monsters } = contentsOf(plan);
  const extras = Object.entries({ loop: loops, 'locked door': keys, monster: monsters })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => plural(count, noun));
  return [`${plural(rooms, 'room')} on ${plural(floors, 'floor')}`, ...extras].join(', ');
}

const LIMITED_BY = {
  loops: 'a loop needs free space beside two joined rooms',
  keys: 'each needs a doorway of the chain and a value of the color tag to itself',
  monsters: 'they keep out of the first room, and each needs a free cell',
} as const;

/** A sentence for each thing of which there is less than was asked for. */
export function shortfallsOf(plan: Plan): string[] {
  const contents = contentsOf(plan);
  return (Object.keys(LIMITED_BY) as (keyof typeof LIMITED_BY)[])
    .filter((name) => contents[name] < plan.options[name])
    .map(
      (name) => `Only ${contents[name]} of ${plan.options[name]} ${name} fit: ${LIMITED_BY[name]}.`,
    );
}
