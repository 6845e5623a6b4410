import { Emitter } from '@shared/emitter';
import { editorPart, type Editor } from '../editor';
import type { Pen } from './pen';
import { currentSelection, deselect, keepSelectionValid } from './selection';
import { painterStore } from './state';
import { attempt, setNotice, statusStore } from './status';
import type { Drag, Pointer, Tool } from './tool';

/** Hands pointer events to the active tool, and holds its drag from press to release. */
export class ToolHost {
  /** Tells that the preview or the status may differ. */
  readonly changed = new Emitter();
  readonly tools: Tool[] = [];
  private pointer?: Pointer;
  private drag?: Drag;

  constructor(private readonly editor: Editor) {
    keepSelectionValid(editor);
    editor.mapChanged.subscribe(() => {
      this.cancelDrag();
      setNotice(editor, undefined);
    });
    // Ends what cannot go on with another tool or on another floor.
    painterStore.watch(editor, ({ toolId, z, brush }, previous) => {
      const isNewTool = toolId !== previous.toolId;
      if (isNewTool || (z !== previous.z && !this.drag?.crossesFloors)) this.cancelDrag();
      if (isNewTool) this.find(previous.toolId).leave?.(editor);
      if (isNewTool || z !== previous.z || brush !== previous.brush) setNotice(editor, undefined);
    });
  }

  get tool(): Tool {
    return this.find(painterStore.get(this.editor).toolId);
  }

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  get cursor(): string {
    return (this.pointer && this.tool.cursor?.(this.editor, this.pointer)) ?? 'crosshair';
  }

  add(tools: readonly Tool[]): void {
    this.tools.push(...tools);
    this.tools.sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity));
  }

  find(id: string): Tool {
    return this.tools.find((tool) => tool.id === id) ?? this.tools[0]!;
  }

  press(pointer: Pointer, tool = this.tool): void {
    const { editor } = this;
    this.cancelDrag();
    setNotice(editor, undefined);
    attempt(editor, () => (this.drag = tool.press(editor, pointer)));
    this.track(pointer);
  }

  move(pointer: Pointer): void {
    if (!attempt(this.editor, () => this.drag?.move(pointer))) this.cancelDrag();
    this.track(pointer);
  }

  /** A place that the pointer passed between two moves. */
  trace(pointer: Pointer): void {
    this.drag?.trace?.(pointer);
  }

  release(pointer: Pointer): void {
    this.move(pointer);
    const { drag } = this;
    this.drag = undefined;
    if (drag && !attempt(this.editor, () => drag.release())) drag.cancel?.();
    this.changed.emit();
  }

  leave(): void {
    if (!this.drag) this.track(undefined);
  }

  cancelDrag(): void {
    const { drag } = this;
    this.drag = undefined;
    drag?.cancel?.();
    this.changed.emit();
  }

  /** Steps back once: out of a drag, then out of what the tool is in the middle of, then the selection. */
  escape(): void {
    const { editor } = this;
    setNotice(editor, undefined);
    if (this.drag) this.cancelDrag();
    else if (!this.tool.escape?.(editor) && currentSelection(editor)) deselect(editor);
  }

  /** Draws what the tool would do, and says it in the status bar. */
  preview(pen: Pen): void {
    const { editor, tool, drag, pointer } = this;
    let refusal: string | undefined;
    tool.decorate?.(editor, pen);
    attempt(editor, () => {
      refusal =
        (drag ? drag.preview?.(pen) : pointer && tool.preview?.(editor, pen, pointer)) ?? undefined;
    });
    const hint = drag?.hint?.() ?? tool.hint(editor);
    const shown = statusStore.get(editor);
    if (hint !== shown.hint || refusal !== shown.refusal)
      statusStore.set(editor, { hint, refusal });
  }

  private track(pointer: Pointer | undefined): void {
    this.pointer = pointer;
    const { hover } = painterStore.get(this.editor);
    if (hover?.x !== pointer?.cell.x || hover?.y !== pointer?.cell.y)
      painterStore.set(this.editor, { hover: pointer?.cell });
    this.changed.emit();
  }
}

export const toolHost = editorPart((editor) => new ToolHost(editor));
