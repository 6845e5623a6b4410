import type { ReactNode } from 'react';

export function AssetInspector(): ReactNode {
  return null;
}
