import { ArrowDownToLine, ArrowUpToLine, TreePine } from 'lucide-react';
import type { Layer } from '@shared/world/floor';

export const DEPTHS = [
  {
    value: 'under',
    label: 'Under',
    icon: ArrowDownToLine,
    title: 'Under the actors',
    hint: 'Actors walk over these tiles, as over paths and rugs.',
  },
  {
    value: 'sorted',
    label: 'Sorted',
    icon: TreePine,
    title: 'Sorted with the actors',
    hint: 'Actors walk behind and in front of these tiles, as with trees and pillars.',
  },
  {
    value: 'over',
    label: 'Over',
    icon: ArrowUpToLine,
    title: 'Over the actors',
    hint: 'Actors walk under these tiles, as under roofs and arches.',
  },
] as const;

type Depth = (typeof DEPTHS)[number];

export function depthOf(layer: Layer): Depth {
  return DEPTHS.find(({ value }) => value === layer.depth) ?? DEPTHS[0];
}

export function atDepth(value: Depth['value']): Pick<Layer, 'depth'> {
  return { depth: value === 'under' ? undefined : value };
}
