import { SMALL_KEY } from '@shared/edit/recipes';
import { updateVariable } from '@shared/edit/variables';
import { builtInNames, COINS, conditionNames } from '@shared/world/condition';
import type { Look } from '@shared/world/entity';
import type { Settings } from '@shared/world/settings';
import { variableLabel, variableNamed } from '@shared/world/variables';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { SpriteThumb } from '../../editor/SpriteThumb';
import { attempt } from '../../editor/map/status';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { AssetPicker } from '../fields/AssetPicker';
import { PictureGrid } from '../fields/PictureGrid';
import { askForVariable } from '../fields/VariableSelect';
import { spokenName } from '../fields/labels';
import { LookThumb } from '../kinds/LookPicker';

export const PLAIN_ITEM: Look = { look: 'item' };

function lookOf(settings: Settings, name: string): Look | undefined {
  if (name === COINS) return { look: 'pickup', tags: { variant: 'coin' } };
  if (builtInNames(settings).includes(name))
    return { look: 'key', tags: { color: name.replace(/_key$/, '') } };
  return (
    variableNamed(settings, name)?.item ?? (name === SMALL_KEY.name ? SMALL_KEY.item : undefined)
  );
}

export function ItemThumb({
  look,
  size,
}: {
  readonly look: Look;
  readonly size: number;
}): ReactNode {
  const asset = useProject(({ library }) => library.get(look.asset ?? ''));
  return asset ? (
    <SpriteThumb asset={asset} size={size} />
  ) : (
    <LookThumb look={look.look ?? ''} tags={look.tags ?? {}} size={size} />
  );
}

export function ItemPicker({ onPick }: { readonly onPick: (name: string) => void }): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const settings = useProject((project) => project.settings);
  const names = [...new Set([SMALL_KEY.name, ...conditionNames(settings)])].filter((name) =>
    lookOf(settings, name),
  );
  function pick(name: string): void {
    close();
    attempt(editor, () => onPick(name));
  }
  function pickNew(name: string): void {
    pick(name);
    const setArt = (asset: string): void =>
      editor.edit('Edit Variable', (tx) => updateVariable(tx, name, { item: { asset } }));
    const title = `Choose a picture for ${variableLabel(name, editor.world.settings)}`;
    void showDialog(<AssetPicker title={title} firstSearch="item" onPick={setArt} />);
  }
  const footer = (
    <Button icon={Plus} onClick={() => askForVariable(editor, pickNew, { item: PLAIN_ITEM })}>
      New item…
    </Button>
  );
  return (
    <Dialog title="What does the chest hold?" width={620} footer={footer}>
      <PictureGrid
        items={names}
        labelOf={(name) => spokenName(variableLabel(name, settings))}
        pictureOf={(name) => <ItemThumb look={lookOf(settings, name)!} size={48} />}
        isChosen={() => false}
        onPick={pick}
      />
    </Dialog>
  );
}
