import { describe, expect, it } from 'vitest';
import { defaultSettings } from '@shared/world/settings';
import { Camera } from './camera';
import { padInput } from './gamepad';
import { layoutOf } from './layout';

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

describe('camera', () => {
  it('follows smoothly, at a pace that does not depend on the frame rate', () => {
    const after = (frames: number) => {
      const camera = new Camera();
      camera.move(settings, { x: 0, y: 0 }, 0);
      return Array.from({ length: frames }, () =>
        camera.move(settings, { x: 4, y: 0 }, 0.1 / frames),
      );
    };
    expect(after(1)[0].x).toBeCloseTo(2.37, 1);
    expect(after(12).at(-1)!.x).toBeCloseTo(after(1)[0].x, 9);
  });

  it('goes screen by screen', () => {
    const byScreen = { ...settings, game: { ...settings.game, camera: 'screen' as const } };
    const camera = new Camera();
    expect(camera.move(byScreen, { x: 16.9, y: 1 }, 1)).toEqual({ x: 8.5, y: 4.5 });
    expect(camera.move(byScreen, { x: 17, y: -0.1 }, 1)).toEqual({ x: 25.5, y: -4.5 });
  });
});

describe('gamepad', () => {
  const pad = (axes: number[], ...down: number[]) =>
    padInput({
      axes,
      buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) })),
    });

  it('ignores drift, and reaches full speed', () => {
    expect(pad([0.1, -0.1])).toEqual({ x: 0, y: 0, attack: false });
    expect(pad([0.6, 0])).toMatchObject({ x: 0.5, y: 0 });
    expect(pad([-1, 1])).toMatchObject({ x: -0.71, y: 0.71 });
  });

  it('reads the direction pad and the attack button', () => {
    expect(pad([], 0, 12, 15)).toEqual({ x: 1, y: -1, attack: true });
  });
});
