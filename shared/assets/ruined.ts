import { compareText, getOrCreate } from '../collections';
import type { Size } from '../math/geometry';
import { plural } from '../words';
import type { ProjectAsset, SourceFrame } from './asset';

/** What is known of a source file that is there, without its pixels. */
export interface SourceFacts {
  /** Why it cannot be read. */
  readonly fault?: string | null;
  readonly size?: Size;
  /** Only for a file that may hold several pictures. */
  readonly pages?: number;
  /** Only for an Aseprite file: the layers that a frame may name. */
  readonly layers?: readonly string[];
}

function isOutside({ rect, page = 0 }: SourceFrame, { size, pages }: SourceFacts): boolean {
  if (page >= (pages ?? 1)) return true;
  if (!rect || !size) return false;
  // Aseprite lets a slice hang over the edge of its canvas.
  if (pages !== undefined) return rect.x >= size.width || rect.y >= size.height;
  return rect.x + rect.width > size.width || rect.y + rect.height > size.height;
}

/** What is wrong with each file that cannot give all the frames that are cut from it. */
export function ruinedFiles(
  assets: Iterable<ProjectAsset>,
  factsOf: (file: string) => SourceFacts | undefined,
): Map<string, string> {
  const ruined = new Map<string, string>();
  const users = new Map<string, string[]>();
  for (const { name, frames, sound } of assets) {
    const fault = sound && factsOf(sound.file)?.fault;
    if (fault) ruined.set(sound.file, `The sound file ${sound.file} cannot be read: ${fault}.`);
    for (const frame of frames) {
      const { file } = frame;
      const facts = factsOf(file);
      if (facts?.fault) ruined.set(file, `The image file ${file} cannot be read: ${facts.fault}.`);
      else if (facts?.size && frame.layer !== undefined && !facts.layers?.includes(frame.layer))
        ruined.set(
          file,
          `The image file ${file} has no separate layer "${frame.layer}", which "${name}" shows.`,
        );
      else if (facts?.size && isOutside(frame, facts))
        getOrCreate(users, file, () => []).push(name);
    }
  }
  for (const [file, names] of users) {
    const { size, pages } = factsOf(file)!;
    const holds = `${size!.width}×${size!.height}${pages ? ` with ${plural(pages, 'frame')}` : ''}`;
    const [first, ...others] = [...new Set(names)].sort(compareText);
    const owners = `"${first}"${others.length > 0 ? ` and ${plural(others.length, 'other asset')}` : ''}`;
    ruined.set(
      file,
      `The image file ${file} is ${holds}, which cuts off ${plural(names.length, 'frame')} of ${owners}.`,
    );
  }
  return ruined;
}
