import { hasSource, type Asset, type ProjectAsset } from '../assets/asset';
import { Project } from '../document/project';
import { Transaction } from '../document/transaction';
import type { Image } from '../image/image';
import { fold } from '../words';
import { addAssets, assetsOf, setTags, setType, withTags } from './assets';
import { guessSpread } from './characterSheets';
import { declareChoices } from './choices';
import { joinAssets } from './frames';
import { unusedRuns } from './looks';
import { standOnFeet } from './pivots';
import { inReadingOrder, sheetGrid } from './sheet';
import { spread } from './spread';
import { idsOfType } from './types';
import { tagsKey } from './values';

// A figure is the art that shows one creature: each way that it faces, in each of its states.

/** An asset's first picture, from which facings and layouts are guessed. */
export type ImageOf = (asset: ProjectAsset) => Image;

const POSE_WORDS =
  /(?<![a-z])(idle|walk|run|fly|attack|hit|hurt|anim|mirrored|left|right|up|down|front|back|side|north|east|south|west)(?![a-z])/g;

/** What tells one drawing's assets from another's: their sheet, or the subject of their loose files. */
export function originOf({ frames: [frame] }: Asset): string {
  if (!hasSource(frame)) return '';
  const { file, rect, page } = frame;
  return rect || page !== undefined
    ? file
    : fold(file)
        .replace(POSE_WORDS, '')
        .replace(/[\W_]*f?\d*\.\w+$/, '');
}

export function isPosed({ tags }: Asset): boolean {
  return tags.facing !== undefined || tags.state !== undefined;
}

export function hasTies(assets: readonly Asset[]): boolean {
  return new Set(assets.map(({ type, tags }) => `${type}\0${tagsKey(tags)}`)).size < assets.length;
}

/** The assets, and the other poses of the creature that they show, where those can be told. */
export function wholeFigure({ library }: Project, assets: readonly ProjectAsset[]): ProjectAsset[] {
  if (!assets.every(isPosed)) return [...assets];
  const lookOf = ({ tags }: Asset): string =>
    tagsKey(withTags(tags, { facing: undefined, state: undefined }));
  const [looks, origins] = [new Set(assets.map(lookOf)), new Set(assets.map(originOf))];
  const types = [...new Set(assets.map(({ type }) => type))];
  const alike = types
    .flatMap((type) => library.ofType(type))
    .filter((other) => isPosed(other) && looks.has(lookOf(other)));
  const drawnWith = alike.filter((other) => origins.has(originOf(other)));
  const figures = [...(types.includes('tile') ? [] : [alike]), drawnWith];
  return (
    figures.map((kin) => [...new Set([...assets, ...kin])]).find((kin) => !hasTies(kin)) ?? [
      ...assets,
    ]
  );
}

/** Makes one animation of sprites that nothing tells apart. Returns the ids that are left. */
export function joinUnposed(tx: Transaction, ids: readonly string[]): string[] {
  const assets = assetsOf(tx.project, ids);
  if (assets.some(isPosed) || !hasTies(assets)) return [...ids];
  const ordered = inReadingOrder(assets).map(({ id }) => id);
  joinAssets(tx, ordered);
  return ordered.slice(0, 1);
}

/** Readies a type's art for a figure: bare sprites get the likeliest facings, and a run serves as a walk. */
export function poseFigure(tx: Transaction, type: string, imageOf: ImageOf): void {
  const art = tx.project.library.ofType(type);
  const plan = art.length > 1 && !art.some(isPosed) && sheetGrid(art) && guessSpread(art, imageOf);
  if (plan) {
    const made = spread(tx, plan, type);
    const left = idsOfType(tx.project, type).filter((id) => !made.includes(id));
    if (tx.project.settings.types.includes('tile')) setType(tx, left, 'tile');
  } else joinUnposed(tx, idsOfType(tx.project, type));
  standOnFeet(tx, idsOfType(tx.project, type));
  const runs = unusedRuns(tx.project.library, type).map(({ id }) => id);
  if (runs.length > 0) declareChoices(tx, { state: 'walk' });
  setTags(tx, runs, { state: 'walk' });
}

/** Gives a figure that only walks the first frame of each walk to stand in. */
export function addStanding(tx: Transaction, type: string): void {
  const art = tx.project.library.ofType(type);
  if (art.some(({ tags }) => (tags.state ?? 'idle') === 'idle')) return;
  declareChoices(tx, { state: 'idle' });
  const stills = art
    .filter(({ tags }) => tags.state === 'walk')
    .map((walk) => ({
      ...walk,
      name: /walk/.test(walk.name) ? walk.name.replace('walk', 'idle') : `${walk.name}_idle`,
      tags: { ...walk.tags, state: 'idle' },
      frames: walk.frames.slice(0, 1),
    }));
  addAssets(tx, stills);
}
