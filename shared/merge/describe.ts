import { isRecord } from '../collections';
import type { Project } from '../document/project';
import { inlineJson } from '../formats/project/json';
import { recordAt } from '../formats/project/layout';
import { floorLabel, type Floor } from '../world/floor';
import { mapIdOf } from '../world/map';

const NOUNS = { assets: 'Asset', maps: 'Map', stamps: 'Stamp' };
const LONGEST_VALUE = 120;

function describeFloor(project: Project, floor: Floor): string {
  const { name } = project.inMap(mapIdOf(floor)).map;
  return project.maps.length > 1 ? `${floorLabel(floor)} of ${name}` : floorLabel(floor);
}

function describeIn(project: Project, file: string): string | undefined {
  const { table, id = '' } = recordAt(file) ?? {};
  if (!table) return 'Project settings';
  if (table === 'floors') {
    const floor = project.table(table).get(id);
    return floor && describeFloor(project, floor);
  }
  if (table === 'entities') {
    const entity = project.entities.get(id);
    return entity && `Entity ${entity.name || entity.kind} on floor ${entity.z}`;
  }
  const record = project.table(table).get(id);
  return record && `${NOUNS[table]} ${record.name}`;
}

/** What a file holds, in a user's words, from the first of the projects that has it. */
export function describeFile(file: string, projects: readonly Project[]): string {
  return projects.map((project) => describeIn(project, file)).find(Boolean) ?? file;
}

/** One side of a conflict. Where the other side deleted it, its value matters less than that it stays. */
export function describeValue(value: unknown, other: unknown): string {
  if (value === undefined) return 'Deleted';
  if (other === undefined && isRecord(value)) return 'Kept, with changes';
  const text = typeof value === 'string' ? value.replaceAll('\n', ', ') : inlineJson(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
