import type { LucideIcon } from 'lucide-react';
import type { Turn } from '@shared/edit/transform';
import { cellOf, type Point } from '@shared/math/geometry';
import { currentProject } from '../../document/store';
import { usePainter } from '../state';
import type { Pen } from '../view/pen';

export type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

export interface Pointer {
  /** In tiles. */
  readonly at: Point;
  readonly cell: Point;
  readonly z: number;
  /** One CSS pixel, in tiles. */
  readonly pixel: number;
  readonly shift: boolean;
  /** Ctrl, or Cmd. */
  readonly mod: boolean;
}

export function pointerAt(at: Point, { shiftKey, ctrlKey, metaKey }: Modifiers): Pointer {
  const { z, camera } = usePainter.getState();
  const pixel = 1 / (camera.zoom * currentProject().settings.tileSize);
  return { at, cell: cellOf(at), z, pixel, shift: shiftKey, mod: ctrlKey || metaKey };
}

/** What a preview returns: why a click or a release would do nothing, if it would not. */
export type Refusal = string | undefined | void;

/** A tool's state from press to release. An `InputError` from any of it goes to the status bar. */
export interface Drag {
  /** Whether it goes on when another floor is shown. */
  readonly crossesFloors?: boolean;
  /** Also called for the release's own place, just before it. */
  move(pointer: Pointer): void;
  /** A place passed between two moves, for a drag that cares about the way taken. */
  trace?(pointer: Pointer): void;
  release(): void;
  cancel?(): void;
  preview?(pen: Pen): Refusal;
  hint?(): string;
}

/** What the toolbar shows under the tools. */
export type Control =
  | 'size'
  | 'brushSize'
  | 'outline'
  | 'density'
  | 'mergeRooms'
  | 'corridorWidth'
  | 'eraseAll'
  | 'wandTakesWalls'
  | 'stairs'
  | 'snap'
  | 'stamp'
  | 'selection'
  | 'fields';

/** A tool at rest. A press acts at once, or starts a `Drag`. */
export interface Tool {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly shortcut?: string;
  readonly controls: readonly Control[];
  hint(): string;
  press(pointer: Pointer): Drag | undefined;
  preview?(pen: Pen, pointer: Pointer): Refusal;
  /** Draws what shows wherever the pointer is, such as handles. */
  decorate?(pen: Pen): void;
  /** A CSS cursor. */
  cursor?(pointer: Pointer): string | undefined;
  /** These three return whether the tool had a use for the key. */
  escape?(): boolean;
  nudge?(by: Point): boolean;
  turn?(turn: Turn): boolean;
  /** Another tool was chosen. */
  leave?(): void;
}

export function difference(to: Point, from: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Keeps the last result for as long as it is asked for with the same inputs. */
export function lastResult<T>(): (inputs: readonly unknown[], compute: () => T) => T {
  let last: { inputs: readonly unknown[]; result: T } | undefined;
  return (inputs, compute) => {
    if (!last?.inputs.every((input, i) => input === inputs[i]))
      last = { inputs, result: compute() };
    return last!.result;
  };
}
