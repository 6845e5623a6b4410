import { entityUses, isBehaviourField } from '@shared/document/holders';
import {
  asItCame,
  deleteKind,
  kindLosses,
  playing,
  referrersOfKind,
  resetKind,
  updateKind,
} from '@shared/edit/kinds';
import type { Behaviour, EntityKind } from '@shared/world/entity';
import { BUILT_IN_KINDS, isBuiltIn, STAMP_COPY } from '@shared/world/kinds';
import { canShine, lightOfKind, TORCHLIGHT } from '@shared/world/light';
import { Copy, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { KIND_ICONS, KindIcon, kindMark } from '../../editor/kindMark';
import { useEditor, useProject } from '../../editor/store';
import { Button, IconButton } from '../../ui/Button';
import { ColorField } from '../../ui/ColorField';
import { Checkbox, Field, Select } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { PictureButton } from '../../ui/PictureButton';
import { TextField } from '../../ui/TextField';
import { askFirst } from '../fields/askFirst';
import { FieldList } from '../fields/FieldList';
import { spokenName } from '../fields/labels';
import { LightFields } from '../light/LightFields';
import { BEHAVIOUR_NOTES } from './behaviourNotes';
import { KindThumb } from './KindThumb';
import { LookAdvice } from './LookAdvice';
import { lookLabel, LookPicker } from './LookPicker';

const NEW_AREA = { width: 2, height: 2 };
const WALKERS: readonly (Behaviour | undefined)[] = ['monster', 'patroller'];

const PLAYED = [
  { value: '' as const, label: 'Nothing: it stands there, for your game to use' },
  ...BUILT_IN_KINDS.filter(({ plays }) => plays !== STAMP_COPY).map(({ name, plays }) => ({
    value: plays!,
    label: spokenName(name),
  })),
];

function placed(editor: Editor, name: string): string[] {
  return entityUses(editor.world, ({ kind }) => kind === name);
}

function lossText(editor: Editor, name: string, changes: Partial<EntityKind>): string {
  const lost = kindLosses(editor.world, name, changes);
  return lost.length > 0 ? `, and lose what they had set for ${lost.join(', ')}:` : ':';
}

function play(editor: Editor, name: string, plays: Behaviour | undefined): void {
  const changes = playing(editor.world.settings, name, plays);
  askFirst(
    { title: `Change what “${name}” plays as?`, action: 'Change' },
    [
      {
        lead: `These will play as ${plays ?? 'nothing'}${lossText(editor, name, changes)}`,
        uses: placed(editor, name),
      },
    ],
    () => editor.edit('Edit Kind', (tx) => updateKind(tx, name, changes)),
  );
}

function setArea(editor: Editor, name: string, isArea: boolean): void {
  const uses = isArea ? [] : entityUses(editor.world, ({ kind, size }) => kind === name && !!size);
  askFirst(
    { title: `Stop “${name}” being an area?`, action: 'Change' },
    [{ lead: 'These lose their sizes:', uses }],
    () =>
      editor.edit('Edit Kind', (tx) =>
        updateKind(tx, name, { size: isArea ? NEW_AREA : undefined }),
      ),
  );
}

function reset(editor: Editor, name: string): void {
  askFirst(
    { title: `Reset the kind “${name}”?`, action: 'Reset' },
    [
      {
        lead: `These take the built-in look and defaults again${lossText(editor, name, asItCame(name))}`,
        uses: placed(editor, name),
      },
    ],
    () => editor.edit('Reset Kind', (tx) => resetKind(tx, name)),
  );
}

function remove(editor: Editor, name: string): void {
  askFirst(
    { title: `Delete the kind “${name}”?`, action: 'Delete' },
    [
      { lead: 'Its entities go with it:', uses: placed(editor, name) },
      { lead: 'These lose their references to them:', uses: referrersOfKind(editor.world, name) },
    ],
    () => editor.edit('Delete Kind', (tx) => deleteKind(tx, name)),
  );
}

interface KindEditorProps {
  readonly kind: EntityKind;
  /** It was just made, so its name is ready to type over. */
  readonly isNew: boolean;
  readonly onRenamed: (name: string) => void;
  readonly onDuplicate: () => void;
}

export function KindEditor({ kind, isNew, onRenamed, onDuplicate }: KindEditorProps): ReactNode {
  const editor = useEditor();
  const { name, look, tags = {}, size, plays } = kind;
  const isChanged = useProject(({ settings }) => settings.kinds.some((each) => each.name === name));
  const asset = useProject(({ library }) => library.get(kind.asset ?? ''));
  const builtIn = isBuiltIn(kind);
  const light = lightOfKind(kind);
  const change = (changes: Partial<EntityKind>, mergeKey?: string): void =>
    editor.edit('Edit Kind', (tx) => updateKind(tx, name, changes), mergeKey);
  function rename(text: string): void {
    change({ name: text.trim() });
    onRenamed(text.trim());
  }
  return (
    <div className="kind-editor stack scroll">
      <Field label="Name">
        <TextField
          label="Kind name"
          value={name}
          disabled={builtIn}
          autoFocus={isNew}
          onFocus={({ target }) => target.select()}
          onCommit={rename}
        />
        <Button icon={Copy} onClick={onDuplicate}>
          Duplicate
        </Button>
        {builtIn ? (
          <Button icon={RotateCcw} disabled={!isChanged} onClick={() => reset(editor, name)}>
            Reset
          </Button>
        ) : (
          <IconButton icon={Trash2} label="Delete kind" onClick={() => remove(editor, name)} />
        )}
      </Field>
      {!builtIn && (
        <Field label="Plays as">
          <Select
            label="Plays as"
            value={plays ?? ''}
            options={PLAYED}
            onChange={(picked) => play(editor, name, picked || undefined)}
          />
        </Field>
      )}
      {plays && <p className="muted">{BEHAVIOUR_NOTES[plays].does}</p>}
      <Field label="Look">
        <PictureButton
          label="Choose a look"
          text={
            asset?.name ?? (look ? lookLabel({ look, tags }) : 'No art: a marker in the editor')
          }
          picker={<LookPicker kind={kind} />}
        >
          <KindThumb kind={kind} size={48} />
        </PictureButton>
      </Field>
      {look && !asset && WALKERS.includes(plays) && <LookAdvice look={look} />}
      <Field label="Marker">
        <ColorField
          label="Marker colour"
          value={kindMark(kind).color}
          onChange={(color, key) => change({ color }, key)}
        />
        <div className="kind-icons" role="group" aria-label="Marker icon">
          {[undefined, ...Object.keys(KIND_ICONS)].map((icon) => (
            <Button
              key={icon ?? ''}
              variant="ghost"
              aria-label={`Icon: ${icon ?? 'automatic'}`}
              title={spokenName(icon ?? 'automatic')}
              pressed={icon === kind.icon}
              onClick={() => change({ icon })}
            >
              <KindIcon kind={{ ...kind, icon }} size={17} />
            </Button>
          ))}
        </div>
      </Field>
      <Field label="Body">
        {!isBehaviourField(editor.world.settings, { kind: name }, 'solid') && (
          <Checkbox
            label="Solid"
            checked={kind.solid ?? false}
            onChange={(solid) => change({ solid: solid || undefined })}
          />
        )}
        {canShine(kind) && (
          <Checkbox
            label="Gives light"
            checked={light !== undefined}
            disabled={plays === 'light'}
            onChange={(shines) => change({ light: shines ? TORCHLIGHT : undefined })}
          />
        )}
        <Checkbox
          label="Resizable area"
          checked={size !== undefined}
          disabled={plays === 'room'}
          onChange={(isArea) => setArea(editor, name, isArea)}
        />
        {size &&
          (['width', 'height'] as const).map((side) => (
            <label key={side} className="row muted">
              {spokenName(side)}
              <NumberField
                label={`Default ${side}`}
                className="short"
                min={0.25}
                max={1024}
                value={size[side]}
                onCommit={(tiles) => change({ size: { ...size, [side]: tiles } })}
              />
            </label>
          ))}
      </Field>
      {light && (
        <LightFields
          lights={[light]}
          onChange={(changes, drag) => change({ light: { ...light, ...changes } }, drag)}
        />
      )}
      <FieldList owner={{ kind: name }} look={look} />
      <details className="kind-engines" open={kind.godotScene === undefined ? undefined : true}>
        <summary className="muted">For Godot</summary>
        <Field label="Scene">
          <TextField
            label="Godot scene"
            className="grow"
            placeholder="res://bat.tscn"
            value={kind.godotScene ?? ''}
            onCommit={(text) => change({ godotScene: text.trim() || undefined })}
          />
        </Field>
        <p className="muted">The Godot export puts this scene of yours in place of each entity.</p>
      </details>
    </div>
  );
}
