/**
 * Runs in the page. With no GPU, a game or an animation that draws 60 times a second takes most of
 * a journey's time. So a frame that is asked for by the one before comes late, as on a slow display,
 * unless a key or a button is held. Any input, or any other call for a frame, brings it at once.
 */
export function slowIdleFrames(): void {
  /** Short enough that the game keeps to real time. */
  const DELAY_MS = 60;
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  const held = new Set<string | number>();
  let [lastId, inFrame, requested] = [0, false, false];
  let timer: number | undefined;

  function frame(now: number): void {
    [inFrame, requested] = [true, false];
    for (const id of [...waiting.keys()]) {
      const callback = waiting.get(id);
      waiting.delete(id);
      try {
        callback?.(now);
      } catch (error) {
        window.reportError(error);
      }
    }
    inFrame = false;
  }

  function hurry(): void {
    clearTimeout(timer);
    timer = undefined;
    if (requested || waiting.size === 0) return;
    requested = true;
    nextFrame(frame);
  }

  // Frames that the page asked for before this ran keep their own, positive, ids.
  const cancel = cancelAnimationFrame.bind(window);
  window.cancelAnimationFrame = (id) => void (waiting.delete(id) || cancel(id));
  window.requestAnimationFrame = (callback) => {
    waiting.set(--lastId, callback);
    if (inFrame && held.size === 0) timer ??= window.setTimeout(hurry, DELAY_MS);
    else hurry();
    return lastId;
  };

  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup', 'pointermove', 'wheel']) {
    const note = (event: Event): void => {
      const name = event instanceof KeyboardEvent ? event.code : (event as PointerEvent).pointerId;
      if (type.endsWith('down')) held.add(name);
      if (type.endsWith('up')) held.delete(name);
      hurry();
    };
    addEventListener(type, note, { capture: true, passive: true });
  }
}
