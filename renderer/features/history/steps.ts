import type { TakenStep } from '@shared/document/history';
import type { Patch } from '@shared/document/patch';
import { overlaps, unionOf } from '@shared/math/geometry';
import { floorLabel, type Floor } from '@shared/world/floor';
import { mapIdOf } from '@shared/world/map';
import type { Editor } from '../../editor/editor';
import { mapFrame, moveCamera } from '../../editor/map/camera';
import { painterStore, showFloor } from '../../editor/map/state';
import { editorStore } from '../../editor/store';
import { showMode } from '../../editor/view';
import { dismissToast, notify, useToasts } from '../../ui/toasts';
import { changedFloors, type ChangedFloor } from './changedFloors';
import { flash } from './flash';

const MOST_NAMED = 3;

/** What the status bar says of the last undo or redo, until the next edit, and the last notice of other floors. */
export const stepStore = editorStore<{ readonly said?: string; readonly told?: string }>({});

function placeName({ world }: Editor, floor: Floor): string {
  const { map } = world.inMap(mapIdOf(floor));
  return map.id === world.map.id ? floorLabel(floor) : `${floorLabel(floor)} of ${map.name}`;
}

function shownFloor(editor: Editor): string | undefined {
  return editor.world.floor(painterStore.get(editor).z)?.id;
}

function isAdded(patch: Patch, { id }: Floor): boolean {
  const swap = patch.records.floors.get(id);
  return swap !== undefined && !swap.before;
}

/** Names the floors out of sight that an edit changed. A map that it made is no surprise. */
function tellOtherFloors(editor: Editor, { label, patch }: TakenStep): void {
  const isOfNewMap = (floor: Floor): boolean =>
    isAdded(patch, floor) && mapIdOf(floor) !== editor.world.map.id;
  const changed = changedFloors(editor.world, patch)
    .map(({ floor }) => floor)
    .filter((floor) => !isOfNewMap(floor));
  // The command may yet go to the floor that it changed.
  queueMicrotask(() => {
    const others = changed.filter(({ id }) => id !== shownFloor(editor));
    if (others.length === 0) return;
    const names = others.slice(0, MOST_NAMED).map((floor) => placeName(editor, floor));
    if (others.length > MOST_NAMED) names.push(`${others.length - MOST_NAMED} more`);
    const verb = others.length < changed.length ? 'also changed' : 'changed';
    const told = `“${label}” ${verb} ${new Intl.ListFormat('en-GB').format(names)}.`;
    stepStore.set(editor, { told });
    notify(told);
  });
}

function bringIntoSight(editor: Editor, { floor, areas }: ChangedFloor): void {
  showMode(editor, 'map');
  editor.showMap(mapIdOf(floor));
  showFloor(editor, floor.z);
  const sight = mapFrame(editor).area;
  const all = unionOf(areas);
  if (!all || areas.some((area) => overlaps(area, sight))) return;
  const { x, y, width, height } =
    all.width <= sight.width && all.height <= sight.height ? all : areas[0]!;
  moveCamera(editor, { x: x + width / 2, y: y + height / 2 });
}

/** Goes to where a step happened: a floor that came back, or else the one on show if it is among them. */
function showStep(editor: Editor, { label, patch, how }: TakenStep): void {
  const stale = useToasts
    .getState()
    .toasts.find(({ message }) => message === stepStore.get(editor).told);
  if (stale) dismissToast(stale.id);
  const changed = changedFloors(editor.world, patch);
  const cameBack = ({ floor }: ChangedFloor): boolean => how === 'undo' && isAdded(patch, floor);
  const here = changed.find(({ floor }) => floor.id === shownFloor(editor));
  // A change to art or to definitions is about the whole project, whichever floors it reaches.
  const isGeneral = patch.settings !== undefined || patch.records.assets.size > 0;
  const place = isGeneral ? undefined : (changed.find(cameBack) ?? here ?? changed[0]);
  if (place) {
    bringIntoSight(editor, place);
    flash(editor, place);
  }
  const where = place && patch.records.maps.size === 0 ? ` on ${floorLabel(place.floor)}` : '';
  stepStore.set(editor, { said: `${how === 'undo' ? 'Undid' : 'Redid'} “${label}”${where}` });
}

export function followSteps(editor: Editor): void {
  editor.history.stepped.subscribe((step) => {
    if (step.how !== 'edit') return showStep(editor, step);
    stepStore.set(editor, { said: undefined });
    tellOtherFloors(editor, step);
  });
}
