import { readCondition, readEffect } from './condition';
import type { Look } from './entity';
import { itemsOf, type FieldDefinition, type FieldValue } from './fields';
import type { Settings } from './settings';

/** A whole number that the game keeps. It starts at 0. */
export interface Variable {
  readonly name: string;
  /** What a player reads, where the name cannot spell it. */
  readonly label?: string;
  /** Makes it an item, which the game shows with this art. */
  readonly item?: Look;
  /** It is counted apart for each map, as small keys are. */
  readonly perMap?: boolean;
  /**
   * It counts the enemies that are left in a shut room. If the hero dies while it is above 0, it goes
   * back to 0, and all that changed it is as it was at first.
   */
  readonly fight?: boolean;
}

export function variableNamed(
  { variables }: Pick<Settings, 'variables'>,
  name: string,
): Variable | undefined {
  return variables?.find((variable) => variable.name === name);
}

/** A name as a player reads it. */
export function variableLabel(name: string, settings: Pick<Settings, 'variables'> = {}): string {
  return variableNamed(settings, name)?.label ?? name.replaceAll('_', ' ');
}

/** The variables that a field's value names. */
export function namesIn(field: FieldDefinition, value: FieldValue): string[] {
  return itemsOf(field, value).flatMap((text) => {
    if (typeof text !== 'string' || text.trim() === '') return [];
    if (field.type === 'variable') return [text];
    if (field.type === 'effect') return readEffect(text).map(({ name }) => name);
    const terms = field.type === 'condition' ? readCondition(text) : [];
    return terms.flatMap(({ name, least, most }) => (least > most ? [] : [name]));
  });
}
