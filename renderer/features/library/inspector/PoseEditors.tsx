import type { ProjectAsset } from '@shared/assets/asset';
import { own } from '@shared/collections';
import { Transaction } from '@shared/document/transaction';
import { setTags, updateAssets, withTags } from '@shared/tagging/assets';
import { retag, turning } from '@shared/tagging/retag';
import { maskOf, sideTags } from '@shared/tagging/sides';
import { wrapValue } from '@shared/tagging/values';
import { X } from 'lucide-react';
import type { PointerEvent, ReactNode } from 'react';
import { useEditor } from '../../../editor/store';
import { AssetThumb } from '../../../editor/Thumb';
import { IconButton } from '../../../ui/Button';
import { dragEdit } from '../../../ui/drag';
import { NumberField } from '../../../ui/NumberField';
import { FacingDial } from '../facing/FacingDial';
import { facingAt } from '../facing/turning';
import { idsOf } from '../selection/state';
import { NeighbourPad } from '../tiles/NeighbourPad';

const MOST_NEEDLES = 32;

interface EditorProps {
  readonly assets: readonly ProjectAsset[];
}

export function FacingEditor({ assets }: EditorProps): ReactNode {
  const editor = useEditor();
  const ids = idsOf(assets);
  const held = new Set(assets.map(({ tags }) => own(tags, 'facing')));
  const facings = [...held].filter((facing) => typeof facing === 'number');
  const value = held.size === 1 ? facings[0] : undefined;
  const turner = (): ((tx: Transaction, facing: number) => void) =>
    assets.length === 1
      ? turning(editor.world, assets[0]!, false)
      : (tx, facing) => retag(tx, assets, () => ({ facing }));
  const set = (facing: number | undefined): void =>
    facing === undefined
      ? editor.edit('Remove Facing', (tx) => setTags(tx, ids, { facing }))
      : editor.edit('Set Facing', (tx) => turner()(tx, facing));

  function press(event: PointerEvent<HTMLElement>): void {
    const [dial, turn] = [event.currentTarget, turner()];
    dragEdit(editor.history, event, 'Set facing', (tx, at) => turn(tx, facingAt(dial, at)), {
      atOnce: true,
    });
  }

  return (
    <div className="row">
      <FacingDial
        label="Facing"
        size={84}
        value={value}
        others={facings.slice(0, MOST_NEEDLES)}
        onPress={press}
        onTurn={set}
      />
      <div className="pose-side">
        <span className="muted">facing</span>
        <NumberField
          className="short"
          label="Facing in degrees"
          value={value}
          placeholder={held.size > 1 ? 'mixed' : 'any'}
          onCommit={(facing) => set(wrapValue(facing, 360))}
        />
        <IconButton
          icon={X}
          label="Remove facing"
          disabled={facings.length === 0}
          onClick={() => set(undefined)}
        />
      </div>
    </div>
  );
}

export function NeighbourEditor({ assets }: EditorProps): ReactNode {
  const editor = useEditor();
  const masks = [...new Set(assets.map(({ tags }) => maskOf(tags)))];
  function set(change: (mask: number) => number | undefined): void {
    editor.edit('Set Neighbours', (tx) =>
      updateAssets(tx, idsOf(assets), ({ tags }) => ({
        tags: withTags(tags, sideTags(change(maskOf(tags) ?? 0))),
      })),
    );
  }
  return (
    <div className="row">
      <NeighbourPad masks={masks} onChange={set}>
        <AssetThumb asset={assets[0]} size={32} />
      </NeighbourPad>
      <div className="pose-side">
        <span className="muted">sides</span>
        <IconButton
          icon={X}
          label="Remove neighbours"
          disabled={masks.every((mask) => mask === undefined)}
          onClick={() => set(() => undefined)}
        />
      </div>
    </div>
  );
}
