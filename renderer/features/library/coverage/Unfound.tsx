import type { ProjectAsset } from '@shared/assets/asset';
import { Transaction } from '@shared/document/transaction';
import type { ArtGap } from '@shared/tagging/gaps';
import { fillSlot } from '@shared/tagging/slots';
import { formatTags } from '@shared/tagging/values';
import type { ReactNode } from 'react';
import { asParts, FigureThumb, SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { showDialog } from '../../../ui/dialogs';
import { AssetPicker } from '../../fields/AssetPicker';
import { applyUse } from '../../kinds/applyUse';
import { SwapDialog } from '../../kinds/SwapDialog';
import { takesSprites } from '../selection/carry';

function GapRow({ gap }: { readonly gap: ArtGap }): ReactNode {
  const editor = useEditor();
  const { fault, type, tags, shown, kind, message } = gap;
  const label = [type, formatTags(tags)].filter(Boolean).join(' ');
  const fill = (tx: Transaction, asset: ProjectAsset): void =>
    void fillSlot(tx, [asset], { type, tags });
  const pick = (id: string): void =>
    editor.edit('Fill a Gap', (tx) => fill(tx, editor.world.assets.get(id)!));
  const own = shown.filter((asset) => asset.type === type);

  const remedies =
    fault === 'mixed' ? (
      own.map((asset) => (
        <Button key={asset.id} onClick={() => applyUse(editor, [asset.id], { as: 'kind', kind })}>
          <SpriteThumb asset={asset} size={20} />
          Use this alone
        </Button>
      ))
    ) : (
      <>
        {tags.color !== undefined && (
          <Button onClick={() => void showDialog(<SwapDialog ids={own.map(({ id }) => id)} />)}>
            Swap palette…
          </Button>
        )}
        <Button
          aria-label={`Choose ${label}`}
          onClick={() =>
            void showDialog(<AssetPicker title={`Choose the art for ${label}`} onPick={pick} />)
          }
        >
          Choose…
        </Button>
      </>
    );

  return (
    <div
      className="row coverage-row unfound"
      role="listitem"
      ref={
        fault === 'mixed'
          ? undefined
          : takesSprites(() => ({ label: `Use as ${label}`, apply: fill }))
      }
    >
      <span className="facing-gap" data-gap={fault !== 'plain'}>
        <FigureThumb parts={asParts(own.length > 1 ? own.slice(0, 1) : shown)} size={32} />
      </span>
      <span className="grow">{message}</span>
      {remedies}
    </div>
  );
}

/** What the game will ask of a type and not find. A sprite that is dropped on a row fills it. */
export function Unfound({ gaps }: { readonly gaps: readonly ArtGap[] }): ReactNode {
  return (
    <section className="stack" role="list" aria-label="Asked for and not found">
      <h3 className="heading">Asked for and not found</h3>
      {gaps.map((gap) => (
        <GapRow key={gap.message} gap={gap} />
      ))}
    </section>
  );
}
