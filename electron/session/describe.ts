import type { Project } from '@shared/document/project';
import { recordAt } from '@shared/formats/project/layout';
import { floorLabel } from '@shared/world/floor';

function describeIn(project: Project, file: string): string | undefined {
  const { table, id = '' } = recordAt(file) ?? {};
  if (!table) return 'Project settings';
  if (table === 'floors') {
    const floor = project.table(table).get(id);
    return floor && floorLabel(floor);
  }
  if (table === 'entities') {
    const entity = project.entities.get(id);
    return entity && `Entity ${entity.name || entity.kind} on floor ${entity.z}`;
  }
  const record = project.table(table).get(id);
  return record && `${table === 'assets' ? 'Asset' : 'Stamp'} ${record.name}`;
}

/** What the files hold, in a user's words, from the first of the projects that has each. */
export function describeFiles(files: Iterable<string>, projects: readonly Project[]): string[] {
  return Array.from(
    files,
    (file) => projects.map((project) => describeIn(project, file)).find(Boolean) ?? file,
  );
}
