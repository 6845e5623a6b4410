import { own } from '../collections';
import { fieldsOfOwner, itemUses, rewriteItems, type Owner } from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import {
  builtInNames,
  conditionNames,
  formatCondition,
  formatEffect,
  isVariableName,
  parseCondition,
  parseEffect,
} from '../world/condition';
import type { FieldDefinition, FieldType, FieldValues, SingleValue } from '../world/fields';
import type { Settings } from '../world/settings';
import { namesIn, variableNamed, type Variable } from '../world/variables';
import { checkFreeName } from './fields';

/** Gives the name that takes another's place, or undefined to take it away. */
type Rename = (name: string) => string | undefined;

const NEEDS: FieldDefinition = { name: 'needs', type: 'condition', default: '' };

export function isLogicField({ type }: FieldDefinition): boolean {
  return type === 'condition' || type === 'effect' || type === 'variable';
}

/** Text that cannot be read, or in which no name changes, stays as it was typed. */
export function renamedIn(type: FieldType, text: string, rename: Rename): string {
  if (namesIn({ ...NEEDS, type }, text).every((name) => rename(name) === name)) return text;
  if (type === 'variable') return rename(text) ?? '';
  const renamed = <Part extends { name: string }>(parts: readonly Part[]): Part[] =>
    parts.flatMap((part) => {
      const name = rename(part.name);
      return name === undefined ? [] : [{ ...part, name }];
    });
  return type === 'effect'
    ? formatEffect(renamed(parseEffect(text)))
    : formatCondition(renamed(parseCondition(text)));
}

function replaceName(tx: Transaction, from: string, to: string | undefined): void {
  const rename: Rename = (name) => (name === from ? to : name);
  rewriteItems(
    tx,
    isLogicField,
    (item, { type }) => renamedIn(type, item as string, rename),
    () => '',
  );
  const { terrains, variables = [] } = tx.project.settings;
  const kept = variables.flatMap((variable) => {
    const name = rename(variable.name);
    return name === undefined ? [] : [{ ...variable, name }];
  });
  tx.updateSettings({
    variables: kept.length > 0 ? kept : undefined,
    terrains: terrains?.map((row) =>
      row.needs ? { ...row, needs: renamedIn('condition', row.needs, rename) || undefined } : row,
    ),
  });
}

/** Takes any text: "boss key" is `boss_key`, and "Zora's Tear" is `Zoras_Tear` with a label. */
function checkedName(
  settings: Settings,
  typed: string,
  current?: string,
): Pick<Variable, 'name' | 'label'> {
  const label = typed.trim();
  if (label === '') throw new InputError('A name cannot be empty.');
  const spelled = label.replace(/\s+/g, '_');
  const isPlain = isVariableName(spelled);
  const letters = spelled.replace(/[^\p{L}\p{N}_]/gu, '');
  const name = isPlain ? spelled : isVariableName(letters) ? letters : `_${letters}`;
  if (name !== current) checkFreeName(name, conditionNames(settings));
  return isPlain ? { name } : { name, label };
}

/** Returns its name as it is stored. */
export function declareVariable(tx: Transaction, variable: Variable): string {
  const { settings } = tx.project;
  const declared = { ...variable, ...checkedName(settings, variable.name) };
  tx.updateSettings({ variables: [...(settings.variables ?? []), declared] });
  return declared.name;
}

/** Declares it under its name, or else that with the lowest free number. */
export function declareFresh(tx: Transaction, variable: Variable): string {
  const taken = new Set(conditionNames(tx.project.settings));
  const stem = variable.name.replace(/_\d+$/, '');
  let { name } = variable;
  for (let number = 2; taken.has(name); number++) name = `${stem}_${number}`;
  const label = name === variable.name ? variable.label : undefined;
  return declareVariable(tx, { ...variable, name, label });
}

export function updateVariable(
  tx: Transaction,
  name: string,
  changes: Omit<Variable, 'name'>,
): void {
  const variables = tx.project.settings.variables?.map((variable) =>
    variable.name === name ? { ...variable, ...changes } : variable,
  );
  tx.updateSettings({ variables });
}

/** Returns the new name as it is stored. */
export function renameVariable(tx: Transaction, from: string, typed: string): string {
  const { name, label } = checkedName(tx.project.settings, typed, from);
  replaceName(tx, from, name);
  updateVariable(tx, name, { label });
  return name;
}

/** Takes it out of every condition and effect too. */
export function removeVariable(tx: Transaction, name: string): void {
  replaceName(tx, name, undefined);
}

function terrainsNeeding({ terrains = [] }: Settings, name: string): string[] {
  return terrains
    .filter(({ needs = '' }) => namesIn(NEEDS, needs).includes(name))
    .map((row) => `The terrain "${row.name}"`);
}

/** All that names it, a line a place. */
export function variableUses(project: Project, name: string): string[] {
  const uses = (['condition', 'effect', 'variable'] as const).map(
    (type) => (item: SingleValue) => namesIn({ ...NEEDS, type }, item).includes(name),
  );
  return [
    ...itemUses(project, isLogicField, (item) => uses.some((names) => names(item))),
    ...terrainsNeeding(project.settings, name),
  ];
}

/** The names in entities and terrain, and in the fields of maps, floors and layers. */
export function namesInUse({ settings, entities, maps, allFloors }: Project): Set<string> {
  const named = (owner: Owner, values: FieldValues = {}): string[] =>
    fieldsOfOwner(settings, owner)
      .filter(isLogicField)
      .flatMap((field) => namesIn(field, own(values, field.name) ?? field.default));
  return new Set([
    ...[...entities.values()].flatMap((entity) => named(entity, entity.fields)),
    ...maps.flatMap(({ fields }) => named('map', fields)),
    ...allFloors.flatMap(({ fields, layers }) => [
      ...named('floor', fields),
      ...layers.flatMap((layer) => named('layer', layer.fields)),
    ]),
    ...(settings.terrains ?? []).flatMap(({ needs = '' }) => namesIn(NEEDS, needs)),
  ]);
}

/** Runs an edit, and declares the variables that it brought in. */
export function declaringNames<T>(tx: Transaction, edit: () => T): T {
  const before = namesInUse(tx.project);
  const result = edit();
  const { settings } = tx.project;
  const known = new Set([...before, ...conditionNames(settings)]);
  const added = [...namesInUse(tx.project)]
    .filter((name) => !known.has(name) && isVariableName(name))
    .map((name) => ({ name }));
  if (added.length > 0) tx.updateSettings({ variables: [...(settings.variables ?? []), ...added] });
  return result;
}

/** Whether the hero carries it. */
export function isItem(settings: Settings, name: string): boolean {
  return builtInNames(settings).includes(name) || variableNamed(settings, name)?.item !== undefined;
}

/** Whether terrain needs it, which no copy of entities takes along. */
export function isNeededByTerrain(settings: Settings, name: string): boolean {
  return terrainsNeeding(settings, name).length > 0;
}
