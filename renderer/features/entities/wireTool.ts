import { entityIndexOf } from '@shared/edit/entityIndex';
import { connect, disconnect, isWireSource, isWireTarget, type Wire } from '@shared/edit/wires';
import { InputError } from '@shared/errors';
import { samePoint, type Point } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import type { Entity } from '@shared/world/entity';
import { isInMap } from '@shared/world/source';
import { Cable } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { entityBox } from '../../editor/map/entityMarks';
import type { Pen } from '../../editor/map/pen';
import { selectEntities } from '../../editor/map/selection';
import { chooseTool } from '../../editor/map/state';
import { difference, type Drag, type Pointer, type Tool } from '../../editor/map/tool';
import { drawWire, wirePath, wiringOf } from '../../editor/map/wireMarks';
import { editorStore } from '../../editor/store';
import { areaAround, entityUnder, thingUnder } from './drags';

const CUT_PIXELS = 6;

/** The source of a wire that waits for its other end, on whichever floor or map. */
const looseStore = editorStore<{ readonly from?: string }>({});

function looseSource(editor: Editor): Entity | undefined {
  return editor.world.entities.get(looseStore.get(editor).from ?? '');
}

function distanceTo(at: Point, a: Point, b: Point): number {
  const [along, toward] = [difference(b, a), difference(at, a)];
  const share = clamp(
    (toward.x * along.x + toward.y * along.y) / (along.x ** 2 + along.y ** 2 || 1),
    0,
    1,
  );
  return Math.hypot(toward.x - along.x * share, toward.y - along.y * share);
}

function wireUnder(editor: Editor, { at, z, pixel }: Pointer): Wire | undefined {
  const floor = editor.world.floor(z)?.id;
  return wiringOf(editor).wires.find(
    ({ from, to }) =>
      from.floor === floor &&
      to.floor === floor &&
      wirePath(from, to).some(
        (point, i, path) => i > 0 && distanceTo(at, path[i - 1]!, point) < CUT_PIXELS * pixel,
      ),
  );
}

/** An entity comes before a wire, and a wire before the area that it crosses. */
function sourceUnder(editor: Editor, pointer: Pointer): Entity | undefined {
  const entity =
    entityUnder(editor, pointer) ??
    (wireUnder(editor, pointer) ? undefined : areaAround(editor, pointer));
  return entity && isWireSource(editor.world.settings, entity) ? entity : undefined;
}

function wireToCut(editor: Editor, pointer: Pointer): Wire | undefined {
  return thingUnder(editor, pointer) ? undefined : wireUnder(editor, pointer);
}

export function cutWire(editor: Editor, wire: Wire): void {
  editor.edit('Remove Wire', (tx) => disconnect(tx, wire));
}

function plugIn(editor: Editor, from: Entity, pointer: Pointer): void {
  const to = entityUnder(editor, pointer)?.id ?? '';
  editor.edit('Add Wire', (tx) => connect(tx, from.id, to));
  looseStore.set(editor, { from: undefined });
  selectEntities(editor, [to]);
}

function previewLoose(editor: Editor, pen: Pen, from: Entity, pointer: Pointer): void {
  const { world } = editor;
  const under = entityUnder(editor, pointer);
  const near = entityIndexOf(world).within(world.floor(pointer.z), pen.frame.area);
  const targets = near.filter(
    (each) => each !== from && !each.hidden && isWireTarget(world.settings, each),
  );
  for (const target of targets)
    pen.box(entityBox(world.settings, target), target === under ? COLORS.cursor : COLORS.wire);
  const end = under && targets.includes(under) ? under : pointer.at;
  const isHere = from.z === pointer.z && isInMap(world, from);
  drawWire(pen, isHere ? from : { x: end.x - 1, y: end.y - 1 }, end);
}

/** Let go where it began, the wire stays in hand. */
function startWire(editor: Editor, from: Entity, start: Pointer): Drag {
  let pointer = start;
  return {
    crossesFloors: true,
    move: (next) => void (pointer = next),
    release() {
      if (pointer.z === start.z && samePoint(pointer.cell, start.cell))
        looseStore.set(editor, { from: from.id });
      else plugIn(editor, from, pointer);
    },
    preview: (pen) => previewLoose(editor, pen, from, pointer),
    hint: () => 'Release on a gate, door, portal or chest. Esc cancels.',
  };
}

export const wireTool: Tool = {
  id: 'wire',
  label: 'Wire',
  icon: Cable,
  shortcut: 'K',
  options: [],
  hint: (editor) =>
    looseSource(editor)
      ? 'Click a gate, door, portal or chest, on any floor or map. Esc cancels.'
      : 'Drag from a switch, plate or monster to a gate, or click each. Click a wire to remove it.',
  press(editor, pointer) {
    const loose = looseSource(editor);
    if (loose) return void plugIn(editor, loose, pointer);
    const source = sourceUnder(editor, pointer);
    if (source) return startWire(editor, source, pointer);
    const wire = wireToCut(editor, pointer);
    if (!wire)
      throw new InputError(
        'A wire starts at a switch, plate, monster, trigger, item, chest or sign.',
      );
    return void cutWire(editor, wire);
  },
  preview(editor, pen, pointer) {
    const loose = looseSource(editor);
    if (loose) return previewLoose(editor, pen, loose, pointer);
    const source = sourceUnder(editor, pointer);
    if (source) return pen.box(entityBox(editor.world.settings, source), COLORS.wire);
    const wire = wireToCut(editor, pointer);
    if (!wire) return;
    drawWire(pen, wire.from, wire.to, COLORS.refusal);
    pen.label(
      'Remove wire',
      { x: pointer.at.x, y: pointer.at.y - 8 * pointer.pixel },
      COLORS.refusal,
    );
  },
  escape(editor) {
    if (looseSource(editor)) looseStore.set(editor, { from: undefined });
    else chooseTool(editor, 'selectEntities');
    return true;
  },
  leave: (editor) => looseStore.set(editor, { from: undefined }),
};
