import { getOrCreate } from '../../collections';
import type { ImportHost } from '../../importing/importer';
import { Node } from '../../importing/node';
import { Catalog, type GidResolver } from './catalog';
import { readReferred } from './document';

/** An object with its template's values under its own. */
export interface Resolved {
  readonly node: Node;
  /** The template's object, if there is one, and then the instance. */
  readonly layers: readonly Node[];
  /** The tilesets that its `gid` counts in, if those are the template's. */
  readonly resolve?: GidResolver;
}

const SHAPES = ['polyline', 'polygon', 'ellipse', 'capsule', 'point', 'text'];

export class Templates {
  private readonly opened = new Map<string, { node: Node; resolve: GidResolver }>();

  constructor(
    private readonly host: ImportHost,
    private readonly catalog: Catalog,
  ) {}

  resolve(own: Node): Resolved {
    if (!own.has('template')) return { node: own, layers: [own] };
    const file = this.host.locate(own.text('template'), own.file);
    const template = getOrCreate(this.opened, file, () => {
      const root = readReferred(this.host, file, 'template');
      const tileset = root.child('tileset');
      return {
        node: root.child('object') ?? root.fail('holds no object'),
        resolve: this.catalog.resolver(tileset ? [tileset] : []),
      };
    });
    // An instance's shape takes the place of the template's, of whatever sort that is.
    const replaced = SHAPES.some((key) => own.has(key)) ? SHAPES : [];
    const base = Object.entries(template.node.raw).filter(([key]) => !replaced.includes(key));
    return {
      node: new Node({ ...Object.fromEntries(base), ...own.raw }, own.file),
      layers: [template.node, own],
      resolve: own.has('gid') ? undefined : template.resolve,
    };
  }
}
