import { compareText, getOrCreate, renamedApart, sameValue } from '../collections';
import { applyDelta } from '../document/delta';
import type { Records, Table } from '../document/patch';
import type { Project } from '../document/project';
import { transact, type Transaction } from '../document/transaction';
import { changedFiles, deltaBetween } from '../formats/project/diff';
import { recordAt, recordFile, SETTINGS_FILE } from '../formats/project/layout';
import { storedEntity } from '../formats/project/records';
import { plural } from '../words';
import { forEachCell, gridBounds, sameCells, type Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import { planesOf, type Floor } from '../world/floor';
import type { Settings } from '../world/settings';
import { mergeCells } from './cells';
import type { Conflict, Picks, Side } from './conflict';
import { describeFile, describeValue } from './describe';
import { mergeRecord } from './forms';
import { mergeValues, UNKNOWN, type Decide } from './values';

export interface ProjectVersions {
  /** What both began from. */
  readonly base: Project;
  readonly mine: Project;
  readonly theirs: Project;
  /** The files for which `base` does not hold the true base. */
  readonly unknown?: ReadonlySet<string>;
}

export interface Merged {
  readonly project: Project;
  readonly conflicts: readonly Conflict[];
  /** What had to give way so that both sides fit. */
  readonly notes: readonly string[];
}

/** A copy of `project` whose palette begins as `like`'s does. Equal chunks are shared. */
function inPaletteOf(like: Project, project: Project): Project {
  const copy = like.clone();
  transact(copy, (tx) => applyDelta(tx, deltaBetween(like, project)));
  return copy;
}

function sameGrid(a: Grid, b: Grid): boolean {
  return a.size === b.size && [...a].every(([key, cells]) => sameCells(cells, b.get(key)));
}

class Merger {
  readonly conflicts = new Map<string, Conflict>();
  readonly notes: string[] = [];
  /** Floors that one side deleted, and that stay because the other changed them. */
  private readonly restored = new Set<string | undefined>();

  constructor(
    private readonly tx: Transaction,
    private readonly versions: ProjectVersions,
    private readonly picks: Picks,
  ) {}

  run(): void {
    const { tx } = this;
    const { base, mine, theirs, unknown } = this.versions;
    const files = [...changedFiles(mine, theirs)].sort(compareText);
    if (files.includes(SETTINGS_FILE)) {
      const before = unknown?.has(SETTINGS_FILE) ? UNKNOWN : base.settings;
      const sides = { base: before, mine: mine.settings, theirs: theirs.settings };
      tx.setSettings(mergeValues(sides, [], this.decider(SETTINGS_FILE)) as Settings);
    }
    const records = files.flatMap((file) => recordAt(file) ?? []);
    for (const table of ['floors', 'maps', 'assets', 'stamps', 'entities'] as const) {
      for (const { id } of records.filter((record) => record.table === table)) {
        if (table === 'floors') this.mergeFloor(id);
        else if (table === 'entities') this.mergeEntity(id);
        else tx.setRecord(table, id, this.merged(table, id, this.sidesOf(table, id)));
      }
    }
    this.settle();
  }

  private takesTheirs(
    file: string,
    place: string,
    conflict: Omit<Conflict, 'key' | 'subject'>,
  ): boolean {
    const { base, mine, theirs } = this.versions;
    const subject = [describeFile(file, [mine, theirs, base]), place].filter(Boolean).join(': ');
    const key = `${file} ${place}`;
    getOrCreate(this.conflicts, key, () => ({ key, subject, ...conflict }));
    return this.picks.get(key) === 'theirs';
  }

  private decider(file: string): Decide {
    const { table, id } = recordAt(file) ?? {};
    const shown = table === 'floors' ? { floor: id } : table === 'entities' ? { entity: id } : {};
    return (path, mine, theirs) => {
      const values = { mine: describeValue(mine, theirs), theirs: describeValue(theirs, mine) };
      return this.takesTheirs(file, path.join(' › '), { ...values, ...shown }) ? theirs : mine;
    };
  }

  private sidesOf<T extends Table>(
    table: T,
    id: string,
  ): Record<Side | 'base', Records[T] | undefined> {
    const { base, mine, theirs } = this.versions;
    const [before, left, right] = [base, mine, theirs].map((side) => side.table(table).get(id));
    return { base: before, mine: left, theirs: right };
  }

  private merged<T extends Table>(
    table: T,
    id: string,
    sides: Record<Side | 'base', Records[T] | undefined>,
  ): Records[T] | undefined {
    const file = recordFile(table, id);
    const base = this.versions.unknown?.has(file) ? UNKNOWN : sides.base;
    return mergeRecord(table, { ...sides, base }, this.decider(file));
  }

  /** A floor or a layer whose content changed is marked, so that deleting it is a conflict. */
  private withMarks(side: Project, id: string): Floor | undefined {
    const { base, unknown } = this.versions;
    const floor = side.table('floors').get(id);
    if (!floor || !base.table('floors').has(id) || unknown?.has(recordFile('floors', id)))
      return floor;
    const isPainted = (plane: string): boolean =>
      !sameGrid(base.floorGrid(id, plane), side.floorGrid(id, plane));
    const isEdited = (entity: Entity): boolean => {
      const before = base.entities.get(entity.id);
      return (
        entity.floor === id && !sameValue(before && storedEntity(before), storedEntity(entity))
      );
    };
    const changed = planesOf(floor).some(isPainted) || [...side.entities.values()].some(isEdited);
    const layers = floor.layers.map((layer) =>
      isPainted(layer.id) ? { ...layer, changed: true } : layer,
    );
    return { ...floor, layers, ...(changed && { changed }) };
  }

  private mergeFloor(id: string): void {
    const { tx } = this;
    const { base, mine, theirs, unknown } = this.versions;
    const sides = this.sidesOf('floors', id);
    const marked = this.merged('floors', id, {
      ...sides,
      mine: this.withMarks(mine, id),
      theirs: this.withMarks(theirs, id),
    });
    const unmarked = <T extends object>(record: T): T => ({ ...record, changed: undefined });
    const floor = marked && { ...unmarked(marked), layers: marked.layers.map(unmarked) };
    const planes = floor ? planesOf(floor) : [];
    for (const plane of sides.mine ? planesOf(sides.mine) : []) {
      if (planes.includes(plane)) continue;
      for (const key of mine.floorGrid(id, plane).keys())
        tx.setFloorChunk(id, plane, key, undefined);
    }
    tx.setRecord('floors', id, floor);
    if (floor && sides.base && !(sides.mine && sides.theirs)) this.restored.add(id);

    const file = recordFile('floors', id);
    const has = (side: Floor | undefined, plane: string): boolean =>
      side !== undefined && planesOf(side).includes(plane);
    const versions = planes
      .filter((plane) => has(sides.theirs, plane))
      .map((plane) => ({
        plane,
        // Where I have no such plane, theirs comes in whole.
        base: !has(sides.mine, plane)
          ? new Map()
          : unknown?.has(file)
            ? undefined
            : base.floorGrid(id, plane),
        mine: mine.floorGrid(id, plane),
        theirs: theirs.floorGrid(id, plane),
      }));
    mergeCells(tx, id, versions, (cells) => {
      const { x, y } = gridBounds(cells)!;
      let count = 0;
      forEachCell(cells, () => count++);
      return this.takesTheirs(file, `${plural(count, 'cell')} at ${x}, ${y}`, {
        mine: '',
        theirs: '',
        floor: id,
        cells,
      });
    });
  }

  /** Entities stay with a floor that was restored, and go with one that is gone. */
  private mergeEntity(id: string): void {
    const { base, mine, theirs } = this.versions;
    const sides = this.sidesOf('entities', id);
    const floors = this.tx.project.table('floors');
    const isOnLostFloor = ({ floor = '' }: Entity): boolean =>
      base.table('floors').has(floor) && !floors.has(floor);
    const home = sides.base?.floor ?? '';
    const wentWithFloor = (side: Project): boolean =>
      this.restored.has(home) && !side.table('floors').has(home);
    if (wentWithFloor(mine)) sides.mine ??= sides.base;
    if (wentWithFloor(theirs)) sides.theirs ??= sides.base;
    const isLost = [sides.mine, sides.theirs].every((side) => !side || isOnLostFloor(side));
    const entity = isLost ? undefined : this.merged('entities', id, sides);
    this.tx.setRecord('entities', id, entity && !isOnLostFloor(entity) ? entity : undefined);
  }

  /** Each side may have taken the same name, or the same floor number. */
  private settle(): void {
    const { tx } = this;
    const { project } = tx;
    for (const { id } of project.maps) {
      const { base, mine, theirs } = this.sidesOf('maps', id);
      if (!project.table('maps').has(id) && base) tx.setRecord('maps', id, mine ?? theirs ?? base);
    }
    for (const table of ['assets', 'maps'] as const)
      for (const record of renamedApart<Records[typeof table]>(project.table(table).values()))
        tx.setRecord(table, record.id, record);
    for (const { id } of project.maps) {
      const floors = project
        .inMap(id)
        .floors.toSorted((a, b) => a.z - b.z || compareText(a.id, b.id));
      let top = floors.at(-1)?.z ?? 0;
      floors.forEach((floor, index) => {
        if (floor.z !== floors[index - 1]?.z) return;
        tx.setRecord('floors', floor.id, { ...floor, z: ++top });
        this.notes.push(
          `Both sides have a floor ${floor.z} of their own. One is now floor ${top}.`,
        );
      });
    }
  }
}

/** Both sides' changes together. Only the same cell or field, changed two ways, is a conflict. */
export function mergeProjects(versions: ProjectVersions, picks: Picks = new Map()): Merged {
  const { mine } = versions;
  const theirs = inPaletteOf(mine, versions.theirs);
  const base = inPaletteOf(theirs, versions.base);
  const project = mine.clone();
  for (const entry of base.palette.entries) project.palette.intern(entry);
  return transact(project, (tx) => {
    const merger = new Merger(tx, { ...versions, base, theirs }, picks);
    merger.run();
    return { project, conflicts: [...merger.conflicts.values()], notes: merger.notes };
  });
}

export function pickingAll(conflicts: readonly Conflict[], side: Side): Picks {
  return new Map(conflicts.map(({ key }) => [key, side]));
}
