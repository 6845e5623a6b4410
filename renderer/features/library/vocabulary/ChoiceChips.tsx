import type { ReactNode } from 'react';
import type { Library } from '@shared/assets/library';
import type { TagValues } from '@shared/assets/tags';
import { own } from '@shared/collections';
import { isSideTag } from '@shared/tagging/gameNames';
import { heldValues } from '@shared/tagging/sweep';
import { choicesOf } from '@shared/tagging/values';
import { Chips, Field } from '../../../ui/controls';

interface HeldChoice {
  readonly tag: string;
  readonly values: readonly string[];
}

/** The choices that tell a type's assets apart, sides aside, in their declared order. */
export function heldChoices(library: Library, type: string): HeldChoice[] {
  return [...heldValues(library.ofType(type))]
    .map(([tag, held]) => ({ tag, values: choicesOf(library.tag(tag)).filter((v) => held.has(v)) }))
    .filter(({ tag, values }) => values.length > 0 && !isSideTag(tag));
}

interface ChoiceChipsProps {
  readonly choices: readonly HeldChoice[];
  readonly wanted: TagValues;
  readonly onChange: (tag: string, value: string) => void;
}

export function ChoiceChips({ choices, wanted, onChange }: ChoiceChipsProps): ReactNode {
  return choices.map(({ tag, values }) => (
    <Field key={tag} label={tag}>
      <Chips
        label={`Wanted ${tag}`}
        value={own(wanted, tag)?.toString()}
        options={values}
        onChange={(value) => onChange(tag, value)}
      />
    </Field>
  ));
}
