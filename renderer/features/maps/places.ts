import { compareText } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { floorLabel, type Floor } from '@shared/world/floor';
import { behaviourOf } from '@shared/world/kinds';
import { mapIdOf } from '@shared/world/map';
import { Layers, Map as MapIcon, MapPin, SquareDashed } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { zoomToFit } from '../../editor/map/camera';
import { selectEntities } from '../../editor/map/selection';
import { goTo, showFloor } from '../../editor/map/state';
import type { Findable } from '../feature';
import { showPainter } from '../overview/hooks';

const ICONS = { map: MapIcon, floor: Layers, room: SquareDashed, entity: MapPin };

/** Somewhere that the command palette can go to. */
interface Destination {
  readonly type: 'map' | 'floor' | 'room' | 'entity';
  /** Of the map, floor or entity. */
  readonly id: string;
  readonly name: string;
  /** What it is and where it lies, such as `monster · crypt · Floor 1`. */
  readonly detail: string;
}

/** Maps, then floors, rooms and named entities. */
function destinationsOf(project: Project): Destination[] {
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

export function findablePlaces(editor: Editor): Findable[] {
  return destinationsOf(editor.world).map((place) => ({
    ...place,
    id: `${place.type} ${place.id}`,
    icon: ICONS[place.type],
    choose: () => visit(editor, place),
  }));
}

/** Brings the painter to a destination, and selects it if it is an entity. */
export function visit(editor: Editor, { type, id }: Pick<Destination, 'type' | 'id'>): void {
  showPainter(editor);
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
