import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { updateFloor } from '@shared/edit/floors';
import { updateLayer } from '@shared/edit/layers';
import type { Layer } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { CommandButton, CommandMenu } from '../../editor/CommandButton';
import { useCommands } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { chooseBrush, painterStore, shownLayer, usePainter } from '../../editor/map/state';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { Slider } from '../../ui/Slider';

function changeLayer(
  editor: Editor,
  label: string,
  { id }: Layer,
  changes: Partial<Layer>,
  mergeKey?: string,
): void {
  editor.edit(label, (tx) => updateLayer(tx, painterStore.get(editor).z, id, changes), mergeKey);
}

function LayerRow({
  layer,
  active,
}: {
  readonly layer: Layer;
  readonly active: boolean;
}): ReactNode {
  const editor = useEditor();
  const commands = useCommands();
  const { id, name, visible, locked } = layer;
  const [reveal, lock] = [visible ? 'Hide' : 'Show', locked ? 'Unlock' : 'Lock'];
  return (
    <li className="list-row layer-row" aria-current={active}>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={`${reveal} ${name}`}
        onClick={() => changeLayer(editor, `${reveal} Layer`, layer, { visible: !visible })}
      />
      <button
        type="button"
        className="layer-name grow truncate"
        onClick={() => painterStore.set(editor, { layerId: id })}
        onDoubleClick={() => commands.run('layers.edit')}
      >
        {name}
      </button>
      <IconButton
        icon={locked ? Lock : LockOpen}
        className={locked ? '' : 'faded'}
        label={`${lock} ${name}`}
        onClick={() => changeLayer(editor, `${lock} Layer`, layer, { locked: !locked })}
      />
    </li>
  );
}

function TerrainRow({ z }: { readonly z: number }): ReactNode {
  const editor = useEditor();
  const hidden = useProject((project) => project.floor(z)?.hideTerrain ?? false);
  const label = hidden ? 'Show Terrain' : 'Hide Terrain';
  return (
    <li className="list-row layer-row">
      <IconButton
        icon={hidden ? EyeOff : Eye}
        label={label}
        onClick={() =>
          editor.edit(label, (tx) => updateFloor(tx, z, { hideTerrain: hidden ? undefined : true }))
        }
      />
      <button
        type="button"
        className="layer-name grow truncate muted"
        onClick={() => chooseBrush(editor, { kind: 'terrain', terrain: Terrain.Floor })}
      >
        Terrain
      </button>
    </li>
  );
}

export function LayersPanel(): ReactNode {
  const editor = useEditor();
  const z = usePainter((state) => state.z);
  const layers = useProject((project) => project.floor(z)?.layers);
  const active = useWatched(() => shownLayer(editor));
  const actions = (
    <>
      <CommandButton id="layers.add" />
      <CommandMenu label="Layer actions" prefix="layers." />
    </>
  );
  return (
    <Section title="Layers" actions={actions} className="list-section">
      <ul className="scroll">
        {layers?.toReversed().map((layer) => (
          <LayerRow key={layer.id} layer={layer} active={layer === active} />
        ))}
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
              changeLayer(editor, 'Layer Opacity', active, { opacity }, drag)
            }
          />
          <span className="numeric">{Math.round(active.opacity * 100)}%</span>
        </div>
      )}
    </Section>
  );
}
