import { Grid2x2Plus } from 'lucide-react';
import type { Feature } from '../app/feature';
import { invoke, onEvent } from '../app/ipc';
import { reviewMaps } from './review';

export const tiledFeature: Feature = {
  commands: [
    {
      id: 'tiled.import',
      label: 'Import Tiled Map…',
      scope: 'project',
      icon: Grid2x2Plus,
      menu: { name: 'File', section: 30 },
      run: () => invoke('tiled.choose'),
    },
  ],
  start: () => void onEvent('tiled.offered', reviewMaps),
};
