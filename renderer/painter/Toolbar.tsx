import type { ReactNode } from 'react';

export function Toolbar(): ReactNode {
  return null;
}
