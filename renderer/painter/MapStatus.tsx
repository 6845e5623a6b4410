import type { ReactNode } from 'react';

export function MapStatus(): ReactNode {
  return null;
}
