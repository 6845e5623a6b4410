import type { ProjectAsset } from '@shared/assets/asset';
import { messageOf } from '@shared/errors';
import { newNames } from '@shared/tagging/assets';
import { plural } from '@shared/words';
import { useMemo, useState, type ReactNode } from 'react';
import { useEditor } from '../../../editor/store';
import { AssetThumb } from '../../../editor/Thumb';
import { CutText } from '../../../ui/CutText';
import { Dialog } from '../../../ui/Dialog';
import { Answers } from '../../../ui/DialogButtons';
import { useCloseDialog } from '../../../ui/dialogs';
import { idsOf } from '../selection/state';

const MOST_SHOWN = 8;

interface RenameDialogProps {
  /** In the order that they are counted. */
  readonly assets: readonly ProjectAsset[];
  readonly onRename: (pattern: string) => void;
}

/** Renames several assets by a pattern, and shows what comes of it as it is typed. */
export function RenameDialog({ assets, onRename }: RenameDialogProps): ReactNode {
  const { world } = useEditor();
  const close = useCloseDialog();
  const [pattern, setPattern] = useState('');
  const { names, refusal } = useMemo((): { names?: string[]; refusal?: string } => {
    try {
      return pattern.trim() === '' ? {} : { names: newNames(world, idsOf(assets), pattern) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }, [world, assets, pattern]);

  function rename(): void {
    if (!names) return;
    onRename(pattern);
    close();
  }

  const footer = (
    <Answers disabled={!names} onClick={rename}>
      Rename
    </Answers>
  );
  return (
    <Dialog title={`Rename ${plural(assets.length, 'asset')}`} width={520} footer={footer}>
      <input
        className="input"
        aria-label="Name"
        aria-invalid={refusal !== undefined}
        placeholder="A name, such as knight, or a pattern, such as knight_*_#"
        value={pattern}
        onChange={(event) => setPattern(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          rename();
        }}
      />
      {refusal ? (
        <p className="tone-error" role="alert">
          {refusal}
        </p>
      ) : (
        <p className="muted">
          <kbd>*</kbd> the words that tell them apart, <kbd>#</kbd> a count, <kbd>{'{state}'}</kbd>{' '}
          a tag’s value.
        </p>
      )}
      <ul className="rename-list" aria-label="New names">
        {assets.slice(0, MOST_SHOWN).map((asset, index) => (
          <li key={asset.id}>
            <AssetThumb asset={asset} size={20} />
            <CutText className="muted" text={asset.name} kept={16} />→
            <CutText text={names?.[index] ?? ''} kept={16} />
          </li>
        ))}
      </ul>
      {assets.length > MOST_SHOWN && (
        <p className="muted">And {assets.length - MOST_SHOWN} more.</p>
      )}
    </Dialog>
  );
}
