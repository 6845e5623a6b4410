import './overview/overview.css';
import type { ReactNode } from 'react';
import { Minimap } from './overview/Minimap';
import { StackView } from './overview/StackView';
import { usePanels } from './state';

export function MapInsets(): ReactNode {
  const stackView = usePanels((state) => state.stackView);
  const minimap = usePanels((state) => state.minimap);
  return stackView ? <StackView /> : minimap && <Minimap />;
}
