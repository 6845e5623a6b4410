import type { ReactNode } from 'react';

export function LayersPanel(): ReactNode {
  return null;
}
