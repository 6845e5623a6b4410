import type { PointerEvent } from 'react';
import { create } from 'zustand';
import type { ProjectAsset } from '@shared/assets/asset';
import type { Point } from '@shared/math/geometry';
import { setTags } from '@shared/tagging/assets';
import { edit } from '../../document/store';
import { facingAt, trackDrag, type Pointer } from '../common/drag';

interface Carried extends Point {
  readonly asset: ProjectAsset;
  /** What a drop here would give it. Undefined away from the wheel. */
  readonly facing?: number;
}

export const useCarry = create<{ readonly carried?: Carried }>(() => ({}));

/** Lets a sprite be dragged from the grid and dropped on the wheel. */
export function carry(press: PointerEvent, asset: ProjectAsset, onClick: () => void): void {
  function move(pointer: Pointer): void {
    const { clientX: x, clientY: y } = pointer;
    const wheel = document.elementFromPoint(x, y)?.closest('[data-takes-sprites]');
    const facing = wheel ? facingAt(wheel, pointer) : undefined;
    useCarry.setState({ carried: { asset, x, y, facing } });
  }
  trackDrag(press, {
    move,
    end(outcome) {
      const facing = useCarry.getState().carried?.facing;
      useCarry.setState({ carried: undefined });
      if (outcome === 'click') onClick();
      if (outcome === 'drop' && facing !== undefined) {
        edit('Set facing', (tx) => setTags(tx, [asset.id], { facing }));
      }
    },
  });
}
