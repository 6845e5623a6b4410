import type { ReactNode } from 'react';

export function AssetsView(): ReactNode {
  return null;
}
