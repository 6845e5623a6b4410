import { groupBy, own, sameValue } from '../../collections';
import { putKind } from '../../document/holders';
import type { Transaction } from '../../document/transaction';
import { carriedValue } from '../../edit/fields';
import {
  declareClass,
  declareEnum,
  declareFields,
  kindOfClass,
  sameClass,
} from '../../importing/definitions';
import { roomKind, type ImportedFloor } from '../../importing/importedFloor';
import type { Choices } from '../../importing/importer';
import type { LeftOut } from '../../importing/leftOut';
import { FACING_DOWN } from '../../math/angle';
import type { Entity, EntityKind } from '../../world/entity';
import {
  hasFieldType,
  itemsOf,
  type FieldDefinition,
  type FieldValue,
  type FieldValues,
  type SingleValue,
} from '../../world/fields';
import {
  allKinds,
  BUILT_IN_KINDS,
  builtInKind,
  HERO_START,
  isHeroStart,
  kindOf,
  STAMP_COPY,
} from '../../world/kinds';
import type { LdtkEntity, LdtkFloor, LdtkKind, LdtkProject } from './model';

const HERO_NAMES = /^(player|hero)?[ _]?(start|spawn)?[ _]?(point)?$/i;
const PORTAL_NAMES = /^(teleport(er)?|warp)$/i;

function isHeroName(name: string): boolean {
  return HERO_NAMES.test(name) && /player|hero|start/i.test(name);
}

function linkOf({ fields }: LdtkKind): FieldDefinition | undefined {
  return fields.find(({ type, list }) => type === 'reference' && !list);
}

export function entitiesIn(floors: readonly LdtkFloor[]): LdtkEntity[] {
  return floors.flatMap(({ levels }) => levels.flatMap(({ entities }) => entities));
}

/** The built-in kind that a definition's name suggests, if playing as that loses none of its data. */
export function likelyBehaviour(
  { kinds, floors }: LdtkProject,
  index: number,
): EntityKind | undefined {
  const kind = kinds[index]!;
  const likely = isHeroName(kind.name)
    ? builtInKind(HERO_START)
    : PORTAL_NAMES.test(kind.name) && linkOf(kind)
      ? builtInKind('portal')
      : BUILT_IN_KINDS.find(({ name }) => sameClass(name, kind.name));
  if (!likely || likely.plays === 'note' || likely.plays === STAMP_COPY) return undefined;
  // With no key and no rule, a door would never open.
  const opens =
    kinds.some(({ name }) => sameClass(name, 'key')) ||
    kind.fields.some(({ name }) => name === 'needs');
  if (likely.plays === 'door' && !opens) return undefined;
  const isCrowded = (world: LdtkFloor[]): boolean =>
    entitiesIn(world).filter((each) => each.kind === index).length > 1;
  if (
    likely.plays === HERO_START &&
    [...groupBy(floors, ({ world }) => world).values()].some(isCrowded)
  )
    return undefined;
  const clashes = (given: FieldDefinition): boolean =>
    kind.fields.some(
      (field) =>
        field.name === given.name &&
        (given.type === 'choice' || !hasFieldType(given, field.default)),
    );
  return likely.fields.some(clashes) ? undefined : likely;
}

/** Declares a project's enums and kinds, and puts its rooms and entities on their floors. */
export class EntityWriter {
  private readonly kinds: string[];
  private readonly ids = new Map<string, string>();

  /** `floors` go with the content's. `assetOf` gives the id of a tile's asset. */
  constructor(
    private readonly tx: Transaction,
    private readonly content: LdtkProject,
    private readonly floors: readonly ImportedFloor[],
    private readonly assetOf: (tile: number) => string,
    chosen: Choices['kinds'],
    private readonly leftOut: LeftOut,
  ) {
    for (const each of content.enums) declareEnum(tx, each);
    this.kinds = content.kinds.map((_, index) => this.declare(index, chosen));
    content.floors.forEach((floor, at) => {
      for (const { key } of entitiesIn([floor])) this.ids.set(key, floors[at]!.idOf(key));
    });
  }

  write(): void {
    const { tx, content } = this;
    const roomFields = declareFields(tx, { kind: roomKind(tx) }, content.levelFields);
    const started = new Set<number>();
    const seen = new Set<string>();
    content.floors.forEach(({ world, levels }, at) => {
      const floor = this.floors[at]!;
      for (const { key, name, area, fields, entities } of levels) {
        floor.putRoom(
          key,
          name,
          area,
          this.carried(fields, content.levelFields, roomFields, `"${name}"`),
        );
        for (const source of entities) {
          // A level that was copied outside LDtk repeats its entities' keys.
          const unique = seen.has(source.key) ? `${source.key} ${seen.size}` : source.key;
          seen.add(unique);
          const entity = { ...this.entityOf(source, name), id: floor.idOf(unique) };
          const isStart = isHeroStart(tx.project.settings, entity);
          if (isStart && started.has(world))
            this.leftOut.add('hero starts after the first', `"${name}"`);
          else floor.putEntity(entity);
          if (isStart) started.add(world);
        }
      }
    });
    this.addStarts(started);
    for (const floor of this.floors) floor.dropStaleLinks();
  }

