import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import type { DocumentTileset } from '@shared/formats/tiled/write/document';
import type { Rect } from '@shared/math/geometry';
import { createImage, cropImage, visibleBounds, type Image } from '@shared/image/image';
import { tempDir } from './files';

export const COLORS: Record<string, number[]> = {
  R: [255, 0, 0, 255],
  G: [0, 255, 0, 255],
  B: [0, 0, 255, 255],
  W: [255, 255, 255, 255],
  '.': [0, 0, 0, 0],
};

/** A PNG from rows of colour letters with slashes between them, each letter `scale` pixels square. */
export function pngOf(picture: string, scale = 1): Buffer {
  const rows = picture.split('/');
  const png = new PNG({ width: rows[0]!.length * scale, height: rows.length * scale });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const letter = rows[Math.floor(y / scale)]![Math.floor(x / scale)]!;
      png.data.set(COLORS[letter]!, (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png);
}

/** Writes files into a scratch folder, and returns the path of the first. */
export function writeFiles(files: Record<string, string | Uint8Array>): string {
  const dir = tempDir();
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), data);
  }
  return join(dir, Object.keys(files)[0]!);
}

/** Four plain tiles of 16 pixels: red, green, blue and white. */
export const SHEET = pngOf('RG/BW', 16);
export const TILESET = `<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>`;

export function tmx(body: string, attributes = 'tilewidth="16" tileheight="16"'): string {
  return `<?xml version="1.0"?>\n<map orientation="orthogonal" ${attributes}>\n${body}\n</map>\n`;
}

export function csvLayer(name: string, rows: number[][], attributes = ''): string {
  const size = `width="${rows[0]!.length}" height="${rows.length}"`;
  return `<layer name="${name}" ${size} ${attributes}><data encoding="csv">\n${rows.join(',\n')}\n</data></layer>`;
}

/** A picture without its empty borders. */
export function readTrimmed(path: string): Image {
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  const image = { width, height, data: new Uint8Array(data) };
  const bounds = visibleBounds(image);
  return bounds ? cropImage(image, bounds) : createImage(1, 1);
}

/** The largest difference in any channel. The colour of a clear pixel does not count. */
export function difference(a: Image, b: Image): number {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  let most = 0;
  for (let i = 0; i < a.data.length; i++) {
    if (a.data[i | 3] || b.data[i | 3]) most = Math.max(most, Math.abs(a.data[i]! - b.data[i]!));
  }
  return most;
}

/** Runs one of Tiled's own programs, and tells whether it succeeded. */
export function runTiled(program: 'tiled' | 'tmxrasterizer', ...args: string[]): boolean {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: tempDir() };
  return spawnSync(program, args, { env, timeout: 60_000 }).status === 0;
}

interface JsonProperty {
  name: string;
  type: string;
  value: string | number | boolean;
}

export interface JsonObject extends Rect {
  id: number;
  name: string;
  type: string;
  gid?: number;
  properties: JsonProperty[];
}

/** An exported map, as an engine reads it. */
export interface JsonMap {
  width: number;
  height: number;
  infinite: boolean;
  properties: JsonProperty[];
  tilesets: DocumentTileset[];
  layers: {
    name: string;
    visible: boolean;
    properties: JsonProperty[];
    data?: number[];
    chunks?: (Rect & { data: number[] })[];
    objects?: JsonObject[];
  }[];
}

export function readJsonMap(path: string): JsonMap {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export function propertiesOf({ properties }: { properties: JsonProperty[] }) {
  return Object.fromEntries(properties.map(({ name, value }) => [name, value]));
}
