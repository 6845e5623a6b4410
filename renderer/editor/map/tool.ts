import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Turn } from '@shared/edit/transform';
import { cellOf, type Point } from '@shared/math/geometry';
import type { Command } from '../commands';
import { editorPart, type Editor } from '../editor';
import type { Pen } from './pen';
import { chooseTool, painterStore } from './state';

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

export function pointerAt(
  editor: Editor,
  at: Point,
  { shiftKey, ctrlKey, metaKey }: Modifiers,
): Pointer {
  const { z, camera } = painterStore.get(editor);
  const pixel = 1 / (camera.zoom * editor.world.settings.tileSize);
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

/** A tool at rest. A press acts at once, or starts a `Drag`. */
export interface Tool {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly shortcut?: string;
  /** In the toolbar, from the lowest. A tool with none is taken up by a command, and hands back. */
  readonly place?: number;
  /** What the toolbar shows under the tools. */
  readonly options: readonly { readonly Control: ComponentType }[];
  hint(editor: Editor): string;
  press(editor: Editor, pointer: Pointer): Drag | undefined;
  preview?(editor: Editor, pen: Pen, pointer: Pointer): Refusal;
  /** Draws what shows wherever the pointer is, such as handles. */
  decorate?(editor: Editor, pen: Pen): void;
  /** A CSS cursor. */
  cursor?(editor: Editor, pointer: Pointer): string | undefined;
  /** These three return whether the tool had a use for the key. */
  escape?(editor: Editor): boolean;
  nudge?(editor: Editor, by: Point): boolean;
  turn?(editor: Editor, turn: Turn): boolean;
  /** Another tool was chosen. */
  leave?(editor: Editor): void;
}

export function toolCommand({ id, label, icon, shortcut }: Tool): Command {
  return {
    id: `tool.${id}`,
    label,
    icon,
    scope: 'map',
    shortcuts: shortcut ? [shortcut] : [],
    menu: { name: 'Map', section: 1, submenu: 'Tools' },
    checked: (editor) => painterStore.get(editor).toolId === id,
    run: (editor) => chooseTool(editor, id),
  };
}

export function difference(to: Point, from: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Keeps the last result for as long as it is asked for with the same inputs. */
export function lastResult<T>(): (
  editor: Editor,
  inputs: readonly unknown[],
  compute: () => T,
) => T {
  const lastOf = editorPart((): { inputs?: readonly unknown[]; result?: T } => ({}));
  return (editor, inputs, compute) => {
    const last = lastOf(editor);
    if (!last.inputs?.every((input, i) => input === inputs[i]))
      Object.assign(last, { inputs, result: compute() });
    return last.result as T;
  };
}