  /** A world with a start in each level keeps them all as data, and begins at the first. */
  private addStarts(started: Set<number>): void {
    const { content, tx } = this;
    const kind = allKinds(tx.project.settings).find(({ plays }) => plays === HERO_START)?.name;
    content.floors.forEach((floor, at) => {
      const first = entitiesIn([floor]).find((each) => isHeroName(content.kinds[each.kind]!.name));
      if (!kind || !first || started.has(floor.world)) return;
      started.add(floor.world);
      const { x, y } = first;
      this.floors[at]!.putEntity({
        id: this.floors[at]!.idOf('start'),
        kind,
        x,
        y,
        facing: FACING_DOWN,
        fields: {},
      });
    });
  }

  /** A definition stays a kind of its own, even where it plays as its built-in namesake. */
  private declare(index: number, chosen: Choices['kinds']): string {
    const { tx, content } = this;
    const { name, color, size, resizable, tile, fields } = content.kinds[index]!;
    const played = likelyBehaviour(content, index);
    const heir = kindOfClass(tx.project.settings, chosen?.get(name) ?? '');
    // The link of what is made one of the project's portals is that portal's own.
    const moved = heir?.plays === 'portal' ? linkOf(content.kinds[index]!) : undefined;
    const isArea = resizable || (played ? played.size : size.width !== 1 || size.height !== 1);
    const kind: EntityKind = {
      name,
      ...(played && { plays: played.plays }),
      ...(tile === undefined
        ? played?.look && { look: played.look }
        : { asset: this.assetOf(tile) }),
      ...(color && { color }),
      ...(isArea && played?.plays !== HERO_START && { size }),
      fields: fields.filter((field) => field !== moved),
    };
    const isKnown =
      builtInKind(name) ?? tx.project.settings.kinds.some((each) => sameClass(each.name, name));
    if (isKnown || chosen?.has(name)) return declareClass(tx, kind, chosen);
    putKind(tx, name, kind);
    return name;
  }

  private entityOf(source: LdtkEntity, level: string): Omit<Entity, 'id' | 'z'> {
    const defined = this.content.kinds[source.kind]!;
    const kind = kindOf(this.tx.project.settings, this.kinds[source.kind]!)!;
    const { x, y, size, tile, drawnSize } = source;
    const link = kind.plays === 'portal' ? linkOf(defined) : undefined;
    const values = Object.entries(source.fields).filter(
      ([name]) => name !== link?.name || kind.fields.some((field) => field.name === name),
    );
    const owner = `${defined.name} in "${level}"`;
    const fields = this.carried(Object.fromEntries(values), defined.fields, kind.fields, owner);
    const to =
      link && this.resolved(link, (own(source.fields, link.name) ?? null) as SingleValue, owner);
    const asset = tile === undefined ? undefined : this.assetOf(tile);
    const isSized =
      (kind.size ?? defined.resizable) && kind.plays !== HERO_START && !sameValue(size, kind.size);
    return {
      kind: kind.name,
      ...{ x, y, facing: FACING_DOWN },
      ...(isSized && { size }),
      ...(asset !== undefined && asset !== kind.asset && { asset }),
      ...(drawnSize && { picture: { size: drawnSize } }),
      fields: link ? { to: to ?? null, ...fields } : fields,
    };
  }

  /** Values in the shape of the fields that the project has under their names. */
  private carried(
    values: FieldValues,
    defined: readonly FieldDefinition[],
    held: readonly FieldDefinition[],
    owner: string,
  ): FieldValues {
    const entries = Object.entries(values).flatMap(([name, given]): [string, FieldValue][] => {
      const [from, to] = [defined, held].map((fields) =>
        fields.find((field) => field.name === name),
      );
      const items = itemsOf(from!, given).map((item) => this.resolved(from!, item, owner));
      const resolved = from!.list ? items : items[0]!;
      const value = carriedValue(this.tx.project.settings, { from: from!, to }, resolved);
      if (!sameValue(value, resolved))
        this.leftOut.add("values that do not fit their kind's field", `"${name}" of ${owner}`);
      return value === undefined ? [] : [[name, value]];
    });
    return Object.fromEntries(entries);
  }

  private resolved({ name, type }: FieldDefinition, item: SingleValue, owner: string): SingleValue {
    if (type === 'asset' && typeof item === 'number') return this.assetOf(item);
    if (type !== 'reference' || typeof item !== 'string') return item;
    if (!this.ids.has(item))
      this.leftOut.add('references to entities that are not in this file', `"${name}" of ${owner}`);
    return this.ids.get(item) ?? null;
  }
}
