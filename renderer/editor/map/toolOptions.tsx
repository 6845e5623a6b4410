import type { ComponentType, ReactNode } from 'react';
import { Checkbox, Field, Segmented, type Option } from '../../ui/controls';
import { Slider } from '../../ui/Slider';
import { CommandButton } from '../CommandButton';
import type { Editor } from '../editor';
import { useEditor, useWatched } from '../store';
import { painterStore } from './state';

/** A setting of a tool. Tools that list the same one share its value. */
export interface ToolOption<T> {
  get(editor: Editor): T;
  set(editor: Editor, value: T): void;
  readonly Control: ComponentType;
}

export function toolOption<T>(
  initial: T,
  control: (value: T, set: (value: T) => void) => ReactNode,
): ToolOption<T> {
  const option: ToolOption<T> = {
    get: (editor) => (painterStore.get(editor).options.get(option) as T | undefined) ?? initial,
    set: (editor, value) =>
      painterStore.set(editor, ({ options }) => ({ options: new Map(options).set(option, value) })),
    Control() {
      const editor = useEditor();
      return control(
        useWatched(() => option.get(editor)),
        (value) => option.set(editor, value),
      );
    },
  };
  return option;
}

export function switchOption(label: string, initial: boolean): ToolOption<boolean> {
  return toolOption(initial, (on, set) => <Checkbox label={label} checked={on} onChange={set} />);
}

/** A whole number from 1 up. */
export function amountOption(
  label: string,
  initial: number,
  max: number,
  unit = '',
): ToolOption<number> {
  return toolOption(initial, (value, set) => (
    <Field label={label}>
      <Slider label={label} value={value} min={1} max={max} onChange={set} />
      <output className="numeric">{`${value}${unit}`}</output>
    </Field>
  ));
}

export function choiceOption<T extends string>(
  label: string,
  options: readonly Option<T>[],
): ToolOption<T> {
  return toolOption(options[0]!.value, (value, set) => (
    <Segmented label={label} value={value} options={options} onChange={set} />
  ));
}

/** The buttons that flip, turn and save what is in hand, and one more. */
export function TurnButtons({ last }: { readonly last: string }): ReactNode {
  return (
    <div className="tool-grid">
      {['edit.flipX', 'edit.flipY', 'edit.anticlockwise', 'edit.clockwise', 'stamp.save', last].map(
        (id) => (
          <CommandButton key={id} id={id} />
        ),
      )}
    </div>
  );
}

export const selectionButtons = { Control: (): ReactNode => <TurnButtons last="edit.delete" /> };
