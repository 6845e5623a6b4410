import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { updateFloor } from '@shared/edit/floors';
import { updateLayer } from '@shared/edit/layers';
import { Terrain } from '@shared/world/terrain';
import type { Layer } from '@shared/world/floor';
import { CommandButton, CommandItem } from '../commands/CommandButton';
import { runCommand } from '../commands/registry';
import { useProject } from '../document/hooks';
import { edit } from '../document/store';
import { chooseBrush, usePainter } from '../painter/state';
import { IconButton } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { Section } from '../ui/Section';
import { Slider } from '../ui/Slider';
import { layerCommands } from './layerCommands';
import { shownLayer } from './state';

function changeLayer(
  label: string,
  { id }: Layer,
  changes: Partial<Layer>,
  mergeKey?: string,
): void {
  edit(label, (tx) => updateLayer(tx, usePainter.getState().z, id, changes), mergeKey);
}

function LayerRow({
  layer,
  active,
}: {
  readonly layer: Layer;
  readonly active: boolean;
}): ReactNode {
  const { id, name, visible, locked } = layer;
  const [reveal, lock] = [visible ? 'Hide' : 'Show', locked ? 'Unlock' : 'Lock'];
  return (
    <li className="list-row layer-row" aria-current={active}>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={`${reveal} ${name}`}
        onClick={() => changeLayer(`${reveal} Layer`, layer, { visible: !visible })}
      />
      <button
        type="button"
        className="layer-name grow truncate"
        onClick={() => usePainter.setState({ layerId: id })}
        onDoubleClick={() => runCommand('layers.edit')}
      >
        {name}
      </button>
      <IconButton
        icon={locked ? Lock : LockOpen}
        className={locked ? '' : 'faded'}
        label={`${lock} ${name}`}
        onClick={() => changeLayer(`${lock} Layer`, layer, { locked: !locked })}
      />
    </li>
  );
}

function TerrainRow({ z }: { readonly z: number }): ReactNode {
  const hidden = useProject((project) => project.floor(z)?.hideTerrain ?? false);
  const label = hidden ? 'Show Terrain' : 'Hide Terrain';
  return (
    <li className="list-row layer-row">
      <IconButton
        icon={hidden ? EyeOff : Eye}
        label={label}
        onClick={() =>
          edit(label, (tx) => updateFloor(tx, z, { hideTerrain: hidden ? undefined : true }))
        }
      />
      <button
        type="button"
        className="layer-name grow truncate muted"
        onClick={() => chooseBrush({ kind: 'terrain', terrain: Terrain.Floor })}
      >
        Terrain
      </button>
    </li>
  );
}

export function LayersPanel(): ReactNode {
  const z = usePainter((state) => state.z);
  const layers = useProject((project) => project.floor(z)?.layers);
  const active = usePainter(shownLayer);
  const actions = (
    <>
      <CommandButton id="layers.add" />
      <Menu label="Layer actions">
        {layerCommands.slice(1).map(({ id }) => (
          <CommandItem key={id} id={id} />
        ))}
      </Menu>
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
            onChange={(opacity, drag) => changeLayer('Layer Opacity', active, { opacity }, drag)}
          />
          <span className="numeric">{Math.round(active.opacity * 100)}%</span>
        </div>
      )}
    </Section>
  );
}
