import type { ReactNode } from 'react';
import { own } from '@shared/collections';
import { commonFields, updateEntities, withField } from '@shared/edit/entities';
import { LIMITS } from '@shared/limits';
import { wrap } from '@shared/math/numbers';
import { fieldsOf, type Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { useEditor, useProject } from '../../editor/store';
import { Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { Slider } from '../../ui/Slider';
import { TextField } from '../../ui/TextField';
import { FieldEditor } from '../fields/FieldEditor';
import { spokenName } from '../fields/labels';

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
  return (
    <section className="stack" aria-label="Selected entities">
      <h3 className="heading">
        {entities.length > 1 ? `${entities.length} × ` : ''}
        {kind ? spokenName(kind) : 'entities'}
      </h3>
      {commonFields(settings, entities).map((field) => (
        <Field key={field.name} label={spokenName(field.name)}>
          <FieldEditor
            label={spokenName(field.name)}
            field={field}
            look={kind && kindOf(settings, kind)?.look}
            value={shared((entity) =>
              own(fieldsOf(kindOf(settings, entity.kind), entity), field.name),
            )}
            onChange={(value, mergeKey) =>
              change((entity) => withField(entity, field.name, value), mergeKey)
            }
          />
        </Field>
      ))}
      <Field label="Facing">
        <Slider label="Turn" min={0} max={345} step={15} value={facing ?? 0} onChange={turn} />
        <NumberField
          label="Facing"
          className="short"
          placeholder="Mixed"
          step={15}
          value={facing}
          onCommit={turn}
        />
      </Field>
      <Field label="Position">
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={`Position ${axis}`}
            placeholder="Mixed"
            min={-LIMITS.coordinate}
            max={LIMITS.coordinate}
            value={shared((entity) => entity[axis])}
            onCommit={(value) => change((entity) => ({ ...entity, [axis]: value }))}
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
    </section>
  );
}
