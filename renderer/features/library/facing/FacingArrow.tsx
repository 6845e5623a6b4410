import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface FacingArrowProps {
  readonly facing: number;
  readonly size?: number;
}

export function FacingArrow({ facing, size = 12 }: FacingArrowProps): ReactNode {
  return <ArrowRight size={size} strokeWidth={2.5} style={{ rotate: `${-facing}deg` }} />;
}
