import { Flag, Ghost } from 'lucide-react';
import { prepareFloor } from '@shared/edit/newFloor';
import { turnedFacing } from '@shared/edit/transform';
import { newId } from '@shared/ids';
import { FACING_DOWN } from '@shared/math/angle';
import type { Entity } from '@shared/world/entity';
import { findHeroStart, HERO_START } from '@shared/world/kinds';
import { blocks, Terrain } from '@shared/world/terrain';
import { terrainAt } from '@shared/world/source';
import { beginGesture, currentDocument, currentProject } from '../../document/store';
import { selectEntities, turnSelection } from '../selection';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { paintEntities } from '../view/entityArt';
import { entityBox } from '../view/entityMarks';
import type { Pen } from '../view/pen';
import { entityUnder, grabEntity, snapped, startTurning } from './entityDrags';
import { previewGrab } from './selectEntities';
import type { Drag, Pointer, Tool } from './tool';

/** A door lines up with the wall that it is set in. */
function facingFor(kind: string, { cell: { x, y }, z }: Pointer): number {
  const { entityFacing } = usePainter.getState();
  if (kind !== 'door') return entityFacing;
  const isWall = (dx: number, dy: number): boolean =>
    terrainAt(currentProject(), x + dx, y + dy, z) === Terrain.Wall;
  const [inRow, inColumn] = [isWall(-1, 0) && isWall(1, 0), isWall(0, -1) && isWall(0, 1)];
  if (inRow === inColumn) return entityFacing;
  return inRow ? FACING_DOWN : 0;
}

/** There is only ever one hero start, so placing it moves the one that there is. */
function placed(kind: string, pointer: Pointer): Entity {
  const place = { ...snapped(pointer.at, pointer), z: pointer.z };
  const hero = kind === HERO_START ? findHeroStart(currentProject().entities) : undefined;
  return hero
    ? { ...hero, ...place }
    : { id: newId(), kind, ...place, facing: facingFor(kind, pointer), fields: {} };
}

/** Puts the entity down at once; dragging on turns it. */
function startPlacing(kind: string, pointer: Pointer): Drag {
  const entity = placed(kind, pointer);
  const gesture = beginGesture(kind === HERO_START ? 'Place hero start' : `Place ${kind}`);
  const others =
    kind === HERO_START
      ? [...currentProject().entities.values()].filter((other) => other.kind === kind)
      : [];
  for (const { id } of others) gesture.tx.remove('entities', id);
  prepareFloor(gesture.tx, pointer.z);
  gesture.tx.put('entities', entity);
  gesture.tx.flush();
  selectEntities([entity.id]);
  return startTurning(gesture, [entity]);
}

function previewPlacing(pen: Pen, kind: string, pointer: Pointer): void {
  // A fixed id keeps a monster's parts from changing with every move.
  const entity = { ...placed(kind, pointer), id: '' };
  pen.context.globalAlpha = 0.7;
  paintEntities(pen.context, pen.frame, currentDocument(), [entity]);
  pen.context.globalAlpha = 1;
  const isBlocked = blocks(terrainAt(currentProject(), pointer.cell.x, pointer.cell.y, pointer.z));
  pen.box(entityBox(entity), kind === HERO_START && isBlocked ? COLORS.refusal : COLORS.cursor);
}

export const entityTool: Tool = {
  id: 'entity',
  label: 'Place Entity',
  icon: Ghost,
  shortcut: 'N',
  controls: ['snap', 'fields'],
  hint: () =>
    `Click to place “${usePainter.getState().entityKind}”, and drag on to turn it. Drag an entity to move it.`,
  press(pointer) {
    const entity = entityUnder(pointer);
    return entity
      ? grabEntity(pointer, entity)
      : startPlacing(usePainter.getState().entityKind, pointer);
  },
  preview(pen, pointer) {
    if (entityUnder(pointer)) previewGrab(pen, pointer);
    else previewPlacing(pen, usePainter.getState().entityKind, pointer);
  },
  cursor: (pointer) => (entityUnder(pointer) ? 'move' : undefined),
  turn(turn) {
    if (!turnSelection(turn))
      usePainter.setState(({ entityFacing }) => ({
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
  controls: ['snap'],
  hint: () => 'Click where the hero starts, and drag on to turn him.',
  press: (pointer) => startPlacing(HERO_START, pointer),
  preview: (pen, pointer) => previewPlacing(pen, HERO_START, pointer),
};
