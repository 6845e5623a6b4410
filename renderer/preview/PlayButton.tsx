import type { ReactNode } from 'react';

export function PlayButton(): ReactNode {
  return null;
}
