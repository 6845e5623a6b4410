import { compareText } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { fold } from '@shared/words';
import { floorLabel, type Floor } from '@shared/world/floor';
import { behaviourOf } from '@shared/world/kinds';
import { mapIdOf } from '@shared/world/map';
import type { Editor } from '../../editor/editor';
import { zoomToFit } from '../../editor/map/camera';
import { selectEntities } from '../../editor/map/selection';
import { goTo, showFloor } from '../../editor/map/state';
import { showMode } from '../../editor/view';
import { closeOverview } from '../overview/hooks';

/** Somewhere that Go To can reach. */
export interface Destination {
  readonly type: 'map' | 'floor' | 'room' | 'entity';
  /** Of the map, floor or entity. */
  readonly id: string;
  readonly name: string;
  /** What it is and where it lies, such as `monster · crypt · Floor 1`. */
  readonly detail: string;
}

/** Maps, then floors, rooms and named entities. */
export function destinationsOf(project: Project): Destination[] {
  const where = (floor: Floor): string => project.inMap(mapIdOf(floor)).map.name;
  const entities = [...project.entities.values()].flatMap((entity): Destination[] => {
    const floor = project.table('floors').get(entity.floor ?? '');
    const type = behaviourOf(project.settings, entity) === 'room' ? 'room' : 'entity';
    const name = entity.name || (type === 'room' && entity.kind);
    if (!floor || !name) return [];
    return [
      {
        type,
        id: entity.id,
        name,
        detail: `${entity.kind} · ${where(floor)} · ${floorLabel(floor)}`,
      },
    ];
  });
  return [
    ...project.maps.map(({ id, name }): Destination => ({ type: 'map', id, name, detail: 'map' })),
    ...project.allFloors.map((floor): Destination => ({
      type: 'floor',
      id: floor.id,
      name: floorLabel(floor),
      detail: floor.name ? `${where(floor)} · Floor ${floor.z}` : where(floor),
    })),
    ...entities.sort((a, b) => compareText(b.type, a.type) || compareText(a.name, b.name)),
  ];
}

/** Every typed word must appear. A whole name comes first, then one that begins so, then one that has the words. */
export function searchDestinations(all: readonly Destination[], search: string): Destination[] {
  const typed = fold(search.trim());
  const words = typed.split(/\s+/);
  const rank = (name: string): number =>
    name === typed
      ? 0
      : name.startsWith(typed)
        ? 1
        : words.every((word) => name.includes(word))
          ? 2
          : 3;
  // Where the words name its place too, "crypt" is nearer to Crypt than to Crypt copy.
  const untyped = ({ name, detail }: Destination): number =>
    rank(fold(name)) === 3 ? `${name}${detail}`.length : 0;
  return all
    .filter(({ name, detail }) => words.every((word) => fold(`${name} ${detail}`).includes(word)))
    .sort((a, b) => rank(fold(a.name)) - rank(fold(b.name)) || untyped(a) - untyped(b));
}

/** Brings the painter to a destination, and selects it if it is an entity. */
export function visit(editor: Editor, { type, id }: Pick<Destination, 'type' | 'id'>): void {
  closeOverview(editor);
  showMode(editor, 'map');
  if (type === 'map') return editor.showMap(id);
  const floor = editor.world.table('floors').get(id);
  const entity = editor.world.entities.get(id);
  if (floor) {
    editor.showMap(mapIdOf(floor));
    showFloor(editor, floor.z);
    zoomToFit(editor);
  } else if (entity) {
    goTo(editor, entity);
    selectEntities(editor, [id]);
  }
}
