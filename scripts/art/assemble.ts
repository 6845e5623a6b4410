import { DEFAULT_FRAME_DURATION, type SourceFrame } from '@shared/assets/asset';
import { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { seededIds } from '@shared/ids';
import type { Image } from '@shared/image/image';
import { hashText, seededRandom } from '@shared/math/random';
import type { Settings } from '@shared/world/settings';
import type { Drawing, Sheet } from './drawing';
import { compose, type Placed } from './pixels';

export interface DrawnProject {
  readonly project: Project;
  /** By path in the project. */
  readonly images: ReadonlyMap<string, Image>;
  readonly sounds: Map<string, Uint8Array>;
}

/** Ids come from names, so that adding a sprite changes no other record. */
export function idOf(name: string): string {
  return seededIds(seededRandom(hashText(name)))();
}

interface Slot {
  readonly drawing: Drawing;
  readonly placed: Placed;
}

/** A row holds its first frames, then its second ones, so that pieces that join stay together. */
function layOut(sheet: Sheet): Slot[] {
  const slots: Slot[] = [];
  let y = 0;
  for (const row of sheet) {
    const frames = row.flatMap((drawing) =>
      drawing.frames.map((image, index) => ({ drawing, image, index })),
    );
    let x = 0;
    for (const { drawing, image } of frames.sort((a, b) => a.index - b.index)) {
      slots.push({ drawing, placed: [image, x, y] });
      x += image.width;
    }
    y += Math.max(...frames.map(({ image }) => image.height));
  }
  return slots;
}

function frameOf(file: string, { drawing, placed: [{ width, height }, x, y] }: Slot): SourceFrame {
  const pivot = drawing.pivot ?? { x: width >> 1, y: height >> 1 };
  const duration = drawing.duration ?? DEFAULT_FRAME_DURATION;
  return { file, rect: { x, y, width, height }, width, height, pivot, duration };
}

function imageOf(slots: readonly Slot[]): Image {
  const layers = slots.map(({ placed }) => placed);
  const width = Math.max(...layers.map(([image, x]) => x + image.width));
  return compose(width, Math.max(...layers.map(([image, , y]) => y + image.height)), ...layers);
}

/** A project with no floors, whose assets are cut from the sheets, which are given by path. */
export function assemble(
  settings: Settings,
  sheets: Readonly<Record<string, Sheet>>,
): DrawnProject {
  const project = new Project(settings);
  const images = new Map<string, Image>();
  transact(project, (tx) => {
    for (const [file, sheet] of Object.entries(sheets)) {
      const slots = layOut(sheet);
      const marks = file.startsWith('art/starter/') && { starter: true };
      images.set(file, imageOf(slots));
      for (const drawing of sheet.flat()) {
        const { name, type, tags = {} } = drawing;
        const frames = slots.filter((s) => s.drawing === drawing).map((s) => frameOf(file, s));
        tx.put('assets', { id: idOf(name), name, type, tags, frames, ...marks });
      }
    }
  });
  return { project, images, sounds: new Map() };
}
