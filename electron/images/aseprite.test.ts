import { describe, expect, it } from 'vitest';
import {
  asepriteFile,
  cel,
  chunk,
  layer,
  linkedCel,
  palette,
  tilemapCel,
  tileset,
} from '../../testing/images/aseprite';
import { picture, spell } from '../../testing/images/sheet';
import { decodeImages } from './decode';

const pixels = (text: string): number[] => [...picture(text).data];
const spelt = (file: Buffer): string[] => decodeImages(file, 'a.ase').map(spell);
const pixelOf = (file: Buffer): number[] => [...decodeImages(file, 'a.ase')[0]!.data];

describe('Aseprite', () => {
  const colors = palette(['K', 'R', 'G', 'B'].map(pixels));
  const indexed = { width: 4, depth: 8, transparent: 3 };

  it('follows links, honours the transparent index and passes over unknown chunks', () => {
    const first = [colors, layer(), chunk(0x7777, [1, 2, 3]), cel(0, 3, [0, 3, 1])];
    expect(spelt(asepriteFile([first, [linkedCel(0, 0)]], indexed))).toEqual(['K.R.', 'K.R.']);
  });

  it('has no transparent index on a background layer', () => {
    const frame = [colors, layer({ flags: 9 }), cel(0, 4, [0, 3, 1, 2])];
    expect(spelt(asepriteFile([frame], indexed))).toEqual(['KBRG']);
  });

  it('leaves out hidden layers, reference layers and the children of hidden groups', () => {
    const layers = [
      layer({ flags: 0, type: 1 }),
      layer({ type: 1, level: 1 }),
      layer({ level: 2 }),
      layer({ type: 1 }),
      layer({ level: 1 }),
      layer({ flags: 0, level: 1 }),
      layer({ flags: 65 }),
      layer(),
    ];
    const cels = [2, 4, 5, 6, 7].map((index, x) => cel(index, 1, pixels('R'), { x }));
    expect(spelt(asepriteFile([[...layers, ...cels]], { width: 5 }))).toEqual(['.R..R']);
  });

  it('clips cels to the canvas, and reorders them by z-index', () => {
    const frame = [
      layer(),
      layer(),
      cel(0, 3, pixels('RGB'), { x: -2, z: 1 }),
      cel(1, 3, pixels('WWW')),
    ];
    expect(spelt(asepriteFile([frame], { width: 2 }))).toEqual(['BW']);
  });

  it('multiplies the opacities of the cel and the layer, where the header says they count', () => {
    const frame = [layer({ opacity: 128 }), cel(0, 1, pixels('R'), { opacity: 128 })];
    expect(pixelOf(asepriteFile([frame]))).toEqual([255, 0, 0, 64]);
    expect(pixelOf(asepriteFile([frame], { flags: 0 }))).toEqual([255, 0, 0, 128]);
  });

  it('blends a group as a whole where the header asks for that', () => {
    const group = [layer({ type: 1, opacity: 128 }), layer({ level: 1 }), layer({ level: 1 })];
    const frame = [...group, cel(1, 1, pixels('R')), cel(2, 1, pixels('G'))];
    expect(pixelOf(asepriteFile([frame], { flags: 3 }))).toEqual([0, 255, 0, 128]);
    expect(pixelOf(asepriteFile([frame]))).toEqual(pixels('G'));
  });

  // Worked out from each mode's formula, for (200, 100, 50) under (51, 153, 255).
  it.each([
    ['multiply', 1, [40, 60, 50]],
    ['screen', 2, [211, 193, 255]],
    ['overlay', 3, [167, 120, 100]],
    ['darken', 4, [51, 100, 50]],
    ['lighten', 5, [200, 153, 255]],
    ['colour dodge', 6, [250, 250, 255]],
    ['colour burn', 7, [0, 0, 50]],
    ['hard light', 8, [80, 131, 255]],
    ['soft light', 9, [174, 112, 113]],
    ['difference', 10, [149, 53, 205]],
    ['exclusion', 11, [171, 133, 205]],
    ['hue', 12, [63, 138, 213]],
    ['saturation', 13, [227, 91, 23]],
    ['colour', 14, [41, 143, 245]],
    ['luminosity', 15, [209, 109, 59]],
    ['addition', 16, [251, 253, 255]],
    ['subtract', 17, [149, 0, 0]],
    ['divide', 18, [255, 167, 50]],
  ])('blends by %s', (_, blend, expected) => {
    const layers = [layer(), layer({ blend })];
    const top = cel(1, 1, [51, 153, 255, 255]);
    expect(pixelOf(asepriteFile([[...layers, cel(0, 1, [200, 100, 50, 255]), top]]))).toEqual([
      ...expected,
      255,
    ]);
    expect(pixelOf(asepriteFile([[...layers, top]]))).toEqual([51, 153, 255, 255]);
  });

  it('draws tilemaps, with flips', () => {
    const tiles = [1, 0x20000001, 0x40000001, 0x80000001, 0];
    const frame = [tileset(2, 2, pixels('MM/MM/RG/BW')), layer({ type: 2 }), tilemapCel(0, tiles)];
    expect(spelt(asepriteFile([frame], { width: 10, height: 2 }))).toEqual([
      'RGGRBWRB../BWWBRGGW..',
    ]);
  });

  it('refuses too many pixels over all frames, and a link to nothing', () => {
    const huge = asepriteFile([[], [], []], { width: 8000, height: 8000 });
    expect(() => spelt(huge)).toThrow(/in 3 frames is over the limit/);
    expect(() => spelt(asepriteFile([[layer(), linkedCel(0, 5)]]))).toThrow(
      /a\.ase: a cel is linked/,
    );
  });
});
