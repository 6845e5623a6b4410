import { freeRoomName, isRoom, withArea } from '@shared/edit/areas';
import { withEffectChosen } from '@shared/edit/effects';
import { linedUp } from '@shared/edit/entities';
import { prepareFloor } from '@shared/edit/newFloor';
import { checkCellCount } from '@shared/edit/region';
import { turnedFacing } from '@shared/edit/transform';
import { InputError } from '@shared/errors';
import { newId } from '@shared/ids';
import type { Entity } from '@shared/world/entity';
import { findHeroStart, HERO_START, isHeroStart, kindOf } from '@shared/world/kinds';
import { entitiesOf, terrainAt } from '@shared/world/source';
import { terrainTable } from '@shared/world/terrain';
import { Flag, Ghost } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { kindMark } from '../../editor/kindMark';
import { editCaption, noteText } from '../../editor/map/captions';
import { COLORS } from '../../editor/map/colors';
import { paintEntities } from '../../editor/map/entityArt';
import { entityBox } from '../../editor/map/entityMarks';
import { startMarquee } from '../../editor/map/marquee';
import type { Pen } from '../../editor/map/pen';
import { selectEntities, turnSelection } from '../../editor/map/selection';
import { painterStore } from '../../editor/map/state';
import type { Drag, Pointer, Tool } from '../../editor/map/tool';
import { grabEntity, snapped, startTurning, thingUnder } from './drags';
import { fieldButtons, snapToCells } from './options';
import { previewGrab } from './selectTool';

export function facingFor(editor: Editor, kind: string, { cell, z }: Pointer): number {
  const facing = painterStore.get(editor).entityFacing;
  return linedUp(editor.world, { kind, ...cell, z, facing }).facing;
}

/** A map has one hero start, so placing it moves the one that there is. An area starts at the pointer's cell. */
function placed(editor: Editor, kind: string, pointer: Pointer): Entity {
  const { world } = editor;
  const place = { ...snapped(editor, pointer.at, pointer), z: pointer.z };
  const hero = isHeroStart(world.settings, { kind }) && findHeroStart(world);
  if (hero) return { ...hero, kind, ...place };
  const { entityKind, entityFields } = painterStore.get(editor);
  const entity = {
    id: newId(),
    kind,
    ...place,
    facing: facingFor(editor, kind, pointer),
    fields: kind === entityKind ? entityFields : {},
  };
  const size = kindOf(world.settings, kind)?.size;
  return size ? withArea(entity, { ...pointer.cell, ...size }) : entity;
}

/** A click gives the area its kind's size. */
function startArea(editor: Editor, entity: Entity, start: Pointer): Drag {
  const { color } = kindMark(kindOf(editor.world.settings, entity.kind)!);
  return startMarquee(start, color, 'Release to place the area. Esc cancels.', (box) => {
    checkCellCount(box.width * box.height);
    editor.edit(`Place ${entity.kind}`, (tx) => {
      const area = box.width * box.height > 1 ? withArea(entity, box) : entity;
      const name = isRoom(tx.project.settings, area) && freeRoomName(tx.project);
      prepareFloor(tx, start.z);
      tx.put('entities', name ? { ...area, name } : area);
    });
    selectEntities(editor, [entity.id]);
  });
}

/** Puts the entity down at once; dragging on turns it. An area is dragged out, and a note is typed. */
function startPlacing(editor: Editor, kind: string, pointer: Pointer): Drag {
  const { world } = editor;
  const entity = placed(editor, kind, pointer);
  if (noteText(world.settings, entity) !== undefined)
    return { move: () => undefined, release: () => editCaption(editor, entity) };
  if (entity.size) return startArea(editor, entity, pointer);
  const isStart = isHeroStart(world.settings, entity);
  if (isStart && entity.locked) throw new InputError('The hero start is locked.');
  const gesture = editor.history.begin(isStart ? 'Place hero start' : `Place ${kind}`);
  for (const other of isStart ? entitiesOf(world) : [])
    if (isHeroStart(world.settings, other)) gesture.tx.remove('entities', other.id);
  prepareFloor(gesture.tx, pointer.z);
  gesture.tx.put('entities', withEffectChosen(world, entity));
  gesture.tx.flush();
  selectEntities(editor, [entity.id]);
  return startTurning(editor, gesture, [entity]);
}

function previewPlacing(editor: Editor, pen: Pen, kind: string, pointer: Pointer): void {
  const { settings } = editor.world;
  // A fixed id keeps a monster's parts from changing with every move.
  const entity = { ...placed(editor, kind, pointer), id: '' };
  pen.context.globalAlpha = 0.7;
  paintEntities(pen.context, pen.frame, editor, [entity]);
  pen.context.globalAlpha = 1;
  const ground = terrainAt(editor.world, pointer.cell.x, pointer.cell.y, pointer.z);
  const isStuck = isHeroStart(settings, entity) && terrainTable(settings).at(ground).blocksWalking;
  pen.box(entityBox(settings, entity), isStuck ? COLORS.refusal : COLORS.cursor);
}

/** What a press moves instead of placing: only an entity of the kind in hand. */
function inTheWay(editor: Editor, pointer: Pointer): Entity | undefined {
  return thingUnder(editor, pointer, painterStore.get(editor).entityKind);
}

function placingHint(editor: Editor): string {
  const { entityKind } = painterStore.get(editor);
  const kind = kindOf(editor.world.settings, entityKind);
  if (kind?.plays === 'note') return 'Click to write a note. Notes are never exported.';
  return kind?.size
    ? `Drag out the area of “${entityKind}”, or click for its usual size.`
    : `Click to place “${entityKind}”, and drag on to turn it. Drag one of that kind to move it.`;
}

/** The map's own hero start may be of a kind that plays as one. */
function heroKind({ world }: Editor): string {
  return findHeroStart(world)?.kind ?? HERO_START;
}

export const entityTool: Tool = {
  id: 'entity',
  label: 'Place Entity',
  icon: Ghost,
  shortcut: 'N',
  place: 110,
  options: [snapToCells, fieldButtons],
  hint: placingHint,
  press(editor, pointer) {
    const entity = inTheWay(editor, pointer);
    return entity
      ? grabEntity(editor, pointer, entity)
      : startPlacing(editor, painterStore.get(editor).entityKind, pointer);
  },
  preview(editor, pen, pointer) {
    const entity = inTheWay(editor, pointer);
    if (entity) previewGrab(editor, pen, entity);
    else previewPlacing(editor, pen, painterStore.get(editor).entityKind, pointer);
  },
  cursor: (editor, pointer) => (inTheWay(editor, pointer) ? 'move' : undefined),
  turn(editor, turn) {
    if (!turnSelection(editor, turn))
      painterStore.set(editor, ({ entityFacing }) => ({
        entityFacing: turnedFacing(entityFacing, turn),
      }));
    return true;
  },
};

export const heroTool: Tool = {
  id: 'hero',
  label: 'Hero Start',
  icon: Flag,
  shortcut: 'H',
  place: 100,
  options: [snapToCells],
  hint: () => 'Click where the hero starts, and drag on to turn him.',
  press: (editor, pointer) => startPlacing(editor, heroKind(editor), pointer),
  preview: (editor, pen, pointer) => previewPlacing(editor, pen, heroKind(editor), pointer),
};
