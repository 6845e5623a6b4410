import type { ReactNode } from 'react';

export function MapSidebar(): ReactNode {
  return null;
}
