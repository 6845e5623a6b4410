import type { ReactNode } from 'react';
import { layerRuns } from '@shared/edit/layers';
import { CommandButton, CommandMenu } from '../../editor/CommandButton';
import { shownLayer, usePainter } from '../../editor/map/state';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { Section } from '../../ui/Section';
import { Slider } from '../../ui/Slider';
import { changeLayers } from './actions';
import { GroupRows, LayerRow, TerrainRow } from './LayerRows';

/** One element, so that React skips it when the list changes. */
const ACTIONS = (
  <>
    <CommandButton id="layers.add" />
    <CommandMenu label="Layer actions" prefix="layers." />
  </>
);

export function LayersPanel(): ReactNode {
  const editor = useEditor();
  const z = usePainter((state) => state.z);
  const layers = useProject((project) => project.floor(z)?.layers);
  const active = useWatched(() => shownLayer(editor));
  return (
    <Section title="Layers" actions={ACTIONS} className="list-section" foldable>
      <ul className="scroll layer-list">
        {layerRuns(layers ?? [])
          .reverse()
          .map(({ group, layers: members }) =>
            group === undefined ? (
              <LayerRow key={members[0]!.id} layer={members[0]!} />
            ) : (
              <GroupRows key={members[0]!.id} name={group} layers={members} />
            ),
          )}
        <TerrainRow z={z} />
      </ul>
      {active && (
        <div className="row layer-opacity muted">
          Opacity
          <Slider
            label="Layer opacity"
            min={0}
            max={1}
            step={0.05}
            value={active.opacity}
            onChange={(opacity, drag) =>
              changeLayers(editor, 'Layer Opacity', [active], { opacity }, drag)
            }
          />
          <span className="numeric">{Math.round(active.opacity * 100)}%</span>
        </div>
      )}
    </Section>
  );
}
