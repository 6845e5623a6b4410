import { updateFloor } from '@shared/edit/floors';
import { hasOpenEye, type Layer } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import {
  ChevronDown,
  ChevronRight,
  Eye,
  EyeOff,
  Lock,
  LockOpen,
  Monitor,
  MonitorOff,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCommands } from '../../editor/commands';
import { chooseBrush, painterStore, shownLayer } from '../../editor/map/state';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { askToRenameGroup, changeLayers } from './actions';
import { atDepth, depthOf, DEPTHS } from './depths';
import { dragRows } from './dragRows';

interface SwitchProps {
  /** Of a layer or a group. */
  readonly name: string;
  readonly on: boolean;
  readonly onFlip: (label: string) => void;
}

function EyeSwitch({ name, on, onFlip }: SwitchProps): ReactNode {
  const verb = on ? 'Hide' : 'Show';
  return (
    <IconButton
      icon={on ? Eye : EyeOff}
      label={`${verb} ${name}`}
      tooltip={`${verb} while you edit. The game is not affected`}
      onClick={() => onFlip(`${verb} ${name}`)}
    />
  );
}

function LockSwitch({ name, on, onFlip }: SwitchProps): ReactNode {
  const label = `${on ? 'Unlock' : 'Lock'} ${name}`;
  return (
    <IconButton
      icon={on ? Lock : LockOpen}
      className={on ? '' : 'faded'}
      label={label}
      onClick={() => onFlip(label)}
    />
  );
}

function NotInGame(): ReactNode {
  return <small className="tone-warning">Hidden in the game</small>;
}

export function LayerRow({ layer }: { readonly layer: Layer }): ReactNode {
  const editor = useEditor();
  const commands = useCommands();
  const active = useWatched(() => shownLayer(editor) === layer);
  const { id, name } = layer;
  const depth = depthOf(layer);
  return (
    <li
      className="list-row layer-row"
      aria-current={active}
      data-layer={id}
      data-depth={depth.value}
    >
      <EyeSwitch
        name={name}
        on={hasOpenEye(layer)}
        onFlip={(label) => changeLayers(editor, label, [layer], { shown: !hasOpenEye(layer) })}
      />
      <button
        type="button"
        className="layer-name grow truncate"
        onPointerDown={(press) => dragRows(editor, press, [layer])}
        onClick={() => painterStore.set(editor, { layerId: id })}
        onDoubleClick={() => commands.run('layers.edit')}
      >
        {name}
        {!layer.visible && <NotInGame />}
      </button>
      <Menu label={`${name}: ${depth.title.toLowerCase()}`} icon={depth.icon}>
        {DEPTHS.toReversed().map(({ value, title }) => (
          <MenuItem
            key={value}
            label={title}
            checked={value === depth.value}
            onSelect={() => changeLayers(editor, 'Layer Depth', [layer], atDepth(value))}
          />
        ))}
      </Menu>
      <LockSwitch
        name={name}
        on={layer.locked}
        onFlip={(label) => changeLayers(editor, label, [layer], { locked: !layer.locked })}
      />
    </li>
  );
}

export function GroupRows({
  name,
  layers,
}: {
  readonly name: string;
  readonly layers: readonly Layer[];
}): ReactNode {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(true);
  const holdsActive = useWatched(() => layers.some((layer) => layer === shownLayer(editor)));
  const top = layers.at(-1)!.id;
  const hidden = layers.some((layer) => layer.groupHidden);
  const locked = layers.some((layer) => layer.groupLocked);
  return (
    <li data-layer={top}>
      <div
        className="list-row layer-row layer-group"
        aria-current={holdsActive && !isOpen}
        data-layer={top}
      >
        <EyeSwitch
          name={name}
          on={!hidden}
          onFlip={(label) =>
            changeLayers(editor, label, layers, { groupHidden: !hidden || undefined })
          }
        />
        <button
          type="button"
          className="layer-name grow truncate"
          aria-expanded={isOpen}
          onPointerDown={(press) => dragRows(editor, press, layers, name)}
          onClick={() => setOpen(!isOpen)}
          onDoubleClick={() => void askToRenameGroup(editor, painterStore.get(editor).z, name)}
        >
          {isOpen ? <ChevronDown size={12} /> : <ChevronRight size={12} />}
          {name}
        </button>
        <LockSwitch
          name={name}
          on={locked}
          onFlip={(label) =>
            changeLayers(editor, label, layers, { groupLocked: !locked || undefined })
          }
        />
      </div>
      {isOpen && (
        <ul aria-label={name} style={{ opacity: hidden ? 0.5 : 1 }}>
          {layers.toReversed().map((layer) => (
            <LayerRow key={layer.id} layer={layer} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** It has no eye: hiding the terrain hides it from the game too. */
export function TerrainRow({ z }: { readonly z: number }): ReactNode {
  const editor = useEditor();
  const hidden = useProject((project) => project.floor(z)?.hideTerrain ?? false);
  const label = hidden ? 'Show Terrain' : 'Hide Terrain';
  return (
    <li className="list-row layer-row">
      <IconButton
        icon={hidden ? MonitorOff : Monitor}
        label={label}
        tooltip={`${label}, here and in the game`}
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
        {hidden && <NotInGame />}
      </button>
    </li>
  );
}
