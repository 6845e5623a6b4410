import type { ReactNode } from 'react';

export function ProblemsSummary(): ReactNode {
  return null;
}
