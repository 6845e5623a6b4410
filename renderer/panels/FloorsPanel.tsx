import type { ReactNode } from 'react';

export function FloorsPanel(): ReactNode {
  return null;
}
