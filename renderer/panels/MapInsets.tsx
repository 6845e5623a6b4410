import type { ReactNode } from 'react';

export function MapInsets(): ReactNode {
  return null;
}
