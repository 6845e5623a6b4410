import { Flag, Ghost } from 'lucide-react';
import { prepareFloor } from '@shared/edit/newFloor';
import { turnedFacing } from '@shared/edit/transform';
import { newId } from '@shared/ids';
import { FACING_DOWN } from '@shared/math/angle';
import type { Entity } from '@shared/world/entity';
import { findHeroStart, HERO_START } from '@shared/world/kinds';
import { entitiesOf, terrainAt } from '@shared/world/source';
import { blocks, Terrain } from '@shared/world/terrain';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { paintEntities } from '../../editor/map/entityArt';
import { entityBox } from '../../editor/map/entityMarks';
import type { Pen } from '../../editor/map/pen';
import { selectEntities, turnSelection } from '../../editor/map/selection';
import { painterStore } from '../../editor/map/state';
import type { Drag, Pointer, Tool } from '../../editor/map/tool';
import { entityUnder, grabEntity, snapped, startTurning } from './drags';
import { fieldButtons, snapToCells } from './options';
import { previewGrab } from './selectTool';

/** A door lines up with the wall that it is set in. */
function facingFor(editor: Editor, kind: string, { cell: { x, y }, z }: Pointer): number {
  const { entityFacing } = painterStore.get(editor);
  if (kind !== 'door') return entityFacing;
  const isWall = (dx: number, dy: number): boolean =>
    terrainAt(editor.world, x + dx, y + dy, z) === Terrain.Wall;
  const [inRow, inColumn] = [isWall(-1, 0) && isWall(1, 0), isWall(0, -1) && isWall(0, 1)];
  if (inRow === inColumn) return entityFacing;
  return inRow ? FACING_DOWN : 0;
}

/** There is only ever one hero start, so placing it moves the one that there is. */
function placed(editor: Editor, kind: string, pointer: Pointer): Entity {
  const place = { ...snapped(editor, pointer.at, pointer), z: pointer.z };
  const hero = kind === HERO_START ? findHeroStart(editor.world) : undefined;
  return hero
    ? { ...hero, ...place }
    : { id: newId(), kind, ...place, facing: facingFor(editor, kind, pointer), fields: {} };
}

/** Puts the entity down at once; dragging on turns it. */
function startPlacing(editor: Editor, kind: string, pointer: Pointer): Drag {
  const entity = placed(editor, kind, pointer);
  const gesture = editor.history.begin(kind === HERO_START ? 'Place hero start' : `Place ${kind}`);
  const others =
    kind === HERO_START ? entitiesOf(editor.world).filter((other) => other.kind === kind) : [];
  for (const { id } of others) gesture.tx.remove('entities', id);
  prepareFloor(gesture.tx, pointer.z);
  gesture.tx.put('entities', entity);
  gesture.tx.flush();
  selectEntities(editor, [entity.id]);
  return startTurning(editor, gesture, [entity]);
}

function previewPlacing(editor: Editor, pen: Pen, kind: string, pointer: Pointer): void {
  // A fixed id keeps a monster's parts from changing with every move.
  const entity = { ...placed(editor, kind, pointer), id: '' };
  pen.context.globalAlpha = 0.7;
  paintEntities(pen.context, pen.frame, editor, [entity]);
  pen.context.globalAlpha = 1;
  const isBlocked = blocks(terrainAt(editor.world, pointer.cell.x, pointer.cell.y, pointer.z));
  pen.box(entityBox(entity), kind === HERO_START && isBlocked ? COLORS.refusal : COLORS.cursor);
}

export const entityTool: Tool = {
  id: 'entity',
  label: 'Place Entity',
  icon: Ghost,
  shortcut: 'N',
  place: 110,
  options: [snapToCells, fieldButtons],
  hint: (editor) =>
    `Click to place “${painterStore.get(editor).entityKind}”, and drag on to turn it. Drag an entity to move it.`,
  press(editor, pointer) {
    const entity = entityUnder(editor, pointer);
    return entity
      ? grabEntity(editor, pointer, entity)
      : startPlacing(editor, painterStore.get(editor).entityKind, pointer);
  },
  preview(editor, pen, pointer) {
    if (entityUnder(editor, pointer)) previewGrab(editor, pen, pointer);
    else previewPlacing(editor, pen, painterStore.get(editor).entityKind, pointer);
  },
  cursor: (editor, pointer) => (entityUnder(editor, pointer) ? 'move' : undefined),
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
  press: (editor, pointer) => startPlacing(editor, HERO_START, pointer),
  preview: (editor, pen, pointer) => previewPlacing(editor, pen, HERO_START, pointer),
};
