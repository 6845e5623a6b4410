import { kindOf } from '@shared/world/kinds';
import { Palette, Shapes, WandSparkles } from 'lucide-react';
import { painterStore } from '../../editor/map/state';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { idsOf, selectedAssets } from '../library/selection/state';
import { findableKinds } from './findables';

const KindsDialog = onDemand(async () => (await import('./KindsDialog')).KindsDialog);
const SwapDialog = onDemand(async () => (await import('./SwapDialog')).SwapDialog);
const UseAsDialog = onDemand(async () => (await import('./UseAsDialog')).UseAsDialog);

export const kindsFeature: Feature = {
  commands: [
    {
      id: 'entities.kinds',
      label: 'Kinds and Fields…',
      icon: Shapes,
      scope: 'map',
      menu: { name: 'Map', section: 61 },
      run: (editor) => showDialog(<KindsDialog name={painterStore.get(editor).entityKind} />),
    },
    {
      id: 'assets.useAs',
      label: 'Use As…',
      icon: WandSparkles,
      scope: 'assets',
      shortcuts: ['U'],
      menu: { name: 'Assets', section: 21 },
      enabled: (editor) => selectedAssets(editor).length > 0,
      run: (editor) => showDialog(<UseAsDialog ids={idsOf(selectedAssets(editor))} />),
    },
    {
      id: 'assets.swapPalette',
      label: 'Swap Palette…',
      icon: Palette,
      scope: 'assets',
      menu: { name: 'Assets', section: 21 },
      enabled: (editor) => selectedAssets(editor).length > 0,
      run: (editor) => showDialog(<SwapDialog ids={idsOf(selectedAssets(editor))} />),
    },
  ],
  findables: findableKinds,
  attach(editor) {
    // The kind in hand follows a rename, and is put down when it is deleted or undone.
    editor.world.changed.subscribe(({ settings }) => {
      const { entityKind } = painterStore.get(editor);
      if (!settings || kindOf(settings.after, entityKind)) return;
      const renamed = settings.after.kinds.find(({ name }) => !kindOf(settings.before, name));
      painterStore.set(editor, { entityKind: renamed?.name ?? 'prop', entityFields: {} });
    });
  },
};
