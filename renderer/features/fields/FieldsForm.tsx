import { ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerLabel, type Owner } from '@shared/document/holders';
import type { FieldDefinition, FieldValue } from '@shared/world/fields';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { showDialog } from '../../ui/dialogs';
import { FieldEditor } from './FieldEditor';
import { FieldList } from './FieldList';
import { spokenName } from './labels';

function FieldsDialog({ owner }: { readonly owner: Owner }): ReactNode {
  return (
    <Dialog title={`Fields of ${ownerLabel(owner)}`} width={600} footer={<DoneButton />}>
      <FieldList owner={owner} />
    </Dialog>
  );
}

interface FieldsFormProps {
  /** Undefined for entities of several kinds. */
  readonly owner: Owner | undefined;
  readonly fields: readonly FieldDefinition[];
  readonly look?: string;
  /** Undefined where the records differ. */
  readonly valueOf: (name: string) => FieldValue | undefined;
  readonly onChange: (name: string, value: FieldValue, mergeKey?: string) => void;
  /** Gives the way to set a field on the map, where there is one. */
  readonly pointing: (field: FieldDefinition) => (() => void) | undefined;
  /** More rows, above the button that defines fields. */
  readonly children?: ReactNode;
}

/** Edits the values of any records that have fields. */
export function FieldsForm({
  owner,
  fields,
  look,
  valueOf,
  onChange,
  pointing,
  children,
}: FieldsFormProps): ReactNode {
  return (
    <>
      {fields.map((field) => (
        <Field key={field.name} label={spokenName(field.name)}>
          <FieldEditor
            label={spokenName(field.name)}
            field={field}
            look={look}
            value={valueOf(field.name)}
            onChange={(value, mergeKey) => onChange(field.name, value, mergeKey)}
            onPoint={pointing(field)}
          />
        </Field>
      ))}
      {children}
      {owner && (
        <div>
          <Button
            variant="ghost"
            className="flush"
            icon={ListPlus}
            onClick={() => void showDialog(<FieldsDialog owner={owner} />)}
          >
            Define fields…
          </Button>
        </div>
      )}
    </>
  );
}
