import type { ReactNode } from 'react';
import type { Option } from '../ui/controls';
import { Tabs } from '../ui/Tabs';
import { EntitiesTab } from './entities/EntitiesTab';
import { StampsTab } from './palette/StampsTab';
import { ThemesTab } from './palette/ThemesTab';
import { TilesTab } from './palette/TilesTab';
import { usePanels, type SidebarTab } from './state';

const TABS: readonly Option<SidebarTab>[] = [
  { value: 'tiles', label: 'Tiles' },
  { value: 'themes', label: 'Themes' },
  { value: 'stamps', label: 'Stamps' },
  { value: 'entities', label: 'Entities' },
];

const CONTENT = { tiles: TilesTab, themes: ThemesTab, stamps: StampsTab, entities: EntitiesTab };

export function MapSidebar(): ReactNode {
  const tab = usePanels((state) => state.tab);
  const Content = CONTENT[tab];
  return (
    <Tabs
      label="Palette"
      value={tab}
      options={TABS}
      onChange={(tab) => usePanels.setState({ tab })}
    >
      <Content />
    </Tabs>
  );
}
