import { matchLook } from '@shared/assets/characters';
import { own, uniqueNamer } from '@shared/collections';
import { setLook } from '@shared/edit/kinds';
import { namesOfArt } from '@shared/edit/terrains';
import { FACING_DOWN } from '@shared/math/angle';
import { setType } from '@shared/tagging/assets';
import { allLooks, type Look } from '@shared/tagging/looks';
import { putToUse, shadowed } from '@shared/tagging/putToUse';
import { addType } from '@shared/tagging/types';
import { fold } from '@shared/words';
import type { EntityKind } from '@shared/world/entity';
import { withDefaults } from '@shared/world/fields';
import { isFigure } from '@shared/world/kinds';
import { useMemo, useState, type ReactNode } from 'react';
import { FigureThumb } from '../../editor/SpriteThumb';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { SearchField } from '../../ui/TextField';
import { AssetPictures, useFoundAssets } from '../fields/AssetPicker';
import { PictureGrid } from '../fields/PictureGrid';

export function lookLabel({ look, tags }: Look): string {
  return [look, ...Object.values(tags)].join(' ');
}

export function LookThumb({ look, tags, size = 48 }: Look & { readonly size?: number }): ReactNode {
  const library = useProject((project) => project.library);
  const { characters } = useProject((project) => project.settings);
  const parts = useMemo(() => {
    const pose = { facing: FACING_DOWN, state: 'idle', tags };
    return matchLook(library, characters, look, pose);
  }, [library, characters, look, tags]);
  return <FigureThumb parts={parts} size={size} />;
}

export function LookPicker({ kind }: { readonly kind: EntityKind }): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const [search, setSearch] = useState('');
  const [tab, setTab] = useState<string>();
  const [all] = useState(() => allLooks(editor.world));
  const assets = useFoundAssets(search);
  const looks = useMemo(() => {
    const words = fold(search).split(/\s+/);
    return all.filter((look) => words.every((word) => fold(lookLabel(look)).includes(word)));
  }, [all, search]);
  const first = kind.asset === undefined || search ? 'looks' : 'assets';
  const shown = looks.length === 0 && assets.length > 0 ? 'assets' : (tab ?? first);
  const wanted = { ...kind.tags, ...withDefaults(kind.fields) };
  const current = all.findLast(
    ({ look, tags }) =>
      look === kind.look &&
      Object.entries(tags).every(([tag, value]) => own(wanted, tag) === value),
  );
  function pick(choice: Parameters<typeof setLook>[2]): void {
    editor.edit('Change Look', (tx) => {
      const { look, asset } = choice;
      const isType =
        look !== undefined && !tx.project.settings.characters.some(({ name }) => name === look);
      if (!isFigure(kind.plays)) setLook(tx, kind.name, choice);
      else if (asset !== undefined) putToUse(tx, [asset], { as: 'kind', kind: kind.name });
      else
        setLook(
          tx,
          kind.name,
          isType && kind.plays === 'monster' ? { ...choice, look: shadowed(tx, look) } : choice,
        );
    });
    close();
  }
  /** Imported art is of the type `tile` until it is given another. */
  const loose =
    search.trim() && shown === 'assets'
      ? assets.filter(({ type, starter }) => type === 'tile' && !starter)
      : [];

  function pickTogether(): void {
    editor.edit('Change Look', (tx) => {
      const look = addType(tx, uniqueNamer(namesOfArt(tx.project))(kind.name));
      setType(
        tx,
        loose.map(({ id }) => id),
        look,
      );
      setLook(tx, kind.name, { look: kind.plays === 'monster' ? shadowed(tx, look) : look });
    });
    close();
  }

  const footer = (
    <>
      <p className="muted grow">
        {shown === 'looks'
          ? 'A character or a type turns, walks and attacks as its art allows.'
          : 'One asset looks the same whichever way it faces.'}
      </p>
      <Button onClick={() => pick({})}>No art: a marker in the editor</Button>
      {loose.length > 1 && (
        <Button
          variant="primary"
          title="Gives them a type of their own. Their tags then say which one shows"
          onClick={pickTogether}
        >
          Use all {loose.length} as one look
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={`The look of “${kind.name}”`} width={760} footer={footer}>
      <div className="row">
        <SearchField label="Search by name, type or tag" value={search} onChange={setSearch} />
        <Segmented
          label="Pictures to show"
          value={shown}
          options={[
            { value: 'looks', label: `Characters and types (${looks.length})` },
            { value: 'assets', label: `Single assets (${assets.length.toLocaleString('en')})` },
          ]}
          onChange={setTab}
        />
      </div>
      {shown === 'looks' ? (
        <PictureGrid
          items={looks}
          labelOf={lookLabel}
          pictureOf={(look) => <LookThumb {...look} />}
          isChosen={(look) => look === current}
          onPick={pick}
        />
      ) : (
        <AssetPictures assets={assets} chosen={kind.asset} onPick={(asset) => pick({ asset })} />
      )}
    </Dialog>
  );
}
