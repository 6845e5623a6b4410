import { own } from '../collections';
import { fieldsOfOwner, itemUses, rewriteItems, type Owner } from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { newId } from '../ids';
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
import { namesIn, variableLabel, variableNamed, type Variable } from '../world/variables';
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
  const wanted = isPlain ? spelled : isVariableName(letters) ? letters : `_${letters}`;
  const others = conditionNames(settings).filter((name) => name !== current);
  checkFreeName(
    variableLabel(label),
    others.map((name) => variableLabel(variableLabel(name, settings))),
  );
  checkFreeName(wanted, []);
  let name = wanted;
  for (let number = 2; others.includes(name); number++) name = `${wanted}_${number}`;
  return name === spelled ? { name } : { name, label };
}

/** Returns its name as it is stored. */
export function declareVariable(tx: Transaction, variable: Variable): string {
  const { settings } = tx.project;
  const declared = { ...variable, ...checkedName(settings, variable.name) };
  tx.updateSettings({ variables: [...(settings.variables ?? []), declared] });
  return declared.name;
}

/** A variable that the editor made and numbered, such as `switch_2_k3f9`. */
const NUMBERED = /_\d+(_[a-z\d]{4})?$/;

/**
 * Declares it under its name, or else that with the lowest free number. A numbered one reads as "switch 2",
 * but its name ends in `tag`, or two git branches that each made one would merge them into one circuit.
 */
export function declareFresh(tx: Transaction, variable: Variable, tag = newId().slice(-4)): string {
  const { settings } = tx.project;
  const names = conditionNames(settings);
  const labels = new Set(names.map((name) => variableLabel(name, settings)));
  const stem = variable.name.replace(NUMBERED, '');
  const spoken = (variable.label ?? variableLabel(stem)).replace(/ \d+$/, '');
  const isNumbered = stem !== variable.name;
  if (!isNumbered && !names.includes(stem) && !labels.has(spoken))
    return declareVariable(tx, variable);
  let number = isNumbered ? 1 : 2;
  const nameOf = (): string => [stem, number, tag].filter(Boolean).join('_');
  while (labels.has(`${spoken} ${number}`) || names.includes(nameOf())) number++;
  const [name, label] = [nameOf(), `${spoken} ${number}`];
  const fresh = { ...variable, name, label: label === variableLabel(name) ? undefined : label };
  tx.updateSettings({ variables: [...(settings.variables ?? []), fresh] });
  return name;
}

/** Runs a removal. The numbered variables of gates and fights go with the last thing that names them. */
export function droppingVariables<T>(tx: Transaction, remove: () => T): T {
  const before = namesInUse(tx.project);
  const result = remove();
  const after = namesInUse(tx.project);
  const { variables = [] } = tx.project.settings;
  const isGone = ({ name, item }: Variable): boolean =>
    !item &&
    NUMBERED.test(name) &&
    before.has(name) &&
    !after.has(name) &&
    variableUses(tx.project, name).length === 0;
  const kept = variables.filter((variable) => !isGone(variable));
  if (kept.length < variables.length)
    tx.updateSettings({ variables: kept.length > 0 ? kept : undefined });
  return result;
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
