import { lookParts } from '@shared/draw/entities';
import { terrainTies } from '@shared/draw/terrainArt';
import { assetsOf } from '@shared/tagging/assets';
import { HERO, wholeTypeOf } from '@shared/tagging/characters';
import { isTerrainType } from '@shared/tagging/gameNames';
import type { Use } from '@shared/tagging/putToUse';
import { choicesOf } from '@shared/tagging/values';
import { plural } from '@shared/words';
import { terrainRows } from '@shared/world/terrain';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { asParts, FigureThumb, SpriteThumb } from '../../editor/SpriteThumb';
import { editorStore, useEditor } from '../../editor/store';
import { Select } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { reportError } from '../../ui/toasts';
import { spokenName } from '../fields/labels';
import { applyUse } from './applyUse';
import { rolesOf } from './roles';
import { offerSwap, SwapDialog } from './SwapDialog';
const PICTURE = 40;
/** A wall is best known by its face. */
const OPEN_BELOW = 0b00111000;

/** The theme that art was last given, so that a floor follows its walls. */
const themeStore = editorStore<{ readonly theme?: string }>({});

function Card({
  label,
  onPick,
  children,
}: {
  readonly label: string;
  readonly onPick: () => void;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <button type="button" className="card" onClick={onPick}>
      {children}
      <small>{label}</small>
    </button>
  );
}

/** Asks what some assets are for. Each card shows the art that they would replace. */
export function UseAsDialog({ ids }: { readonly ids: readonly string[] }): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const { world } = editor;
  const [roles] = useState(() => rolesOf(world));
  const [assets] = useState(() => assetsOf(world, ids));
  const [hero] = useState(() => lookParts(world, { look: HERO }));
  const hasOwnHero = wholeTypeOf(world.settings, HERO) !== undefined;
  const themes = choicesOf(world.library.tag('theme'));
  const last = themeStore.use((state) => state.theme);
  const theme = themes.find((each) => each === last) ?? themes[0];
  const terrains = terrainRows(world.settings).filter(
    ({ type, facing }) => type && facing === undefined,
  );

  function pick(use: Use): void {
    // A set that is in use has only one way to become a second theme.
    const isSet = assets.every(
      ({ type, tags }) => isTerrainType(world.settings, type) && tags.theme,
    );
    if (use.as === 'newTheme' && isSet) {
      close();
      return void showDialog(<SwapDialog ids={ids} />);
    }
    try {
      const used = applyUse(editor, ids, use);
      if (used.theme !== undefined) themeStore.set(editor, { theme: used.theme });
      close();
      offerSwap(editor, used.ids);
    } catch (error) {
      reportError(error);
    }
  }

  const added = (label: string, use: Use): ReactNode => (
    <Card label={label} onPick={() => pick(use)}>
      <span className="use-new">
        <SpriteThumb asset={assets[0]} size={PICTURE} />
        <Plus size={14} />
      </span>
    </Card>
  );

  return (
    <Dialog
      title={`Use ${assets.length === 1 ? `“${assets[0]!.name}”` : plural(assets.length, 'asset')} as…`}
      width={860}
    >
      <div className="use-as stack">
        <div className="cards" role="group" aria-label="Main uses">
          <Card label="The hero" onPick={() => pick({ as: 'hero' })}>
            <FigureThumb parts={hero} size={PICTURE} />
          </Card>
          {hasOwnHero && added('The hero’s attack', { as: 'heroState', state: 'attack' })}
          {hasOwnHero && added('The hero, standing', { as: 'heroState', state: 'idle' })}
          {added('A new monster', { as: 'newKind', plays: 'monster' })}
          {added(assets.length > 1 ? 'New props' : 'A new prop', { as: 'props' })}
          {added('A new theme', { as: 'newTheme' })}
        </div>
        <div className="row">
          <h3 className="heading">Terrain, in the theme</h3>
          <Select
            label="Theme"
            value={theme}
            options={themes}
            onChange={(chosen) => themeStore.set(editor, { theme: chosen })}
          />
        </div>
        <div className="cards" role="group" aria-label="Terrain">
          {terrains.map((row) => (
            <Card
              key={row.value}
              label={spokenName(row.name)}
              onPick={() => pick({ as: 'terrain', type: row.type!, theme })}
            >
              <SpriteThumb
                asset={terrainTies(world.library, row, row.blocksSight ? OPEN_BELOW : 0, theme)[0]}
                size={PICTURE}
              />
            </Card>
          ))}
        </div>
        <h3 className="heading">In place of</h3>
        <div className="cards" role="group" aria-label="Looks">
          {roles.map(({ label, use, assets: drawn }, index) => (
            <Card key={index} label={label} onPick={() => pick(use)}>
              <FigureThumb parts={asParts(drawn)} size={PICTURE} />
            </Card>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
