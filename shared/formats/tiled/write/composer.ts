import type { Asset } from '../../../assets/asset';
import type { Art, BakeJob } from '../../../baking/art';
import { getOrCreate } from '../../../collections';
import { isColorArt } from '../../../draw/colorArt';
import { DrawList, pixelRect } from '../../../draw/drawList';
import { paintToImage } from '../../../draw/software';
import { createImage, visibleBounds, type Image } from '../../../image/image';
import { unionOf, type Rect } from '../../../math/geometry';
import { crc32 } from '../../../pack/crc32';
import type { Scene } from '../../../world/source';

/** Of animations that play together. Beyond this, the shorter ones start again with the longest. */
const MOST_FRAMES = 64;
/** Tiled loops every animation, so one that plays once holds its last frame for a day. */
const HELD = 86_400_000;

/** What a tile is to show. */
export interface Subject {
  readonly assets: readonly (Asset | undefined)[];
  draw(list: DrawList): void;
  /** The tile's place, given the pixels that are drawn on. */
  boxAround(drawn: Rect): Rect;
}

export interface Composed {
  readonly id: string;
  readonly box: Rect;
  /** The part of the tile that is not clear. */
  readonly visible?: Rect;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** When each frame ends, in whole milliseconds, of a loop that plays all these animations. */
export function frameEnds(assets: readonly Pick<Asset, 'frames'>[]): number[] {
  const loops = assets
    .map(({ frames }) => {
      let time = 0;
      return frames.map(({ duration }) => Math.round((time += duration)));
    })
    .filter((ends) => ends.length > 1 && ends.at(-1)! > 0);
  const lengths = loops.map((ends) => ends.at(-1)!);
  const together = lengths.reduce((a, b) => (a / commonDivisor(a, b)) * b, 1);
  const fits = loops.every((ends) => (together / ends.at(-1)!) * ends.length <= MOST_FRAMES);
  const length = fits ? together : Math.max(...lengths);
  const all = new Set([length]);
  for (const ends of loops)
    for (let start = 0; start < length; start += ends.at(-1)!)
      for (const end of ends) if (start + end > 0 && start + end < length) all.add(start + end);
  return [...all].sort((a, b) => a - b);
}

function samePixels(a: Image, b: Image): boolean {
  return a.data.every((value, index) => value === b.data[index]);
}

/** Makes tiles that are no one asset, by drawing them as the game does. Those that look alike are one. */
export class Composer {
  readonly arts: Art[] = [];
  private readonly byChecksum = new Map<string, Art[]>();

  constructor(
    private readonly scene: Scene,
    private readonly job: BakeJob,
  ) {}

  async compose(subject: Subject): Promise<Composed> {
    const assets = [...new Set(subject.assets)].flatMap((asset) => asset ?? []);
    for (const asset of assets) if (!isColorArt(asset)) await this.job.load(asset);
    const steps = frameEnds(assets).map((end, index, ends) => {
      const start = ends[index - 1] ?? 0;
      const list = new DrawList(this.scene, (start + end) / 2);
      subject.draw(list);
      return { items: list.items, duration: end - start };
    });
    const box = subject.boxAround(unionOf(steps.flatMap(({ items }) => items.map(pixelRect)))!);
    const frames: { image: Image; duration: number }[] = [];
    for (const { items, duration } of steps) {
      const image = createImage(box.width, box.height);
      paintToImage(image, box, items);
      const last = frames.at(-1);
      if (last && samePixels(last.image, image)) last.duration += duration;
      else frames.push({ image, duration });
    }
    if (frames.length === 1 || assets.every((asset) => asset.once || asset.frames.length === 1))
      frames.at(-1)!.duration = HELD;
    await this.job.pause();
    const visible = unionOf(frames.flatMap(({ image }) => visibleBounds(image) ?? []));
    return { id: this.add(frames), box, visible };
  }

  private add(frames: Art['frames']): string {
    const { width, height } = frames[0]!.image;
    const sums = frames.map(({ image, duration }) => [crc32(image.data), duration]);
    const alike = getOrCreate(this.byChecksum, [width, height, sums].join(), () => []);
    const known = alike.find((art) =>
      art.frames.every(({ image }, index) => samePixels(image, frames[index]!.image)),
    );
    if (known) return known.id;
    const id = `composed ${this.arts.length}`;
    const art = { id, frames, width, height, offset: { x: 0, y: 0 } };
    alike.push(art);
    this.arts.push(art);
    return id;
  }
}
