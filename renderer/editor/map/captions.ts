import { isUnlocked } from '@shared/edit/areas';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { fightOf } from '@shared/edit/shutRoom';
import { contains, grow, type Point, type Rect } from '@shared/math/geometry';
import { areaOf, fieldsOf, type Entity } from '@shared/world/entity';
import { behaviourOf, kindOf } from '@shared/world/kinds';
import type { Settings } from '@shared/world/settings';
import type { Editor } from '../editor';
import { editorStore } from '../store';
import { COLORS } from './colors';
import type { Pen } from './pen';
import type { Pointer } from './tool';

/** In CSS pixels. A tag is measured by its letters, so that tools can pick it with no canvas. */
const LETTER_WIDTH = 6.6;
const LINE_HEIGHT = 15;
const PADDING = 4;
const NOTE_LETTERS = 30;
const NOTE_LINES = 6;
/** Further out than this many pixels a cell, a note shows only its icon. */
const SMALLEST_NOTE_CELL = 12;

export interface Caption {
  readonly lines: readonly string[];
  /** In tiles. */
  readonly box: Rect;
}

/** The entity whose name or text is being typed on the map. A new note is not in the project yet. */
export const captionStore = editorStore<{ readonly entity?: Entity }>({});

export function editCaption(editor: Editor, entity: Entity): void {
  captionStore.set(editor, { entity });
}

/** Undefined for what is no note. */
export function noteText(settings: Settings, entity: Entity): string | undefined {
  if (behaviourOf(settings, entity) !== 'note') return undefined;
  const { text } = fieldsOf(kindOf(settings, entity.kind), entity);
  return typeof text === 'string' ? text : '';
}

function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

function captionAt({ x, y }: Point, lines: readonly string[], pixel: number): Caption {
  const width = Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH + 2 * PADDING;
  const height = lines.length * LINE_HEIGHT + 2;
  return { lines, box: { x, y, width: width * pixel, height: height * pixel } };
}

const NOTE_LINE = new RegExp(`\\S.{0,${NOTE_LETTERS - 1}}(?=\\s|$)|\\S{${NOTE_LETTERS}}`, 'gu');

/** A note's text beside it, or an area's name in its corner, as far as there is room at this zoom. */
export function captionOf(settings: Settings, entity: Entity, pixel: number): Caption | undefined {
  const text = noteText(settings, entity);
  if (text !== undefined) {
    const lines: string[] = text.match(NOTE_LINE) ?? [];
    if (lines.length === 0 || 1 / pixel < SMALLEST_NOTE_CELL) return undefined;
    if (lines.length > NOTE_LINES) lines.splice(NOTE_LINES - 1, Infinity, '…');
    return captionAt(
      { x: entity.x + 0.5, y: entity.y - (LINE_HEIGHT / 2 + 1) * pixel },
      lines,
      pixel,
    );
  }
  const kind = kindOf(settings, entity.kind);
  const area = areaOf(kind, entity);
  // A house is known by its picture, which the name of its kind would only cover.
  if (!area || entity.copyOf || (kind?.look && !entity.name)) return undefined;
  const fitting = Math.floor((area.width / pixel - 4 * PADDING) / LETTER_WIDTH);
  if (fitting < 4 || area.height / pixel < 1.5 * LINE_HEIGHT) return undefined;
  const corner = { x: area.x + PADDING * pixel, y: area.y + PADDING * pixel };
  if (!fightOf(settings, entity))
    return captionAt(corner, [shortened(entity.name || entity.kind, fitting)], pixel);
  // On the wall below, since the room has its own name at the top, and its floor has things on it.
  const foot = { x: area.x, y: area.y + area.height + 2 * pixel };
  return captionAt(foot, [shortened(entity.name || 'shuts until cleared', fitting)], pixel);
}

export function drawCaption(pen: Pen, { lines, box }: Caption, color: string): void {
  const { context, frame } = pen;
  const { ratio, cellPixels } = frame;
  const corner = pen.onCanvas(box);
  const [x, y] = [Math.round(corner.x), Math.round(corner.y)];
  context.font = `600 ${11 * ratio}px "Inter Variable", sans-serif`;
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  const widest = Math.max(...lines.map((line) => context.measureText(line).width));
  context.beginPath();
  context.roundRect(x, y, widest + 2 * PADDING * ratio, box.height * cellPixels, 4 * ratio);
  context.fillStyle = `${COLORS.shade}d8`;
  context.fill();
  context.fillStyle = color;
  lines.forEach((line, i) =>
    context.fillText(line, x + PADDING * ratio, y + ((i + 0.5) * LINE_HEIGHT + 1.5) * ratio),
  );
}

/** The entity whose caption is under the pointer. */
export function captionUnder({ world }: Editor, { at, z, pixel }: Pointer): Entity | undefined {
  const reach = NOTE_LETTERS * LETTER_WIDTH * pixel + 1;
  return entityIndexOf(world)
    .within(world.floor(z), grow({ ...at, width: 0, height: 0 }, reach))
    .findLast((entity) => {
      const caption = isUnlocked(entity) && captionOf(world.settings, entity, pixel);
      return caption && contains(caption.box, at.x, at.y);
    });
}
