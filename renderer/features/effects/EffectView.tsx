import type { Effect } from '@shared/assets/effect';
import { wrap } from '@shared/math/numbers';
import { fullestMoment, seenBounds } from '@shared/particles/framing';
import { ParticlePool } from '@shared/particles/pool';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { ParticlePainter } from '../../draw/particles';
import type { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { useDeviceSize } from '../../ui/pixelCanvas';
import './effects.css';

const SEED = 0x10000;
const CHECKER = '#ffffff0d';
/** The live view shows at least this many tiles each way, so that a small change does not rescale it. */
const LEAST_TILES = 3;
const painter = new ParticlePainter();

interface Shot {
  readonly effect: Effect;
  readonly pool: ParticlePool;
  readonly bounds: ReturnType<typeof seenBounds>;
  /** In seconds. */
  readonly time: number;
  /** Shows the cells, for scale. */
  readonly hasGround?: boolean;
}

/** Fits the effect to the canvas, at a whole zoom where it enlarges. */
function paintShot(canvas: HTMLCanvasElement, editor: Editor, shot: Shot): void {
  const { effect, pool, bounds, time, hasGround } = shot;
  const { width, height } = canvas;
  const { tileSize } = editor.world.settings;
  const least = hasGround ? LEAST_TILES : 1;
  const fit =
    Math.min(width / Math.max(least, bounds.width), height / Math.max(least, bounds.height)) /
    tileSize;
  const zoom = Math.max(1, Math.floor(fit));
  const detail = Math.min(1, fit) * tileSize;
  const cell = detail * zoom;
  const corner = {
    x: Math.round((bounds.x + bounds.width / 2) * cell - width / 2),
    y: Math.round((bounds.y + bounds.height / 2) * cell - height / 2),
  };
  const context = canvas.getContext('2d')!;
  context.clearRect(0, 0, width, height);
  context.fillStyle = CHECKER;
  if (hasGround && cell >= 8) {
    // The source stands in the middle of a cell.
    const first = (from: number): number => -wrap(from + cell / 2, 2 * cell);
    for (let row = 0, y = first(corner.y); y < height; row++, y += cell)
      for (let x = first(corner.x) + (row % 2) * cell; x < width; x += 2 * cell)
        context.fillRect(Math.round(x), Math.round(y), Math.round(cell), Math.round(cell));
  }
  pool.begin(
    { x: corner.x / cell, y: corner.y / cell, width: width / cell, height: height / cell },
    detail,
  );
  editor.sprites.budget.showing(pool, () =>
    pool.add(editor, effect, { x: 0, y: 0, seed: SEED }, time),
  );
  painter.paint(context, pool, zoom, corner);
}

/** The art that it shows is kept until the view goes. */
function usePool(): ParticlePool {
  const { budget } = useEditor().sprites;
  const [pool] = useState(() => new ParticlePool());
  useEffect(() => () => budget.release(pool), [budget, pool]);
  return pool;
}

/** One moment of an effect. `size` is in CSS pixels. */
export function EffectPicture({
  effect,
  size,
}: {
  readonly effect: Effect;
  readonly size: number;
}): ReactNode {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const library = useProject((project) => effect.sprite && project.library);
  const pool = usePool();
  const side = Math.round(size * devicePixelRatio);
  useEffect(() => {
    const time = fullestMoment(effect);
    const shot = { effect, pool, bounds: seenBounds(effect, SEED, [time]), time };
    const paint = (): void => paintShot(canvas.current!, editor, shot);
    paint();
    return effect.sprite && editor.sprites.changed.subscribe(paint);
  }, [editor, effect, pool, library, side]);
  return (
    <canvas
      ref={canvas}
      className="effect-picture"
      width={side}
      height={side}
      style={{ width: size, height: size }}
    />
  );
}

/** The effect as an emitter plays it. */
export function LiveEffect({
  effect,
  isPlaying,
}: {
  readonly effect: Effect;
  readonly isPlaying: boolean;
}): ReactNode {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useDeviceSize(canvas);
  const pool = usePool();
  const clock = useRef(0);
  const bounds = useMemo(() => seenBounds(effect, SEED), [effect]);
  useEffect(() => {
    if (width === 0 || height === 0) return;
    const paint = (): void =>
      paintShot(canvas.current!, editor, {
        effect,
        pool,
        bounds,
        time: clock.current,
        hasGround: true,
      });
    paint();
    if (!isPlaying) return editor.sprites.changed.subscribe(paint);
    const began = performance.now() - clock.current * 1000;
    let request = requestAnimationFrame(function frame() {
      clock.current = (performance.now() - began) / 1000;
      paint();
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [editor, effect, pool, bounds, isPlaying, width, height]);
  return <canvas ref={canvas} role="img" aria-label="Live view" width={width} height={height} />;
}
