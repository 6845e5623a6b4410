import { Layers, PictureInPicture2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProject } from '../../editor/store';
import { preferences } from '../../platform/appStore';
import type { Feature } from '../feature';
import { togglingOverview, useOverview } from './hooks';
import { Minimap } from './Minimap';
import { StackView } from './StackView';

const useInsets = preferences('panels', { minimap: true });

function Overview(): ReactNode {
  const { minimap } = useInsets();
  const { shown } = useOverview();
  const map = useProject((project) => project.map.id);
  return shown === 'stack' ? <StackView key={map} /> : !shown && minimap && <Minimap key={map} />;
}

export const overviewFeature: Feature = {
  commands: [
    {
      id: 'view.stackView',
      label: 'Stack View',
      icon: Layers,
      scope: 'map',
      shortcuts: ['Mod+3'],
      menu: { name: 'View', section: 0 },
      ...togglingOverview('stack'),
    },
    {
      id: 'view.minimap',
      label: 'Minimap',
      icon: PictureInPicture2,
      scope: 'map',
      menu: { name: 'View', section: 11 },
      checked: () => useInsets.getState().minimap,
      run: () => useInsets.setState(({ minimap }) => ({ minimap: !minimap })),
    },
  ],
  panels: [{ slot: 'map', name: 'The minimap', Content: Overview }],
};
