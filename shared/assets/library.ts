import { compareText, getOrCreate, groupBy } from '../collections';
import { hashCell } from '../math/random';
import { fold } from '../words';
import { assetKind, type Asset, type AssetKind, type MediaKind } from './asset';
import { scoreOf, termScore, termsOf, type Query } from './query';
import type { TagDefinition } from './tags';
import { TagTree } from './tagTree';
import { tileOfId } from './tileset';

export interface Match<A extends Asset = Asset> {
  readonly asset: A;
  readonly score: number;
}

function byName(a: Asset, b: Asset): number {
  return compareText(a.name, b.name) || compareText(a.id, b.id);
}

/**
 * The matcher, over a fixed set of assets. A project makes a new one when its assets or tags change.
 * It covers one kind: sprites, unless it came from `media`.
 */
export class Library<A extends Asset = Asset> {
  /** Of every kind, by name. */
  readonly all: readonly A[];
  /** Those of its own kind, by name. */
  readonly assets: readonly A[];
  private readonly tags: ReadonlyMap<string, TagDefinition>;
  private readonly byId: Map<string, A>;
  private readonly byType = new Map<string, readonly A[]>();
  private readonly trees = new Map<string, TagTree<A>>();
  private readonly others = new Map<MediaKind, Library<A>>();

  constructor(
    assets: Iterable<A>,
    tags: readonly TagDefinition[],
    readonly kind: AssetKind = 'sprite',
  ) {
    this.all = [...assets].sort(byName);
    this.assets = this.all.filter((asset) => assetKind(asset) === kind);
    this.tags = new Map(tags.map((tag) => [tag.name, tag]));
    this.byId = new Map(this.assets.map((asset) => [asset.id, asset]));
    for (const [type, all] of groupBy(this.assets, (asset) => asset.type)) {
      const drawn = all.filter((asset) => !asset.starter);
      this.byType.set(type, drawn.length > 0 && kind === 'sprite' ? drawn : all);
    }
  }

  /**
   * The matcher over another kind. Its starter assets stand aside only for one that scores as well,
   * so that a new splash does not replace the steps on stone.
   */
  media(kind: MediaKind): Library<A> {
    return getOrCreate(
      this.others,
      kind,
      () => new Library(this.all, [...this.tags.values()], kind),
    );
  }

  /** As `find`, among all kinds. */
  findAny(nameOrId: string): A | undefined {
    const name = fold(nameOrId);
    const hasId = this.get(nameOrId) ?? this.all.find(({ id }) => id === nameOrId);
    return hasId ?? this.all.find((asset) => fold(asset.name) === name);
  }

  /** Also finds a tileset's tile that has no record, and so is not among `assets`. */
  get(id: string): A | undefined {
    const known = this.byId.get(id);
    if (known) return known;
    const tile = tileOfId(id, (owner) => this.byId.get(owner)) as A | undefined;
    if (tile) this.byId.set(id, tile);
    return tile;
  }

  /** By id, or by name in any letter case. */
  find(nameOrId: string): A | undefined {
    const name = fold(nameOrId);
    return this.get(nameOrId) ?? this.assets.find((asset) => fold(asset.name) === name);
  }

  tag(name: string): TagDefinition | undefined {
    return this.tags.get(name);
  }

  /** The assets that a query for the type can return, by name. */
  ofType(type: string): readonly A[] {
    return this.byType.get(type) ?? [];
  }

  first(type: string): A | undefined {
    return this.ofType(type)[0];
  }

  random(type: string, seed: number): A | undefined {
    const assets = this.ofType(type);
    return assets[hashCell(seed, 0, 0) % assets.length];
  }

  /** The asset with the lowest score; a tie goes by name. */
  match(query: Query): A | undefined {
    return this.ties(query)[0];
  }

  /** Every asset that shares the lowest score, by name. */
  ties(query: Query): readonly A[] {
    const terms = termsOf(query, this.tags);
    const tags = terms.map((term) => term.tag);
    const shape = [query.type, ...tags.map((tag) => tag.name)].join('\0');
    const tree = getOrCreate(this.trees, shape, () => new TagTree(this.ofType(query.type), tags));
    const groups = tree.nearest(terms);
    const best = groups.length === 1 ? groups[0]! : groups.flat().sort(byName);
    if (this.kind === 'sprite' || best.every(({ starter }) => starter)) return best;
    return best.filter(({ starter }) => !starter);
  }

  /** All of the type's assets, best first. */
  rank(query: Query): Match<A>[] {
    const terms = termsOf(query, this.tags);
    return this.ofType(query.type)
      .map((asset) => ({ asset, score: scoreOf(terms, asset) }))
      .sort((a, b) => a.score - b.score || Number(!!a.asset.starter) - Number(!!b.asset.starter));
  }

  /** Each wanted tag's share of an asset's score. */
  explain(query: Query, asset: Asset): { tag: string; score: number }[] {
    const terms = termsOf(query, this.tags);
    return terms.map((term) => ({ tag: term.tag.name, score: termScore(term, asset) }));
  }
}
