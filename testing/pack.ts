import { deflateRawSync, inflateRawSync, crc32 } from 'node:zlib';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { ProjectAsset } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { createImage, pixelsOf, type Image } from '@shared/image/image';
import { randomInt, seededRandom } from '@shared/math/random';
import { exportProject } from '../electron/exporting/exportProject';
import { encodePng } from '../electron/images/png';
import { writeNewProject } from '../electron/storage/edit';
import { ROOT, tempDir } from './files';
import { asset, projectOf } from './world';

/** Written by version 1, and never to be written again. */
export const FROZEN_PACK = join(ROOT, 'testing/fixtures/v1/sample.pack');

/** `everyFeature2`, as version 2 writes it. */
export const FROZEN_PROJECT_2 = join(ROOT, 'testing/fixtures/v2/project');
export const FROZEN_PACK_2 = join(ROOT, 'testing/fixtures/v2/game.pack');

/** An opaque picture in a few colours, different for each seed. */
export function speckled(width: number, height: number, seed: number): Image {
  const random = seededRandom(seed);
  const colors = Array.from({ length: 6 }, () => 0xff000000 | (random() * 2 ** 24));
  const image = createImage(width, height);
  const pixels = pixelsOf(image);
  let state = Math.floor(random() * 2 ** 32);
  for (let i = 0; i < pixels.length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    pixels[i] = colors[(state >>> 16) % 6];
  }
  return image;
}

export function readPng(bytes: Uint8Array): Image {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, data: new Uint8Array(data) };
}

/** Collects assets together with their image files. */
export class Art {
  readonly assets: ProjectAsset[] = [];
  readonly files = new Map<string, Uint8Array>();

  add(name: string, type: string, images: Image[], rest: Partial<ProjectAsset> = {}): ProjectAsset {
    const frames = images.map((image) => {
      const file = `art/${this.files.size}.png`;
      this.files.set(file, encodePng(image));
      return {
        file,
        width: image.width,
        height: image.height,
        pivot: { x: 1, y: 2 },
        duration: 100,
      };
    });
    this.assets.push(asset(name, type, {}, { frames, ...rest }));
    return this.assets.at(-1)!;
  }

  scatter(count: number, type: string, least: number, most: number): this {
    const random = seededRandom(count);
    for (let i = 0; i < count; i++) {
      const side = (): number => randomInt(random, least, most);
      this.add(`${type}_${i}`, type, [speckled(side(), side(), this.files.size)]);
    }
    return this;
  }

  async save(project = projectOf([], this.assets)): Promise<{ dir: string; project: Project }> {
    const dir = join(tempDir(), 'project');
    await writeNewProject(dir, project, this.files);
    return { dir, project };
  }
}

export async function packOf(
  { dir, project }: { dir: string; project: Project },
  force = false,
): Promise<Buffer> {
  const out = join(tempDir(), 'game.pack');
  return Buffer.concat((await exportProject({ dir, project, format: 'pack', out, force })).pack!);
}

// These two follow docs/pack-format.md with Node's own zlib, and share no code with the product.

export function takeApart(pack: Buffer) {
  const end = 32 + pack.readUInt32LE(16);
  const index = JSON.parse(inflateRawSync(pack.subarray(32, end)).toString());
  const blocks: Buffer[] = index.blocks.map((block: { offset: number; size: number }) =>
    inflateRawSync(pack.subarray(end + block.offset, end + block.offset + block.size)),
  );
  return { version: pack.readUInt32LE(4), index, blocks };
}

/** Gives every part a right checksum. `tamper` may change the finished index. */
export function putTogether(
  { version, index, blocks }: ReturnType<typeof takeApart>,
  tamper: (index: ReturnType<typeof JSON.parse>) => void = () => undefined,
): Buffer {
  const stored = blocks.map((block) => deflateRawSync(block, { level: 1 }));
  const copy = structuredClone(index);
  let offset = 0;
  stored.forEach((data, at) => {
    const rawSize = blocks[at].length;
    Object.assign(copy.blocks[at], { offset, size: data.length, rawSize, crc: crc32(data) });
    offset += data.length;
  });
  tamper(copy);
  const json = Buffer.from(JSON.stringify(copy));
  const deflated = deflateRawSync(json, { level: 1 });
  const header = Buffer.alloc(32);
  header.write('UCPK');
  header.writeUInt32LE(version, 4);
  header.writeBigUInt64LE(BigInt(32 + deflated.length + offset), 8);
  [deflated.length, json.length, crc32(deflated)].forEach((n, i) =>
    header.writeUInt32LE(n, 16 + i * 4),
  );
  header.writeUInt32LE(crc32(header.subarray(0, 28)), 28);
  return Buffer.concat([header, deflated, ...stored]);
}
