// What happens when the artist says what a block of the sheet is.
import type { ProjectAsset } from '@shared/assets/asset';
import { partsOf } from '@shared/assets/characters';
import { uniqueNamer } from '@shared/collections';
import { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { assetsOf, setType } from '@shared/tagging/assets';
import { guessSpread } from '@shared/tagging/characterSheets';
import { combineCells, type Span } from '@shared/tagging/combine';
import { joinAssets } from '@shared/tagging/frames';
import { paintedLayout, type Placement } from '@shared/tagging/layoutGuess';
import { putToUse, type Use, type Used } from '@shared/tagging/putToUse';
import { inReadingOrder } from '@shared/tagging/sheet';
import { spread } from '@shared/tagging/spread';
import { type SetName } from '@shared/tagging/terrainSet';
import { addType } from '@shared/tagging/types';
import { plural } from '@shared/words';
import { storedKind } from '@shared/world/kinds';
import { Terrain, terrainTable } from '@shared/world/terrain';
import { Editor } from '../../../editor/editor';
import { notify } from '../../../ui/toasts';
import { keepSpread } from '../facing/spreading';
import { idsOf, libraryStore, select, selectedAssets } from '../selection/state';
import {
  imageReader,
  makePlacedSet,
  makeVariants,
  placementsOf,
  setSources,
} from '../tiles/making';
import { sheetName } from './useSheet';

export type CharacterRole = 'hero' | 'monster' | 'character';

/** The first monster takes the place of the starter's, which the generator places. */
function monsterUse(project: Project): Use {
  const { settings, library } = project;
  const look = storedKind(settings, 'monster')?.look ?? '';
  const isStarter = partsOf(settings.characters, look).every(
    ({ type }) => library.ofType(type).every(({ starter }) => starter) || type === 'shadow',
  );
  return isStarter ? { as: 'kind', kind: 'monster' } : { as: 'newKind', plays: 'monster' };
}

/** A file such as `knight.png` names what it shows. */
function subjectOf([asset]: readonly ProjectAsset[]): string | undefined {
  const name = sheetName(asset!.frames[0]!.file);
  return /^\p{L}[\p{L}_-]{2,23}$/u.test(name) && !/sheet|tile|atlas|sprite|char/i.test(name)
    ? name
    : undefined;
}

/** Gives the block a type of its own, the likeliest facings and its role. The Facing tab can then correct them. */
export function sayCharacter(editor: Editor, role: CharacterRole, span: Span): void {
  const selected = selectedAssets(editor);
  const name = subjectOf(selected) ?? role;
  const { applied, used } = editor.edit(`Make ${role === 'hero' ? 'the' : 'a'} ${role}`, (tx) => {
    const { settings } = tx.project;
    const use =
      role === 'hero'
        ? ({ as: 'hero' } as const)
        : role === 'monster'
          ? monsterUse(tx.project)
          : undefined;
    const assets = combineCells(tx, selected, span);
    const isPosed = assets.every(({ tags }) => tags.facing !== undefined);
    if (isPosed && use) return { used: putToUse(tx, idsOf(assets), use) };
    const plan = isPosed ? undefined : guessSpread(assets, imageReader(editor));
    if (!plan && !isPosed) throw new InputError('select the sprites of one character');
    const type = addType(tx, uniqueNamer(settings.types)(name));
    if (!plan) setType(tx, idsOf(assets), type);
    const made = plan ? spread(tx, plan, type) : idsOf(assets);
    const used: Used = use ? putToUse(tx, made, use) : { type, ids: made };
    return { used, applied: plan && { assets, plan, made: used.ids, type: used.type } };
  });
  if (applied) keepSpread(editor, applied);
  else select(editor, used.ids);
  libraryStore.set(editor, { tab: 'facing' });
  const outcome = {
    hero: 'This is the hero now.',
    monster:
      used.kind === 'monster'
        ? 'Monsters look like this now.'
        : `This is a new kind of monster, "${used.kind}".`,
    character: `This is the look "${used.type}" now.`,
  };
  const spare = assetsOf(editor.world, idsOf(applied?.assets ?? [])).filter(
    ({ type }) => type !== used.type,
  ).length;
  const rest =
    spare > 0
      ? ` ${plural(spare, 'sprite')} after the walk ${spare > 1 ? 'stay tiles' : 'stays a tile'}.`
      : '';
  notify(`${outcome[role]}${rest} Check the facings below.`, 'success');
}

/** Takes the painted edges, or else the layout that suits the art. The Tiles tab can then pick another. */
export function sayTerrain(editor: Editor, { type, theme }: SetName): void {
  const assets = setSources(selectedAssets(editor));
  if (assets.length === 0) return notify('Select tiles that are cut straight from the sheet.');
  const table = terrainTable(editor.world.settings);
  const isFloor = table.at(Terrain.Floor).type === type;
  const suits = ({ template }: Placement): boolean =>
    table.at(Terrain.Wall).type === type || !(template.looksToFloor ?? template.tall);
  const painted = assets.every((asset) => asset.type === FALLBACK_TYPE)
    ? paintedLayout(assets)
    : undefined;
  const near = painted || isFloor ? [] : placementsOf(editor, assets).filter(suits);
  const placement = painted ? { template: painted, assets } : near[0];
  if (placement) makePlacedSet(editor, placement, { type, theme });
  else makeVariants(editor, assets, { type, theme });
  libraryStore.set(editor, { tab: 'tiles' });
}

export function sayAnimation(editor: Editor, span: Span): void {
  const selected = selectedAssets(editor);
  const ids = editor.edit('Join into an Animation', (tx) => {
    const frames = idsOf(inReadingOrder(combineCells(tx, selected, span)));
    joinAssets(tx, frames);
    return frames.slice(0, 1);
  });
  select(editor, ids);
  libraryStore.set(editor, { tab: 'animation' });
}

export function mergeSelection(editor: Editor): void {
  const selected = selectedAssets(editor);
  select(editor, idsOf(editor.edit('Merge Slices', (tx) => combineCells(tx, selected))));
}
