import { getOrCreate } from '../../collections';
import { InputError } from '../../errors';
import type { TerrainSource } from '../../importing/importer';
import type { Node } from '../../importing/node';
import { likelyTerrain } from '../../importing/sources';
import { LIMITS } from '../../limits';
import { plural } from '../../words';
import { BASE_TERRAINS, Terrain } from '../../world/terrain';
import { colorOf, FARTHEST, nameOf, valuesOf } from './document';

const WALL = BASE_TERRAINS[Terrain.Wall]!.name;
const MOST_SOURCES = 1024;
/** Leaves room in the project's table. Further values can still be given a terrain. */
const MOST_PROPOSED = 48;
/** Values that a collision layer often has, though they stop nobody who is seen from above. */
const PASSABLE = /ladder|floor|platform|one_?way|stair|door|grass|bridge|empty|spike/i;

/** Numbers the IntGrid values that are in use, each of which can give a terrain. */
export class IntGridValues {
  readonly sources: TerrainSource[] = [];
  private readonly indices = new Map<Node, Map<number, number>>();

  /** `layer` is the definition. */
  indexOf(layer: Node, value: number): number {
    return getOrCreate(
      getOrCreate(this.indices, layer, () => new Map<number, number>()),
      value,
      () => {
        if (this.sources.length >= MOST_SOURCES)
          throw new InputError(`more than ${MOST_SOURCES} IntGrid values are in use`);
        return this.sources.push(this.sourceOf(layer, value)) - 1;
      },
    );
  }

  private sourceOf(layer: Node, value: number): TerrainSource {
    const layerName = nameOf(layer, 'IntGrid');
    const definition = layer
      .list('intGridValues')
      .find((each, index) => each.number('value', index + 1) === value);
    const name = definition ? nameOf(definition, '') : '';
    // A new LDtk project has a layer of this name, which most people paint their walls on.
    const isWalls =
      likelyTerrain(layerName) === WALL || (/^IntGrid/.test(layerName) && value === 1 && !name);
    const own = {
      name: name || `${layerName}_${value}`,
      color: colorOf(definition?.get('color')) ?? '#808080',
      ...(isWalls && !PASSABLE.test(name) && { blocksWalking: true }),
    };
    const likely = name ? likelyTerrain(name) : isWalls ? WALL : likelyTerrain(layerName);
    return {
      key: `${layerName}:${value}`,
      label: `${layerName}: ${name || value}`,
      names: name ? [layerName, `${layerName}:${name}`, name] : [layerName],
      proposed: likely ?? (this.sources.length < MOST_PROPOSED ? own.name : undefined),
      own,
    };
  }
}

/** The values of an IntGrid layer's instance, by the pixel of the layer. 0 is none. */
export function intGridReader(instance: Node): (x: number, y: number) => number {
  const size = instance.whole('__gridSize', 1, LIMITS.imageSide);
  const [width, height] = ['__cWid', '__cHei'].map((key) => instance.whole(key, 0, FARTHEST)) as [
    number,
    number,
  ];
  const values = valuesOf(instance, 'intGridCsv');
  if (values.length !== width * height)
    instance.fail(
      `"intGridCsv" has ${plural(values.length, 'value')}, and should have ${width}×${height}`,
    );
  if (!values.every((value) => Number.isInteger(value) && (value as number) >= 0))
    instance.fail('"intGridCsv" should hold whole numbers from 0 up');
  return (x, y) => {
    const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
    return column >= 0 && column < width
      ? ((values[row * width + column] as number | undefined) ?? 0)
      : 0;
  };
}
