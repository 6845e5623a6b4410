import type { Project } from '@shared/document/project';
import { defaultSettings } from '@shared/world/settings';
import { describe, expect, it } from 'vitest';
import { tune } from '../../testing/game';
import { entity, projectOf } from '../../testing/world';
import { Camera } from './camera';
import { padInput } from './gamepad';
import { fillingLayout, layoutOf } from './layout';

const settings = defaultSettings('Test');

describe('layout', () => {
  it.each([
    [344, 200, 320, 320],
    [960, 540, 960, 960],
    [1280, 720, 960, 1280],
    [3840, 2160, 960, 3840],
  ])(
    'in %i×%i, draws %i pixels across and shows them whole at %i',
    (width, height, drawn, shown) => {
      const layout = layoutOf(settings, { width, height });
      expect(layout).toMatchObject({
        canvas: { width: drawn },
        shown: { width: shown },
        whole: true,
      });
    },
  );

  it('fills the box where a whole scale would waste it', () => {
    expect(layoutOf(settings, { width: 600, height: 900 })).toMatchObject({
      zoom: 2,
      shown: { width: 600 },
      whole: false,
    });
  });

  it.each([8, 24, 64, 1024])(
    'shows a whole screen of %i-pixel tiles in a small canvas',
    (tileSize) => {
      const { canvas, zoom } = layoutOf({ ...settings, tileSize }, { width: 344, height: 200 });
      expect(canvas.width / zoom / tileSize).toBeGreaterThan(16.9);
      expect(canvas.width).toBeLessThan(460);
    },
  );
});

describe('a layout that fills its box', () => {
  it.each([
    [1170, 1932],
    [2532, 1170],
    [390, 644],
    [1280, 720],
    [800, 600],
  ])('covers %i×%i, with about as many cells as the logical view', (width, height) => {
    const { shown, canvas, zoom } = fillingLayout(settings, { width, height });
    for (const share of [shown.width / width, shown.height / height]) {
      expect(share).toBeGreaterThan(0.99);
      expect(share).toBeLessThanOrEqual(1);
    }
    const cells = (canvas.width * canvas.height) / (zoom * 16) ** 2;
    expect(cells).toBeGreaterThan(220);
    expect(cells).toBeLessThan(352);
  });

  it('shows a part of one screen in an upright box, and pans to its edges', () => {
    const world = projectOf();
    tune(world, { camera: 'screen' });
    const { canvas, zoom, shown } = fillingLayout(world.settings, { width: 1170, height: 1932 });
    const view = { width: canvas.width / zoom / 16, height: canvas.height / zoom / 16 };
    expect([shown.height, view.height]).toEqual([1008, 9]);
    const middleFor = (x: number) => new Camera().move(world, { x, y: 1, z: 0 }, view, 1).x;
    expect([1, 9, 16].map(middleFor)).toEqual([view.width / 2, 9, 17 - view.width / 2]);
  });
});

describe('the screen camera', () => {
  it.each([
    [344, 200],
    [960, 540],
    [1280, 720],
  ])('shows one screen exactly in %i×%i', (width, height) => {
    const { canvas, zoom } = layoutOf(
      { ...settings, game: { ...settings.game, camera: 'screen' } },
      { width, height },
    );
    expect([canvas.width / zoom / 16, canvas.height / zoom / 16]).toEqual([17, 9]);
  });
});

describe('camera', () => {
  const view = { width: 20, height: 10 };
  const aim = (world: Project, x: number, y: number, z = 0) =>
    new Camera().move(world, { x, y, z }, view, 1);
  const room = (x: number, width: number, height: number, bounds_camera = true) => ({
    ...entity('room', 0, 0, 0, { bounds_camera }),
    x: x + width / 2,
    y: height / 2,
    size: { width, height },
  });

  it('follows smoothly, at a pace that does not depend on the frame rate', () => {
    const world = projectOf();
    const after = (frames: number) => {
      const camera = new Camera();
      camera.move(world, { x: 0, y: 0, z: 0 }, view, 0);
      return Array.from({ length: frames }, () =>
        camera.move(world, { x: 4, y: 0, z: 0 }, view, 0.1 / frames),
      );
    };
    expect(after(1)[0].x).toBeCloseTo(2.37, 1);
    expect(after(12).at(-1)!.x).toBeCloseTo(after(1)[0].x, 9);
  });

  it('goes screen by screen', () => {
    const world = projectOf();
    tune(world, { camera: 'screen' });
    expect(aim(world, 16.9, 1)).toEqual({ x: 8.5, y: 4.5 });
    expect(aim(world, 17, -0.1)).toEqual({ x: 25.5, y: -4.5 });
  });

  it('keeps inside a room that bounds it, centred where the room is the smaller', () => {
    const world = projectOf(
      [['.'], ['.']],
      [room(0, 40, 6), room(40, 40, 6, false), room(20, 4, 4)],
    );
    expect([1, 15, 39].map((x) => aim(world, x, 1))).toEqual(
      [10, 15, 30].map((x) => ({ x, y: 3 })),
    );
    expect(aim(world, 21, 1)).toEqual({ x: 22, y: 2 });
    expect(aim(world, 41, 1)).toMatchObject({ x: 41, y: 1 });
    expect(aim(world, 1, 1, 1)).toMatchObject({ x: 1, y: 1 });
  });
});

describe('gamepad', () => {
  const pad = (axes: number[], ...down: number[]) =>
    padInput({
      axes,
      buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) })),
    });

  it('ignores drift, and reaches full speed', () => {
    expect(pad([0.1, -0.1])).toEqual({ x: 0, y: 0, attack: false, use: false });
    expect(pad([0.6, 0])).toMatchObject({ x: 0.5, y: 0 });
    expect(pad([-1, 1])).toMatchObject({ x: -0.71, y: 0.71 });
  });

  it('reads the direction pad and the buttons', () => {
    expect(pad([], 0, 12, 15)).toEqual({ x: 1, y: -1, attack: true, use: false });
    expect(pad([], 1)).toMatchObject({ attack: false, use: true });
  });
});
