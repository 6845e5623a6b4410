import type { Point } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { keepMapBusy } from '../../../draw/frameBudget';
import type { Editor } from '../../../editor/editor';
import { panBy, positionAt, zoomBy } from '../../../editor/map/camera';
import { painterStore } from '../../../editor/map/state';
import { pointerAt, type Modifiers, type Pointer } from '../../../editor/map/tool';
import { toolHost } from '../../../editor/map/toolHost';
import { pickerTool } from '../tools/picker';

const BUTTON = { middle: 1, right: 2 } as const;
/** The wheel travel for one step of zoom. A notch is at least this; a pinch adds up to it. */
const WHEEL_STEP = 40;
/** While dragging outside the view, it scrolls by this share of the overshoot each frame. */
const EDGE_SCROLL = 0.2;
const FASTEST_EDGE_SCROLL = 24;

/** Turns mouse, pen and wheel events into panning, zooming and calls to the tool host. */
class PointerInput {
  private state: 'idle' | 'panning' | 'using' = 'idle';
  /** In CSS pixels from the view's corner. None while the pointer is elsewhere. */
  private place?: Point;
  private modifiers: Modifiers = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };
  private corner: Point = { x: 0, y: 0 };
  private isSpaceHeld = false;
  private wheelTravel = 0;
  private scrollRequest?: number;

  constructor(
    private readonly editor: Editor,
    private readonly surface: HTMLElement,
  ) {}

  press(event: PointerEvent): void {
    if (this.state !== 'idle' || event.button > BUTTON.right) return;
    // This press only closes the menu.
    if (document.querySelector('[role=menu]')) return;
    const pointer = this.read(event);
    const pans = event.button === BUTTON.middle || this.isSpaceHeld;
    // The canvas has the cursor, and a drag shows that of the element that captures it.
    (event.target as Element).setPointerCapture(event.pointerId);
    // Or each move of the drag would come again as a mouse event.
    event.preventDefault();
    // The field that loses focus commits its draft now, and not in the middle of the gesture.
    this.surface.focus({ preventScroll: true });
    this.surface.dataset.clicked = 'on';
    this.setState(pans ? 'panning' : 'using');
    if (pans) toolHost(this.editor).leave();
    else
      toolHost(this.editor).press(pointer, event.button === BUTTON.right ? pickerTool : undefined);
  }

  move(event: PointerEvent): void {
    const from = this.place;
    if (this.state !== 'idle') keepMapBusy();
    // The splitters listen on the document, and measure every panel at each move.
    if (this.state !== 'idle') event.stopPropagation();
    // A second button arrives as a move. As in other editors, the right one calls a drag off.
    if (this.state === 'using' && event.button === BUTTON.right) toolHost(this.editor).cancelDrag();
    if (this.state === 'using') {
      for (const step of event.getCoalescedEvents().slice(0, -1))
        toolHost(this.editor).trace(this.read(step));
    }
    const pointer = this.read(event);
    if (this.state === 'panning' && from)
      return panBy(this.editor, from.x - this.place!.x, from.y - this.place!.y);
    toolHost(this.editor).move(pointer);
    this.scrollAtEdge();
  }

  release(event: PointerEvent): void {
    const { state } = this;
    if (state === 'using') toolHost(this.editor).release(this.read(event));
    this.setState('idle');
    if (state === 'panning') this.refresh();
  }

  /** The system took the pointer away in the middle of a drag. */
  abort(): void {
    if (this.state === 'using') toolHost(this.editor).cancelDrag();
    this.setState('idle');
  }

  /** The key's release is not heard while another window has the focus. */
  dropSpace(): void {
    this.isSpaceHeld = false;
    this.setState(this.state);
  }

  leave(): void {
    if (this.state !== 'idle') return;
    this.place = undefined;
    toolHost(this.editor).leave();
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    keepMapBusy();
    const { at } = this.read(event);
    const { deltaX, deltaY } = event;
    if (!event.ctrlKey && !event.metaKey)
      return event.shiftKey
        ? panBy(this.editor, deltaX + deltaY, 0)
        : panBy(this.editor, deltaX, deltaY);
    this.wheelTravel += deltaY;
    if (Math.abs(this.wheelTravel) < WHEEL_STEP) return;
    zoomBy(this.editor, -Math.sign(this.wheelTravel), at);
    this.wheelTravel = 0;
  }

  key(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof Element &&
      event.target.closest('input, textarea, [data-captures-keys], [role=dialog]');
    if (event.code === 'Space' && (event.type === 'keyup' || (this.place && !isTyping))) {
      if (this.isSpaceHeld || event.type === 'keydown') event.preventDefault();
      this.isSpaceHeld = event.type === 'keydown';
      this.setState(this.state);
    }
    if (!['Shift', 'Control', 'Meta', 'Alt'].includes(event.key)) return;
    this.modifiers = event;
    this.refresh();
  }

  /** Tells the tool what lies under a pointer that has not moved, after the map under it has. */
  refresh(): void {
    if (this.place && this.state !== 'panning' && !this.surface.dataset.keyCursor)
      toolHost(this.editor).move(
        pointerAt(this.editor, positionAt(this.editor, this.place), this.modifiers),
      );
  }

  private read(event: MouseEvent): Pointer {
    // Measured between drags only, since asking forces a layout.
    if (this.state === 'idle') this.corner = this.surface.getBoundingClientRect();
    delete this.surface.dataset.keyCursor;
    this.place = { x: event.clientX - this.corner.x, y: event.clientY - this.corner.y };
    this.modifiers = event;
    return pointerAt(this.editor, positionAt(this.editor, this.place), event);
  }

  private setState(state: PointerInput['state']): void {
    this.state = state;
    this.surface.dataset.pan = state === 'panning' ? 'moving' : this.isSpaceHeld ? 'ready' : '';
  }

  private scrollAtEdge(): void {
    this.scrollRequest ??= requestAnimationFrame(() => {
      this.scrollRequest = undefined;
      if (!this.place || !toolHost(this.editor).isDragging) return;
      const { width, height } = painterStore.get(this.editor).viewport;
      const speed = (at: number, side: number): number =>
        clamp((at - clamp(at, 0, side)) * EDGE_SCROLL, -FASTEST_EDGE_SCROLL, FASTEST_EDGE_SCROLL);
      const [across, down] = [speed(this.place.x, width), speed(this.place.y, height)];
      if (across === 0 && down === 0) return;
      panBy(this.editor, across, down);
      this.scrollAtEdge();
    });
  }
}

/** Returns a function that stops listening. */
export function listenToPointer(editor: Editor, surface: HTMLElement): () => void {
  const input = new PointerInput(editor, surface);
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  surface.addEventListener('pointerdown', (event) => input.press(event), options);
  surface.addEventListener('pointermove', (event) => input.move(event), options);
  surface.addEventListener('pointerup', (event) => input.release(event), options);
  surface.addEventListener('pointercancel', () => input.abort(), options);
  surface.addEventListener('pointerleave', () => input.leave(), options);
  surface.addEventListener('wheel', (event) => input.wheel(event), options);
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  surface.addEventListener('blur', () => delete surface.dataset.clicked, options);
  window.addEventListener('keydown', (event) => input.key(event), options);
  window.addEventListener('keyup', (event) => input.key(event), options);
  window.addEventListener('blur', () => input.dropSpace(), options);
  const stopState = painterStore.watch(editor, ({ camera, z }, previous) => {
    if (camera !== previous.camera || z !== previous.z) input.refresh();
  });
  return () => {
    listening.abort();
    stopState();
    toolHost(editor).cancelDrag();
    toolHost(editor).leave();
  };
}
