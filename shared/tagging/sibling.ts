// Copies a set's tagging onto a recoloured sibling: other tiles that lie in the same arrangement.
import { sourcesOf, type ProjectAsset, type SourceFrame } from '../assets/asset';
import { VOID_TAG, WEIGHT_TAG } from '../assets/sets';
import { groupBy, own, sameValue } from '../collections';
import type { Project } from '../document/project';
import { terrainTypes } from '../world/terrain';
import { patchOf, type Patch } from './quarters';
import { inReadingOrder } from './sheet';
import { maskOf } from './sides';
import { isBuilt, type SetName, type SetPlan } from './terrainSet';

/** A set of the project, and what it would be if it were drawn with other tiles. */
export interface Sibling {
  readonly like: SetName;
  readonly sample: ProjectAsset;
  readonly plan: SetPlan;
}

type Counterparts = (source: SourceFrame) => ProjectAsset | undefined;

/** By the one shift that takes every source to one of the assets, or else by the order of files. */
function counterparts(
  sources: readonly SourceFrame[],
  assets: readonly ProjectAsset[],
): Counterparts | undefined {
  const first = sources[0]!;
  if (sources.some(({ rect, file }) => !rect || file !== first.file)) {
    if (sources.some(({ rect }) => rect)) return undefined;
    const files = [...new Set(sources.map(({ file }) => file))].sort(
      new Intl.Collator('en', { numeric: true }).compare,
    );
    const ordered = inReadingOrder(assets);
    return files.length === assets.length ? ({ file }) => ordered[files.indexOf(file)] : undefined;
  }
  const placeOf = ({ rect }: SourceFrame, dx = 0, dy = 0): string | undefined =>
    rect && [rect.x + dx, rect.y + dy, rect.width, rect.height].join();
  const byPlace = new Map(assets.map((asset) => [placeOf(asset.frames[0]!), asset]));
  for (const { frames } of inReadingOrder(assets)) {
    const { rect } = frames[0]!;
    if (!rect) return undefined;
    const shifted: Counterparts = (source) =>
      byPlace.get(placeOf(source, rect.x - first.rect!.x, rect.y - first.rect!.y));
    if (sources.every(shifted)) return shifted;
  }
  return undefined;
}

function planLike(
  members: readonly ProjectAsset[],
  counterpart: Counterparts,
  side: number,
): SetPlan {
  const cell = { width: side, height: side };
  const numberOf = ({ tags }: ProjectAsset, tag: string): number | undefined => {
    const value = own(tags, tag);
    return typeof value === 'number' ? value : undefined;
  };
  const patchesOf = (frame: SourceFrame): Patch[] => {
    const rise = frame.height - side;
    const flip = Number(frame.mirror ?? false);
    return (
      frame.pieces?.map(({ from, at, clip, ...rest }) => ({
        ...rest,
        asset: counterpart(from)!,
        at: { ...at, y: at.y - rise },
        clip: { ...clip, y: clip.y - rise },
      })) ?? [patchOf(counterpart(frame)!, cell, flip)]
    );
  };
  return {
    cell,
    looksToFloor: members.some(({ tags }) => own(tags, VOID_TAG) === 'closed'),
    tiles: members.map((member) => ({
      mask: maskOf(member.tags),
      patches: patchesOf(member.frames[0]!),
      weight: numberOf(member, WEIGHT_TAG),
      facing: numberOf(member, 'facing'),
    })),
  };
}

/** The sets with edges whose arrangement the assets repeat. Give a plan to `putSet` to copy one. */
export function siblingsOf(
  { library, settings }: Pick<Project, 'library' | 'settings'>,
  assets: readonly ProjectAsset[],
): Sibling[] {
  if (assets.length === 0 || assets.some(isBuilt)) return [];
  return terrainTypes(settings).flatMap((type) => {
    const drawn = library.ofType(type).filter(({ starter }) => !starter);
    return [...groupBy(drawn, ({ tags }) => own(tags, 'theme')?.toString())].flatMap(
      ([theme, members]) => {
        if (members.every(({ tags }) => maskOf(tags) === undefined)) return [];
        const sources = members.flatMap(({ frames }) => sourcesOf(frames[0]!));
        const counterpart = counterparts(sources, assets);
        const isItself = (source: SourceFrame): boolean => {
          const { file, rect } = counterpart!(source)!.frames[0]!;
          return file === source.file && sameValue(rect, source.rect);
        };
        if (!counterpart || isItself(sources[0]!)) return [];
        const side = Math.min(...members.map(({ frames }) => frames[0]!.width));
        return {
          like: { type, theme },
          sample: members[0]!,
          plan: planLike(members, counterpart, side),
        };
      },
    );
  });
}
