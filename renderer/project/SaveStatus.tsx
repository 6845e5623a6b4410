import type { ReactNode } from 'react';

export function SaveStatus(): ReactNode {
  return null;
}
