import { Emitter } from '@shared/emitter';
import { deselect, currentSelection } from './selection';
import { usePainter } from './state';
import { attempt, setNotice, useMapStatus } from './status';
import { toolById } from './tools';
import type { Drag, Pointer, Tool } from './tools/tool';
import type { Pen } from './view/pen';

/** Hands pointer events to the active tool, and holds its drag from press to release. */
class ToolSession {
  /** Tells that the preview or the status may differ. */
  readonly changed = new Emitter();
  private pointer?: Pointer;
  private drag?: Drag;

  get tool(): Tool {
    return toolById(usePainter.getState().toolId);
  }

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  get cursor(): string {
    return (this.pointer && this.tool.cursor?.(this.pointer)) ?? 'crosshair';
  }

  press(pointer: Pointer, tool = this.tool): void {
    this.cancelDrag();
    setNotice(undefined);
    attempt(() => (this.drag = tool.press(pointer)));
    this.track(pointer);
  }

  move(pointer: Pointer): void {
    if (!attempt(() => this.drag?.move(pointer))) this.cancelDrag();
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
    if (drag && !attempt(() => drag.release())) drag.cancel?.();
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
    setNotice(undefined);
    if (this.drag) this.cancelDrag();
    else if (!this.tool.escape?.() && currentSelection()) deselect();
  }

  /** Ends what cannot go on with another tool or on another floor. Returns a function that stops it. */
  followState(): () => void {
    return usePainter.subscribe(({ toolId, z, brush }, previous) => {
      const isNewTool = toolId !== previous.toolId;
      if (isNewTool || (z !== previous.z && !this.drag?.crossesFloors)) this.cancelDrag();
      if (isNewTool) toolById(previous.toolId).leave?.();
      if (isNewTool || z !== previous.z || brush !== previous.brush) setNotice(undefined);
    });
  }

  /** Draws what the tool would do, and says it in the status bar. */
  preview(pen: Pen): void {
    const { tool, drag, pointer } = this;
    let refusal: string | undefined;
    tool.decorate?.(pen);
    attempt(
      () =>
        (refusal =
          (drag ? drag.preview?.(pen) : pointer && tool.preview?.(pen, pointer)) ?? undefined),
    );
    const hint = drag?.hint?.() ?? tool.hint();
    const shown = useMapStatus.getState();
    if (hint !== shown.hint || refusal !== shown.refusal) useMapStatus.setState({ hint, refusal });
  }

  private track(pointer: Pointer | undefined): void {
    this.pointer = pointer;
    const { hover } = usePainter.getState();
    if (hover?.x !== pointer?.cell.x || hover?.y !== pointer?.cell.y)
      usePainter.setState({ hover: pointer?.cell });
    this.changed.emit();
  }
}

export const session = new ToolSession();
