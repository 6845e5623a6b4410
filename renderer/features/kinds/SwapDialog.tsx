import type { ProjectAsset } from '@shared/assets/asset';
import { countColors, mainRamp, rampTo } from '@shared/assets/recolor';
import { spriteImage } from '@shared/assets/sprite';
import { own } from '@shared/collections';
import { Project } from '@shared/document/project';
import type { Image } from '@shared/image/image';
import { assetsOf } from '@shared/tagging/assets';
import { isTerrainType } from '@shared/tagging/gameNames';
import { faultsOfTypes } from '@shared/tagging/gaps';
import { without } from '@shared/tagging/names';
import { unusedTheme } from '@shared/tagging/putToUse';
import {
  addSwaps,
  drawingsToSwap,
  inPalette,
  paletteOf,
  type PaletteSwap,
} from '@shared/tagging/swaps';
import { choicesOf } from '@shared/tagging/values';
import { plural } from '@shared/words';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Editor } from '../../editor/editor';
import { SpriteThumb } from '../../editor/SpriteThumb';
import { useEditor } from '../../editor/store';
import { Button } from '../../ui/Button';
import { ColorField } from '../../ui/ColorField';
import { Dialog } from '../../ui/Dialog';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { notify, reportError } from '../../ui/toasts';
import { select } from '../library/selection/state';

const USUAL_COLORS: Readonly<Record<string, string>> = {
  red: '#d8383c',
  blue: '#3f7fe0',
  green: '#46b04a',
  gold: '#f2bd2c',
};
const OTHER_COLORS = ['#9a55d6', '#e8833a', '#35b9b0', '#e668b0'];
const THEME_COLOR = '#3f5f55';
/** A painting has thousands, and the rest stay as they are. */
const MOST_SWATCHES = 64;
const MOST_PICTURES = 4;

function useColorCounts(assets: readonly ProjectAsset[]): Map<string, number> | undefined {
  const { sprites } = useEditor();
  const [counts, setCounts] = useState<Map<string, number>>();
  useEffect(() => {
    const drawn = assets.map((asset) => inPalette(asset, undefined));
    const imagesOf = (asset: ProjectAsset): Image[] =>
      asset.frames.flatMap((_, index) => sprites.sprite(asset, index) ?? []).map(spriteImage);
    Promise.all(drawn.map((asset) => sprites.load(asset)))
      .then(() =>
        setCounts(new Map([...countColors(drawn.flatMap(imagesOf))].slice(0, MOST_SWATCHES))),
      )
      .catch(reportError);
  }, [assets, sprites]);
  return counts;
}

/** The values that lack art, each with a colour to start from. A terrain gets one new theme. */
function firstTargets(
  project: Project,
  assets: readonly ProjectAsset[],
  tag: string,
): Record<string, string> {
  if (tag === 'theme') return { [unusedTheme(project)]: THEME_COLOR };
  const drawn = project.library
    .ofType(assets[0]!.type)
    .filter((asset) => assets[0]!.type !== 'tile' && !paletteOf(asset));
  const held = [
    ...assets,
    ...drawn.filter(({ tags }) => tags.variant === assets[0]!.tags.variant),
  ].map(({ tags }) => tags.color);
  const declared = choicesOf(project.library.tag('color'));
  const values = (declared.length > 0 ? declared : Object.keys(USUAL_COLORS)).filter(
    (value) => !held.includes(value),
  );
  return Object.fromEntries(
    values.map((value, at) => [
      value,
      own(USUAL_COLORS, value) ?? OTHER_COLORS[at % OTHER_COLORS.length]!,
    ]),
  );
}

/** Makes a copy of a drawing in each colour that the game asks for, or of a terrain's set as a new theme. */
export function SwapDialog({ ids }: { readonly ids: readonly string[] }): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const { world } = editor;
  const [assets] = useState(() => drawingsToSwap(world, assetsOf(world, ids)));
  const tag = assets.every(({ type }) => isTerrainType(world.settings, type)) ? 'theme' : 'color';
  const [targets, setTargets] = useState(() => firstTargets(world, assets, tag));
  const counts = useColorCounts(assets);
  const [picked, setPicked] = useState<readonly string[]>();
  const shades = useMemo(
    () => picked ?? (!counts ? [] : tag === 'theme' ? [...counts.keys()] : mainRamp(counts)),
    [picked, counts, tag],
  );
  const swaps = useMemo(
    () =>
      Object.entries(targets).map(([value, color]) => ({
        tag,
        value,
        palette: rampTo(shades, color),
      })),
    [targets, shades, tag],
  );

  function make(): void {
    const made = editor.edit('Swap Palette', (tx) => addSwaps(tx, assets, swaps));
    select(editor, made);
    notify(
      tag === 'theme'
        ? `Made the theme "${swaps[0]!.value}".`
        : `Made ${plural(made.length, 'recoloured sprite')}.`,
      'success',
    );
    close();
  }

  const pictures = (palette?: PaletteSwap['palette']): ReactNode =>
    assets
      .slice(0, MOST_PICTURES)
      .map((asset) => (
        <SpriteThumb key={asset.id} asset={palette ? inPalette(asset, palette) : asset} size={64} />
      ));
  const footer = (
    <>
      <Button onClick={close}>Not now</Button>
      <Button variant="primary" disabled={shades.length === 0 || swaps.length === 0} onClick={make}>
        {tag === 'theme' ? 'Make the theme' : `Make ${plural(swaps.length, 'colour')}`}
      </Button>
    </>
  );

  return (
    <Dialog title="Palette swap" width={560} footer={footer}>
      <p className="muted">
        {swaps.length === 0
          ? 'This is drawn in every colour already.'
          : tag === 'theme'
            ? 'Makes a new theme from this set. Click the shades that should change.'
            : 'The game tells keys and doors apart by colour. Click the shades that should change.'}
      </p>
      <div className="swap-shades" role="group" aria-label="Shades that change">
        {[...(counts?.keys() ?? [])].map((shade) => (
          <button
            key={shade}
            type="button"
            style={{ background: shade }}
            aria-label={shade}
            title={shade}
            aria-pressed={shades.includes(shade)}
            onClick={() =>
              setPicked(shades.includes(shade) ? without(shades, shade) : [...shades, shade])
            }
          />
        ))}
      </div>
      <div className="swap-results" data-tag={tag}>
        <div>
          <span className="muted">As drawn</span>
          {pictures()}
        </div>
        {swaps.map(({ value, palette }) => (
          <div key={value}>
            <label className="row">
              <ColorField
                label={value}
                value={targets[value]!}
                onChange={(color) => setTargets({ ...targets, [value]: color })}
              />
              {value}
            </label>
            {pictures(palette)}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

/** Opens the dialog for the first of some new assets whose type the game wants in colours that it lacks. */
export function offerSwap({ world }: Editor, ids: readonly string[]): void {
  const assets = assetsOf(world, ids);
  const gap = faultsOfTypes(world, new Set(assets.map(({ type }) => type))).find(
    ({ tags }) => tags.color,
  );
  const drawing = gap && assets.find(({ type }) => type === gap.type);
  if (drawing) void showDialog(<SwapDialog ids={[drawing.id]} />);
}
