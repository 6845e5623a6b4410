import { messageOf } from '@shared/errors';
import {
  formatCondition,
  formatEffect,
  MOST_AMOUNT,
  parseCondition,
  parseEffect,
  type Change,
  type Term,
} from '@shared/world/condition';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { TextField } from '../../ui/TextField';
import { VariableSelect } from './VariableSelect';

/** A term or a step, as it is picked from lists. */
interface Part {
  readonly name: string;
  readonly verb: string;
  /** Undefined for a verb that takes none. */
  readonly amount?: number;
}

interface Grammar {
  /** The first is what a new part starts as. */
  readonly verbs: readonly (Omit<Part, 'name'> & { readonly label: string })[];
  readonly none: string;
  readonly more: string;
  parse(text: string): Part[];
  format(parts: readonly Part[]): string;
}

function termOf({ name, verb, amount = 0 }: Part): Term {
  return { name, least: amount, most: verb === 'none' ? 0 : Infinity };
}

function stepOf({ name, verb, amount = 0 }: Part): Change {
  return verb === 'take'
    ? { name, op: 'add', amount: -amount }
    : { name, op: verb as Change['op'], amount };
}

const GRAMMARS: Record<'condition' | 'effect', Grammar> = {
  condition: {
    verbs: [
      { verb: 'some', label: 'is at least', amount: 1 },
      { verb: 'none', label: 'is off (0)' },
    ],
    none: 'Nothing',
    more: 'And…',
    parse: (text) =>
      parseCondition(text).map(({ name, least, most }) =>
        most === 0 ? { name, verb: 'none' } : { name, verb: 'some', amount: least },
      ),
    format: (parts) => formatCondition(parts.map(termOf)),
  },
  effect: {
    verbs: [
      { verb: 'add', label: 'goes up by', amount: 1 },
      { verb: 'take', label: 'goes down by', amount: 1 },
      { verb: 'set', label: 'becomes', amount: 1 },
      { verb: 'flip', label: 'toggles' },
    ],
    none: 'Nothing',
    more: 'Then…',
    parse: (text) =>
      parseEffect(text).map(({ name, op, amount }) => ({
        name,
        verb: amount < 0 ? 'take' : op,
        amount: op === 'flip' ? undefined : Math.abs(amount),
      })),
    format: (parts) => formatEffect(parts.map(stepOf)),
  },
};

interface LogicEditorProps {
  readonly label: string;
  readonly type: keyof typeof GRAMMARS;
  /** Undefined where the selected entities differ. */
  readonly text: string | undefined;
  readonly onChange: (text: string) => void;
}

/** Edits a condition or an effect from lists. Text that cannot be read is shown, to be mended. */
export function LogicEditor({ label, type, text, onChange }: LogicEditorProps): ReactNode {
  const grammar = GRAMMARS[type];
  let parts: Part[];
  try {
    parts = grammar.parse(text ?? '');
  } catch (error) {
    return (
      <div className="value-list grow">
        <TextField label={label} aria-invalid value={text ?? ''} onCommit={onChange} />
        <small className="tone-warning">This cannot be read: {messageOf(error)}.</small>
      </div>
    );
  }
  const put = (all: readonly Part[]): void => onChange(grammar.format(all));
  const rows = parts.map((part, index) => {
    const name = `${label} ${index + 1}`;
    const set = (changes: Partial<Part>): void => put(parts.with(index, { ...part, ...changes }));
    function setVerb(verb: string): void {
      const { amount } = grammar.verbs.find((each) => each.verb === verb)!;
      set({ verb, amount: amount && Math.max(amount, part.amount ?? 0) });
    }
    return (
      <div key={index} className="logic-part">
        <VariableSelect
          label={name}
          value={part.name}
          onChange={(picked) => set({ name: picked })}
        />
        <IconButton
          icon={X}
          label={`Remove ${name}`}
          onClick={() => put(parts.toSpliced(index, 1))}
        />
        <div className="row">
          <Select
            label={`${name} how`}
            value={part.verb}
            options={grammar.verbs.map(({ verb, label }) => ({ value: verb, label }))}
            onChange={setVerb}
          />
          {part.amount !== undefined && (
            <NumberField
              label={`${name} amount`}
              className="short"
              integer
              min={part.verb === 'set' ? 0 : 1}
              max={MOST_AMOUNT}
              value={part.amount}
              onCommit={(amount) => set({ amount })}
            />
          )}
        </div>
      </div>
    );
  });
  return (
    <div className="value-list grow">
      {rows}
      <VariableSelect
        label={`Add to ${label}`}
        value={text === undefined ? undefined : ''}
        blank={parts.length > 0 ? grammar.more : grammar.none}
        onChange={(name) => put(name ? [...parts, { ...grammar.verbs[0]!, name }] : parts)}
      />
    </div>
  );
}
