import { Option } from 'commander';
import { unknownName } from '@shared/tagging/names';
import { findMap, type GameWorld } from '@shared/world/source';

export interface MapOptions {
  readonly map?: string;
}

/** `--map NAME`. `help` says what the map is for. */
export function mapOption(help: string): Option {
  return new Option('--map <name>', `${help} (default: the first)`);
}

/** The world in the map that `--map` names. */
export function chosenMap<W extends GameWorld>(world: W, { map: name }: MapOptions): W {
  if (name === undefined) return world;
  const map = findMap(world, name);
  if (!map)
    throw unknownName(
      'map',
      name,
      world.maps.map((each) => each.name),
    );
  return world.inMap(map.id) as W;
}
