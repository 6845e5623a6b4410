import { Diamond } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { DrawList } from '@shared/draw/drawList';
import { drawParts, entityParts } from '@shared/draw/entities';
import { FACING_DOWN } from '@shared/math/angle';
import type { EntityKind } from '@shared/world/entity';
import { allKinds } from '@shared/world/kinds';
import { useCommands } from '../../editor/commands';
import { chooseEntityKind, usePainter } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { Thumb } from '../../editor/Thumb';
import { Tooltip } from '../../ui/Tooltip';
import { EntityInspector } from './EntityInspector';
import { spokenName } from '../fields/labels';

function KindButton({ kind }: { readonly kind: EntityKind }): ReactNode {
  const editor = useEditor();
  const { world } = useEditor();
  const library = useProject((project) => project.library);
  const chosen = usePainter(
    ({ toolId, entityKind }) => toolId === 'entity' && entityKind === kind.name,
  );
  const draw = useCallback(
    (list: DrawList) => {
      const entity = { id: '', kind: kind.name, x: 0, y: 0, z: 0, facing: FACING_DOWN, fields: {} };
      if (library.assets.length > 0) drawParts(list, entityParts(world, entity), entity);
    },
    [world, library, kind],
  );
  const label = spokenName(kind.name);
  return (
    <Tooltip label={label}>
      <button
        type="button"
        className="card kind"
        aria-label={label}
        aria-pressed={chosen}
        onClick={() => chooseEntityKind(editor, kind.name)}
      >
        {kind.look ? (
          <Thumb size={40} draw={draw} />
        ) : (
          <>
            <Diamond size={18} />
            <small className="truncate">{label}</small>
          </>
        )}
      </button>
    </Tooltip>
  );
}

export function EntitiesTab(): ReactNode {
  const commands = useCommands();
  const settings = useProject((project) => project.settings);
  const entities = useProject((project) => project.entities);
  const ids = usePainter((state) => state.selectedEntities);
  const selected = useMemo(() => ids.flatMap((id) => entities.get(id) ?? []), [ids, entities]);
  return (
    <div className="stack padded scroll">
      <div className="cards" role="group" aria-label="Entity kinds">
        {allKinds(settings).map((kind) => (
          <KindButton key={kind.name} kind={kind} />
        ))}
        <button
          type="button"
          className="card own-kinds"
          onClick={() => commands.run('entities.kinds')}
        >
          Your own…
        </button>
      </div>
      {selected.length > 0 ? (
        <EntityInspector key={ids.join()} entities={selected} />
      ) : (
        <p className="muted">
          Pick a kind and click the map to place it. Click an entity to edit it, and Shift+click to
          edit several at once.
        </p>
      )}
    </div>
  );
}
