import { checkMapName, freeMapName } from '@shared/edit/maps';
import { messageOf } from '@shared/errors';
import { findMap, type GameWorld } from '@shared/world/source';
import type { ReactNode } from 'react';
import { Field, Select } from '../../ui/controls';
import type { Editor } from '../editor';
import { useEditor } from '../store';

/** Why a new map cannot have a name, if it cannot. Undefined stands for the map on show. */
export function newMapRefusal(world: GameWorld, name: string | undefined): string | undefined {
  try {
    if (name !== undefined) checkMapName(world, name);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Shows the map that a `MapChoice` named, once it is made. */
export function showChosenMap(editor: Editor, name: string | undefined): void {
  const map = name === undefined ? undefined : findMap(editor.world, name.trim());
  if (map) editor.showMap(map.id);
}

interface MapChoiceProps {
  /** The new map's name. Undefined stands for the map on show. */
  readonly value: string | undefined;
  /** The name to begin with. */
  readonly suggested: string;
  readonly onChange: (name: string | undefined) => void;
  readonly disabled?: boolean;
}

/** Where new floors go: into the map on show, or into a new one. */
export function MapChoice({ value, suggested, onChange, disabled }: MapChoiceProps): ReactNode {
  const { world } = useEditor();
  const refusal = disabled ? undefined : newMapRefusal(world, value);
  return (
    <>
      <Field label="Into">
        <Select
          label="Into"
          disabled={disabled}
          value={value === undefined ? 'shown' : 'new'}
          options={[
            { value: 'shown', label: `This map, “${world.map.name}”` },
            { value: 'new', label: 'A new map' },
          ]}
          onChange={(into) => onChange(into === 'new' ? freeMapName(world, suggested) : undefined)}
        />
      </Field>
      {value !== undefined && <MapNameField {...{ value, refusal, disabled, onChange }} />}
    </>
  );
}

interface MapNameProps extends Pick<MapChoiceProps, 'disabled'> {
  readonly value: string;
  readonly refusal: string | undefined;
  readonly onChange: (name: string) => void;
}

export function MapNameField({ value, refusal, disabled, onChange }: MapNameProps): ReactNode {
  return (
    <>
      <Field label="Map name">
        <input
          className="input"
          aria-label="Map name"
          aria-invalid={refusal !== undefined}
          disabled={disabled}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      {refusal && (
        <p className="tone-error" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
