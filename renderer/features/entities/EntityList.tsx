import type { DrawList } from '@shared/draw/drawList';
import { drawParts, entityParts } from '@shared/draw/entities';
import { updateEntities } from '@shared/edit/entities';
import { plural } from '@shared/words';
import type { Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import { useCallback, useMemo, useRef, type ReactNode } from 'react';
import { KindIcon } from '../../editor/kindMark';
import { selectEntities } from '../../editor/map/selection';
import { chooseTool, goTo, painterStore, usePainter } from '../../editor/map/state';
import { editorStore, useEditor, useProject } from '../../editor/store';
import { Thumb } from '../../editor/Thumb';
import { viewStore } from '../../editor/view';
import { IconButton } from '../../ui/Button';
import { Select, type Option } from '../../ui/controls';
import { SearchField } from '../../ui/TextField';
import { listEntities, type Listed, type ListScope } from './listing';

const ROW_HEIGHT = 26;
const SCOPES: readonly Option<ListScope>[] = [
  { value: 'floor', label: 'This floor' },
  { value: 'map', label: 'This map' },
  { value: 'all', label: 'All maps' },
];
const FLAGS = {
  hidden: { set: 'Hide', clear: 'Show', on: EyeOff, off: Eye },
  locked: { set: 'Lock', clear: 'Unlock', on: Lock, off: LockOpen },
} as const;

const listStore = editorStore<{ readonly scope: ListScope; readonly search: string }>({
  scope: 'floor',
  search: '',
});

function FlagButtons({
  rows,
  subject,
}: {
  readonly rows: readonly Listed[];
  readonly subject: string;
}): ReactNode {
  const editor = useEditor();
  return (['hidden', 'locked'] as const).map((flag) => {
    const { set, clear, on, off } = FLAGS[flag];
    const isSet = rows.length > 0 && rows.every(({ entity }) => entity[flag]);
    const verb = isSet ? clear : set;
    const toggle = (): void => {
      const ids = rows.map(({ entity }) => entity.id);
      editor.edit(`${verb} ${plural(ids.length, 'entity', 'entities')}`, (tx) =>
        updateEntities(tx, ids, (entity) => ({ ...entity, [flag]: !isSet || undefined })),
      );
    };
    return (
      <IconButton
        key={flag}
        icon={isSet ? on : off}
        className={isSet ? '' : 'faded'}
        label={`${verb} ${subject}`}
        disabled={rows.length === 0}
        onClick={toggle}
      />
    );
  });
}

function Picture({ entity }: { readonly entity: Entity }): ReactNode {
  const { world } = useEditor();
  const parts = useMemo(() => entityParts(world, entity), [world, entity]);
  const draw = useCallback((list: DrawList) => drawParts(list, parts, { x: 0, y: 0 }), [parts]);
  const kind = kindOf(world.settings, entity.kind) ?? { name: entity.kind };
  return (
    <span className="entity-picture">
      {parts.length > 0 ? <Thumb size={24} draw={draw} /> : <KindIcon kind={kind} size={16} />}
    </span>
  );
}

function Row({ row, top }: { readonly row: Listed; readonly top: number }): ReactNode {
  const editor = useEditor();
  const { entity, title, place } = row;
  const isSelected = usePainter(({ selectedEntities }) => selectedEntities.includes(entity.id));
  function visit(): void {
    goTo(editor, entity);
    // While a link is being set, the list only leads to its target.
    if (painterStore.get(editor).field) return;
    chooseTool(editor, 'selectEntities');
    selectEntities(editor, [entity.id]);
  }
  return (
    <li className="list-row layer-row" style={{ top }} aria-current={isSelected}>
      <button
        type="button"
        className="layer-name row grow"
        onClick={visit}
        onDoubleClick={() => viewStore.set(editor, { sidebar: 'Entities' })}
      >
        <Picture entity={entity} />
        <span className={entity.hidden ? 'truncate grow muted' : 'truncate grow'}>{title}</span>
        <span className="muted truncate" title={place}>
          {place}
        </span>
        <span className="muted numeric entity-cell">
          {`${place && 'at '}${Math.floor(entity.x)}, ${Math.floor(entity.y)}`}
        </span>
      </button>
      <FlagButtons rows={[row]} subject={title} />
    </li>
  );
}

export function EntityList(): ReactNode {
  const editor = useEditor();
  const { scope, search } = listStore.use();
  const z = usePainter((state) => state.z);
  const world = useProject((project) => project);
  const entities = useProject((project) => project.entities);
  const settings = useProject((project) => project.settings);
  const floors = useProject((project) => project.floors);
  const listed = useMemo(
    () => listEntities(world, z, scope, search),
    // The world is changed in place, so its parts tell when.
    // eslint-disable-next-line react-hooks/exhaustive-deps
    [world, entities, settings, floors, z, scope, search],
  );
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: listed.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
  });
  return (
    <div className="entity-list stack padded grow">
      <div className="row">
        <SearchField
          label="Search entities"
          value={search}
          onChange={(text) => listStore.set(editor, { search: text })}
        />
        <Select
          label="List from"
          value={scope}
          options={SCOPES}
          onChange={(chosen) => listStore.set(editor, { scope: chosen })}
        />
      </div>
      <div className="row layer-row">
        <span className="muted grow">{plural(listed.length, 'entity', 'entities')}</span>
        <FlagButtons rows={listed} subject="all that are listed" />
      </div>
      <div ref={scroller} className="scroll grow">
        {listed.length === 0 && (
          <p className="muted">
            {search
              ? 'Nothing matches. Try fewer words, or look in all maps.'
              : 'Place entities from the Entities tab, or build a room with M.'}
          </p>
        )}
        <ul aria-label="Entities" style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => (
            <Row key={listed[index]!.entity.id} row={listed[index]!} top={start} />
          ))}
        </ul>
      </div>
    </div>
  );
}
