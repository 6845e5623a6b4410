import { useMemo, type ReactNode } from 'react';
import { usePainter } from '../../editor/map/state';
import { useProject } from '../../editor/store';
import { spokenName } from '../fields/labels';
import { KindPalette } from '../kinds/KindPalette';
import { EntityInspector } from './EntityInspector';
import { LogicBar } from './LogicBar';

export function EntitiesTab(): ReactNode {
  const entities = useProject((project) => project.entities);
  const ids = usePainter((state) => state.selectedEntities);
  const inHand = usePainter(({ toolId, entityKind }) =>
    toolId === 'entity' ? entityKind : undefined,
  );
  const selected = useMemo(() => ids.flatMap((id) => entities.get(id) ?? []), [ids, entities]);
  const kinds = new Set(selected.length > 0 ? selected.map(({ kind }) => kind) : [inHand]);
  const kind = kinds.size === 1 ? [...kinds][0] : undefined;
  const name = kind && spokenName(kind);
  const several = `${selected.length} ${name ? `× ${name}` : 'entities'}`;
  return (
    <>
      <LogicBar />
      <KindPalette title={selected.length > 1 ? several : (name ?? '')} name={kind} />
      <div
        className={`entity-inspector stack padded scroll ${selected.length > 0 && !inHand ? 'is-inspecting' : ''}`}
      >
        {selected.length > 0 ? (
          <EntityInspector key={ids.join()} entities={selected} />
        ) : (
          <p className="muted">
            Pick a kind, then click the map to place it. To edit one that is placed, click it with
            Select Entities. The buttons beside Wire build whole locks, chests and warps.
          </p>
        )}
      </div>
    </>
  );
}
