import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useCarry } from './carry';

export function CarriedSprite(): ReactNode {
  const carried = useCarry((state) => state.carried);
  if (!carried) return null;
  return createPortal(
    <div className="carried-sprite" style={{ left: carried.x, top: carried.y }}>
      <SpriteThumb asset={carried.asset} size={48} />
    </div>,
    document.body,
  );
}
