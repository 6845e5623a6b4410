import { own } from '@shared/collections';
import { isRoom } from '@shared/edit/areas';
import { commonFields, updateEntities, withField } from '@shared/edit/entities';
import { textField } from '@shared/edit/wires';
import { LIMITS } from '@shared/limits';
import type { Point, Rect } from '@shared/math/geometry';
import { wrap } from '@shared/math/numbers';
import { areaOf, fieldsOf, type Entity } from '@shared/world/entity';
import { withItem, type FieldDefinition, type FieldValue } from '@shared/world/fields';
import { allKinds, behaviourOf, isEditorOnly, kindOf } from '@shared/world/kinds';
import type { ReactNode } from 'react';
import { drawField } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { NumberSlider } from '../../ui/Slider';
import { TextField } from '../../ui/TextField';
import { FieldsForm } from '../fields/FieldsForm';
import { spokenName } from '../fields/labels';
import { pickEntity } from '../fields/pickEntity';
import { EntityLight } from '../light/EntityLight';
import { PictureFields } from './PictureFields';
import { WireList } from './WireList';

/** Edits one entity, or all that are selected at once. A value that they do not share shows as mixed. */
export function EntityInspector({ entities }: { readonly entities: readonly Entity[] }): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);

  function shared<T>(read: (entity: Entity) => T): T | undefined {
    const first = read(entities[0]!);
    return entities.every((entity) => JSON.stringify(read(entity)) === JSON.stringify(first))
      ? first
      : undefined;
  }

  function change(revise: (entity: Entity) => Entity, mergeKey?: string): void {
    editor.edit(
      'Edit Entity',
      (tx) =>
        updateEntities(
          tx,
          entities.map(({ id }) => id),
          revise,
        ),
      mergeKey,
    );
  }

  const kind = shared((entity) => entity.kind);
  const facing = shared((entity) => entity.facing);
  const turn = (degrees: number, drag?: string): void =>
    change((entity) => ({ ...entity, facing: wrap(degrees, 360) }), drag);
  const valueOf = (entity: Entity, name: string): FieldValue | undefined =>
    own(fieldsOf(kindOf(settings, entity.kind), entity), name);
  const area = (entity: Entity): Rect | undefined => areaOf(kindOf(settings, entity.kind), entity);

  const anchor = (entity: Entity): Point => area(entity) ?? entity;
  const canTurn = (entity: Entity): boolean =>
    !isRoom(settings, entity) && !isEditorOnly(settings, entity);

  const ignoresColor = (entity: Entity): boolean =>
    behaviourOf(settings, entity) === 'door' && textField(settings, entity, 'needs').trim() !== '';
  function pointing(field: FieldDefinition): (() => void) | undefined {
    const { name, type } = field;
    if (entities.length === 1)
      return ['point', 'path', 'reference'].includes(type)
        ? () => drawField(editor, entities[0]!.id, name)
        : undefined;
    if (type !== 'reference') return undefined;
    return () =>
      pickEntity(editor, (id) => {
        if (id !== undefined)
          change((entity) => withField(entity, name, withItem(field, valueOf(entity, name), id)));
      });
  }

  /** The top left corner stays, as when the opposite one is dragged. */
  function resized(entity: Entity, side: 'width' | 'height', tiles: number): Entity {
    const sized: Rect = { ...area(entity)!, [side]: tiles };
    const { x, y, width, height } = sized;
    return { ...entity, x: x + width / 2, y: y + height / 2, size: { width, height } };
  }

  return (
    <section className="stack" aria-label="Selected entities">
      {entities.length === 1 && <WireList entity={entities[0]!} />}
      <FieldsForm
        owner={
          kind !== undefined && allKinds(settings).some(({ name }) => name === kind)
            ? { kind }
            : undefined
        }
        fields={commonFields(settings, entities).filter(
          ({ name }) =>
            (name !== 'color' || !entities.every(ignoresColor)) &&
            (name !== 'solid' || !entities.every(({ kind }) => kindOf(settings, kind)?.solid)),
        )}
        look={kind && kindOf(settings, kind)?.look}
        valueOf={(name) => shared((entity) => valueOf(entity, name))}
        onChange={(name, value, mergeKey) =>
          change((entity) => withField(entity, name, value), mergeKey)
        }
        pointing={pointing}
      >
        <EntityLight entities={entities} change={change} />
        {entities.every(area) && (
          <Field label="Size">
            {(['width', 'height'] as const).map((side) => (
              <NumberField
                key={side}
                label={spokenName(side)}
                placeholder="Mixed"
                min={0.25}
                max={LIMITS.coordinate}
                value={shared((entity) => area(entity)?.[side])}
                onCommit={(tiles) => change((entity) => resized(entity, side, tiles))}
              />
            ))}
          </Field>
        )}
        {entities.some(canTurn) && (
          <Field label="Facing">
            <NumberSlider
              label="Facing"
              min={0}
              max={345}
              step={15}
              typed={[-Infinity, Infinity]}
              value={facing}
              onChange={turn}
            />
          </Field>
        )}
        {entities.every(({ asset }) => asset !== undefined) && (
          <PictureFields entities={entities} change={change} />
        )}
        <Field label={entities.every(area) ? 'Top left' : 'Position'}>
          {(['x', 'y'] as const).map((axis) => (
            <NumberField
              key={axis}
              label={`Position ${axis}`}
              placeholder="Mixed"
              min={-LIMITS.coordinate}
              max={LIMITS.coordinate}
              value={shared((entity) => anchor(entity)[axis])}
              onCommit={(value) =>
                change((entity) => ({
                  ...entity,
                  [axis]: value + (entity[axis] - anchor(entity)[axis]),
                }))
              }
            />
          ))}
        </Field>
        <Field label="Name">
          <TextField
            label="Entity name"
            placeholder="Optional"
            value={shared((entity) => entity.name) ?? ''}
            onCommit={(name) => change((entity) => ({ ...entity, name: name || undefined }))}
          />
        </Field>
      </FieldsForm>
    </section>
  );
}
