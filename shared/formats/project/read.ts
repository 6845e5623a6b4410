import { compareText, renamedApart } from '../../collections';
import { TABLES, type Table } from '../../document/patch';
import { Project } from '../../document/project';
import { InputError, messageOf } from '../../errors';
import { LIMITS } from '../../limits';
import { CellBudget } from './budget';
import { recordAt, recordFile, SETTINGS_FILE, type DamagedFile } from './layout';
import type { ByteStream } from './lines';
import { readGrids, readOutline, type FloorHeader } from './readFloor';
import { readRecord, readSettings, readVersion } from './records';
import type { Files } from './version';

/** Where a project's files come from: a folder, a backup or memory. */
export interface FileSource {
  readonly files: readonly string[];
  read(file: string): Uint8Array;
  stream(file: string): ByteStream;
}

export interface ReadProject {
  readonly project: Project;
  readonly damaged: DamagedFile[];
  /** The files of floors that had to take another number, each with a note for the user. */
  readonly renumbered?: ReadonlyMap<string, string>;
  /** The format version that the files are in. */
  readonly version: number;
}

/** An earlier reading of the same folder. It stands in for files that are unchanged or now damaged. */
export interface EarlierReading {
  readonly project: Project;
  unchanged(file: string): boolean;
}

export function memorySource(files: Files): FileSource {
  const read = (file: string): Uint8Array => files.get(file)!;
  return { files: [...files.keys()], read, stream: (file) => () => [read(file)] };
}

function damageOf(file: string, error: unknown, header?: FloorHeader): DamagedFile {
  const { reason, line } = error instanceof InputError ? error : new InputError(messageOf(error));
  return {
    file,
    line,
    reason,
    message: new InputError(reason, file, line).message,
    floor: header?.z,
    floorName: header?.name,
    map: header?.map,
  };
}

class ProjectReader {
  readonly damaged: DamagedFile[] = [];
  readonly renumbered = new Map<string, string>();
  private readonly budget = new CellBudget();
  private readonly headers = new Map<string, FloorHeader>();

  constructor(
    readonly project: Project,
    private readonly source: FileSource,
  ) {}

  read(file: string, table: Table, id: string): void {
    try {
      if (recordFile(table, id) !== file) throw new InputError('needs a lower-case extension');
      if (table === 'floors') this.readFloor(file, id);
      else this.project.writeRecord(table, id, readRecord(table, id, this.source.read(file)));
    } catch (error) {
      this.damaged.push(damageOf(file, error, this.headers.get(file)));
    }
  }

  remove(table: Table, id: string): void {
    if (table === 'floors') this.project.writeGrids(id, new Map());
    this.project.writeRecord(table, id, undefined);
  }

  /** Two branches may each have added a floor with one number. The later id goes to the top. */
  settleFloorNumbers(): void {
    const { project } = this;
    for (const map of project.maps) {
      const world = project.inMap(map.id);
      const floors = world.floors.toSorted((a, b) => a.z - b.z || compareText(a.id, b.id));
      const taken = new Set([
        ...floors.map(({ z }) => z),
        ...world.unreadFloors.map(({ floor }) => floor!),
      ]);
      floors.forEach((floor, index) => {
        if (floor.z !== floors[index - 1]?.z) return;
        let z = Math.min(Math.max(...taken) + 1, LIMITS.floor);
        while (taken.has(z)) z--;
        taken.add(z);
        project.writeRecord('floors', floor.id, { ...floor, z });
        const file = recordFile('floors', floor.id);
        const which = floor.name ? `"${floor.name}"` : file;
        this.renumbered.set(
          file,
          `The map "${map.name}" had two floors numbered ${floor.z}, so ${which} is now floor ${z}. Saving keeps that.`,
        );
      });
    }
  }

  settleEntities(): void {
    for (const entity of [...this.project.entities.values()])
      this.project.writeRecord('entities', entity.id, this.project.settled(entity));
  }

  /** Two branches may each have added an asset, or a map, with one name. The later id takes a suffix. */
  settleNames<T extends 'assets' | 'maps'>(table: T): void {
    for (const record of renamedApart(this.project.table(table).values()))
      this.project.writeRecord(table, record.id, record);
  }

  private readFloor(file: string, id: string): void {
    const stream = this.source.stream(file);
    const outline = readOutline(id, stream, this.budget, (header) =>
      this.headers.set(file, header),
    );
    const grids = readGrids(outline, stream, this.project);
    this.project.writeRecord('floors', id, outline.floor);
    this.project.writeGrids(id, grids);
  }
}

/** Only a fault in `undercroft.json` is thrown. Any other file that fails is listed as damaged. */
export function readProject(source: FileSource, earlier?: EarlierReading): ReadProject {
  const version = readVersion(source.read(SETTINGS_FILE));
  const settings = earlier?.unchanged(SETTINGS_FILE)
    ? earlier.project.settings
    : readSettings(source.read(SETTINGS_FILE));
  const reader = new ProjectReader(earlier?.project.clone() ?? new Project(settings), source);
  reader.project.writeSettings(settings);
  const present = new Set(source.files);
  for (const table of TABLES) {
    for (const id of [...reader.project.table(table).keys()])
      if (!present.has(recordFile(table, id))) reader.remove(table, id);
  }
  for (const file of [...source.files].sort(compareText)) {
    const record = recordAt(file);
    if (record && !earlier?.unchanged(file)) reader.read(file, record.table, record.id);
  }
  reader.project.writeUnread(reader.damaged);
  reader.settleFloorNumbers();
  reader.settleEntities();
  reader.settleNames('assets');
  reader.settleNames('maps');
  const { project, damaged, renumbered } = reader;
  return { project, damaged, renumbered, version };
}
