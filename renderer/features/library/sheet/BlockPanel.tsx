import { guessSpan, spansOf, type Span } from '@shared/tagging/combine';
import { unusedTheme } from '@shared/tagging/putToUse';
import { sheetGrid } from '@shared/tagging/sheet';
import { choicesOf, findTag } from '@shared/tagging/values';
import { Terrain, terrainTable } from '@shared/world/terrain';
import { ChevronDown, Combine, Film } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/controls';
import { Menu, MenuItem } from '../../../ui/Menu';
import { spokenName } from '../../fields/labels';
import { carry } from '../selection/carry';
import { idsOf, useSelectedAssets } from '../selection/state';
import { madeStore, setTypes, type LastSet } from '../tiles/making';
import { mergeSelection, sayAnimation, sayCharacter, sayTerrain } from './saying';
import { selectedSlices } from './state';
import type { OpenSheet } from './useSheet';

const spanName = ({ width, height }: Span): string =>
  width * height === 1 ? 'Sprites of 1 cell' : `Sprites of ${width}×${height} cells`;

const ROLES = [
  ['hero', 'Hero', 'Draw the hero from these sprites'],
  [
    'monster',
    'Monster',
    'The first takes the starter monster’s place, and each after it is a new kind',
  ],
  ['character', 'Other', 'Give it a type and facings, and decide its use later'],
] as const;

/** Asks what the selected block is. */
export function BlockPanel({ sheet }: { readonly sheet: OpenSheet }): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const assets = useSelectedAssets();
  const spans = useMemo(() => spansOf(assets), [assets]);
  const guess = useMemo(() => guessSpan(assets, sheet.picture), [assets, sheet.picture]);
  const [chosen, choose] = useState<{ readonly of: typeof assets; readonly span: Span }>();
  const span = chosen?.of === assets ? chosen.span : guess;
  const [first] = assets;
  const table = terrainTable(settings);
  const main = [Terrain.Wall, Terrain.Floor].flatMap((value) => table.at(value).type ?? []);
  const terrains = setTypes(settings);
  const made = madeStore.use((state) => state.made);
  const [picked, setPicked] = useState<{ readonly theme: string; readonly after?: LastSet }>();
  const unused = unusedTheme(editor.world);
  const theme = (picked?.after === made ? picked?.theme : undefined) ?? made?.theme ?? unused;
  const themes = [...new Set([...choicesOf(findTag(settings, 'theme')), theme, unused])].map(
    (value) => ({
      value,
      label: value === unused ? `${value} (new)` : value,
    }),
  );
  const grid = sheetGrid(assets);
  const lit = selectedSlices(sheet.slices, idsOf(assets)).length;

  return (
    <fieldset className="stack" disabled={!first} aria-label="What the block is">
      <div className="row sheet-block">
        {first && (
          <span
            className="checker"
            title="Drag it onto the wheel or into the test room"
            onPointerDown={(event) => carry(editor, event, first, () => undefined)}
          >
            <SpriteThumb asset={first} size={32} />
          </span>
        )}
        <strong>
          {!first
            ? 'Drag a box round a block, and say what it is.'
            : assets.length === 1 || lit === 1
              ? 'This is…'
              : grid && lit === assets.length
                ? `This ${grid.columns}×${grid.rows} block is…`
                : `These ${lit} slices are…`}
        </strong>
      </div>
      <span className="studio-hint">A character</span>
      <div className="row" role="group" aria-label="A character">
        {ROLES.map(([role, label, hint]) => (
          <Button key={role} title={hint} onClick={() => sayCharacter(editor, role, span)}>
            {label}
          </Button>
        ))}
      </div>
      <label
        className="row sheet-theme"
        title="A set replaces the one that its terrain has in this theme"
      >
        <span className="studio-hint">Terrain, in</span>
        <Select
          label="Theme of the terrain"
          value={theme}
          options={themes}
          onChange={(theme) => setPicked({ theme, after: made })}
        />
      </label>
      <div className="row" role="group" aria-label="A terrain set">
        {main
          .filter((type) => terrains.includes(type))
          .map((type) => (
            <Button key={type} onClick={() => sayTerrain(editor, { type, theme })}>
              {spokenName(type)}
            </Button>
          ))}
        <Menu label="Other" icon={ChevronDown} text>
          {terrains
            .filter((type) => !main.includes(type))
            .map((type) => (
              <MenuItem
                key={type}
                label={spokenName(type)}
                onSelect={() => sayTerrain(editor, { type, theme })}
              />
            ))}
        </Menu>
      </div>
      <Button
        icon={Film}
        disabled={assets.length <= span.width * span.height}
        onClick={() => sayAnimation(editor, span)}
      >
        An animation
      </Button>
      <Button icon={Combine} disabled={assets.length < 2} onClick={() => mergeSelection(editor)}>
        One large object
      </Button>
      <CommandButton id="assets.useAs" text="Something else…" />
      {spans.length > 1 && (
        <Select
          label="Size of a character or an animation"
          value={spanName(span)}
          options={spans.map(spanName)}
          onChange={(name) =>
            choose({ of: assets, span: spans.find((each) => spanName(each) === name)! })
          }
        />
      )}
    </fieldset>
  );
}
