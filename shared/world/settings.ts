import type { Character } from '../assets/characters';
import { SIDES } from '../assets/neighbours';
import type { TagDefinition } from '../assets/tags';
import type { Size } from '../math/geometry';
import type { EntityKind } from './entity';
import type { Enum, FieldDefinition, FieldHolder } from './fields';
import type { TerrainRow } from './terrain';
import type { Variable } from './variables';

/** How the hero moves. His top speed, in tiles a second, is force / (mass × drag). */
export interface GameSettings {
  readonly force: number;
  readonly mass: number;
  readonly drag: number;
  /** The impulse of a hit. */
  readonly knockback: number;
  readonly health: number;
  readonly camera: 'follow' | 'screen';
}

export type CheckLevel = 'warning' | 'off';

/** A problem that the user has accepted. */
export interface Dismissal {
  /** The problem's code, then what it is about. */
  readonly id: string;
  readonly reason: string;
}

export interface Settings {
  readonly name: string;
  /** What the player must do, in the designer's words. The web player's title screen shows it. */
  readonly goal?: string;
  /** In pixels. */
  readonly tileSize: number;
  /** Picks among tied art, and seeds the simulation. */
  readonly seed: number;
  /** In cells. */
  readonly screen: Size;
  readonly types: readonly string[];
  readonly tags: readonly TagDefinition[];
  readonly characters: readonly Character[];
  /** Without any, the five that every project has. Read them through `terrainTable`. */
  readonly terrains?: readonly TerrainRow[];
  /** The user's own kinds, as they are stored. Read them through `kindOf`. */
  readonly kinds: readonly EntityKind[];
  readonly enums?: readonly Enum[];
  readonly variables?: readonly Variable[];
  /** The fields that every map, floor and layer has. */
  readonly fields?: Readonly<Partial<Record<FieldHolder, readonly FieldDefinition[]>>>;
  readonly game: GameSettings;
  /** By problem code, the checks that are lowered or turned off. */
  readonly checks?: Readonly<Record<string, CheckLevel>>;
  readonly dismissed?: readonly Dismissal[];
  /** Type ids for `.hha` export. A type that is not here takes the next free id. */
  readonly hhaTypeIds: Readonly<Record<string, number>>;
}

/** The tile size that starter art and the placeholder are drawn for. */
export const STARTER_TILE_SIZE = 16;

function character(name: string, types: readonly string[]): Character {
  return { name, parts: types.map((type) => ({ type, tags: {} })) };
}

export function defaultSettings(name: string): Settings {
  return {
    name,
    tileSize: STARTER_TILE_SIZE,
    seed: 1,
    screen: { width: 17, height: 9 },
    types: [
      ...['floor', 'wall', 'stairs_up', 'stairs_down', 'tile'],
      ...['shadow', 'torso', 'cape', 'head', 'slash', 'monster_body', 'monster_head'],
      ...['prop', 'crate', 'patroller', 'blade', 'ball', 'chain', 'turret', 'shot'],
      ...['key', 'door', 'pickup', 'exit'],
    ],
    tags: [
      { name: 'facing', kind: 'periodic', period: 360 },
      { name: 'state', kind: 'choice', values: ['idle', 'walk', 'attack', 'open'] },
      { name: 'theme', kind: 'choice', values: ['crypt', 'cave'] },
      { name: 'color', kind: 'choice', values: ['red', 'blue', 'green', 'gold'] },
      { name: 'variant', kind: 'choice', values: ['barrel', 'heart', 'coin', 'cape'] },
      ...SIDES.map(({ tag }): TagDefinition => ({
        name: tag,
        kind: 'choice',
        values: ['open', 'closed'],
      })),
    ],
    characters: [
      character('hero', ['shadow', 'torso', 'cape', 'head']),
      character('monster', ['shadow', 'monster_body', 'monster_head']),
    ],
    kinds: [],
    game: { force: 60, mass: 1, drag: 10, knockback: 10, health: 5, camera: 'follow' },
    hhaTypeIds: {},
  };
}
