import { Pencil, PersonStanding, Plus, RotateCcw, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Asset } from '@shared/assets/asset';
import { matchParts, type Character } from '@shared/assets/characters';
import type { Library } from '@shared/assets/library';
import { own } from '@shared/collections';
import { FACING_DOWN } from '@shared/math/angle';
import {
  addCharacter,
  deleteCharacter,
  HERO,
  isFormerHero,
  renameCharacter,
  swapWithHero,
} from '@shared/tagging/characters';
import { COMPASS_STEP, snapFacing } from '@shared/tagging/compass';
import { characterWarning } from '@shared/tagging/gameNames';
import { lookUses } from '@shared/tagging/uses';
import type { Editor } from '../../../editor/editor';
import { useEditor, useProject } from '../../../editor/store';
import { Button, IconButton } from '../../../ui/Button';
import { Chips, Field, Select, type Option } from '../../../ui/controls';
import { askForText } from '../../../ui/prompts';
import { EmptyState } from '../../../ui/Section';
import { useFocusType } from '../selection/state';
import { heldChoices } from '../vocabulary/ChoiceChips';
import { askToDelete, askToRename, type Subject } from '../vocabulary/prompts';
import { ClipMenu } from './ClipMenu';
import { PartList } from './PartList';
import { Turntable } from './Turntable';
import './character.css';

const TICK_MS = 60;
const MS_PER_FACING = 720;

type Reach = 'sprite' | 'facing' | 'type';

const REACHES: readonly Option<Reach>[] = [
  { value: 'facing', label: "the part's art at this facing" },
  { value: 'sprite', label: 'only the sprite shown' },
  { value: 'type', label: "all of the part's art" },
];

function subjectOf(editor: Editor, name: string): Subject {
  const clips = editor.world.library.media('clip').ofType(name);
  const uses = [...lookUses(editor.world, name), ...clips.map((clip) => `The clip "${clip.name}"`)];
  return { kind: 'character', name, uses, warning: characterWarning(name) };
}

function askForCharacter(editor: Editor, onAdded: (name: string) => void): void {
  void askForText({
    title: 'New character',
    label: 'Name',
    action: 'Add',
    onSubmit: (name) => onAdded(editor.edit('Add Character', (tx) => addCharacter(tx, name))),
  });
}

function askToRenameCharacter(
  editor: Editor,
  name: string,
  onRenamed: (name: string) => void,
): void {
  askToRename(editor, subjectOf(editor, name), (tx, to) =>
    onRenamed(renameCharacter(tx, name, to)),
  );
}

function askToDeleteCharacter(editor: Editor, name: string): void {
  askToDelete(editor, subjectOf(editor, name), (tx) => deleteCharacter(tx, name));
}

function idsInReach(library: Library, shown: Asset | undefined, reach: Reach): string[] {
  if (!shown) return [];
  if (reach === 'sprite') return [shown.id];
  const inReach = ({ tags }: Asset): boolean =>
    reach === 'type' || own(tags, 'facing') === own(shown.tags, 'facing');
  return library
    .ofType(shown.type)
    .filter(inReach)
    .map(({ id }) => id);
}

function useClock(running: boolean): number {
  const [time, setTime] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTime((now) => now + TICK_MS), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return time;
}

interface CharacterEditorProps {
  readonly character: Character;
  /** The controls that pick a character. */
  readonly children: ReactNode;
  readonly onBringBack: () => void;
}

function CharacterEditor({ character, children, onBringBack }: CharacterEditorProps): ReactNode {
  const { parts } = character;
  const library = useProject((project) => project.library);
  const focusType = useFocusType();
  const [picked, setPicked] = useState(() => parts.findIndex(({ type }) => type === focusType));
  const [held, setHeld] = useState<number>();
  const [state, setState] = useState('idle');
  const [reach, setReach] = useState<Reach>('facing');
  const time = useClock(held === undefined || state !== 'idle');
  const turned = FACING_DOWN + Math.floor(time / MS_PER_FACING) * COMPASS_STEP;
  const pose = { facing: held ?? snapFacing(turned, COMPASS_STEP), state };
  const current = picked in parts ? picked : parts.length - 1;
  const matched = matchParts(library, parts, pose);
  const states = parts
    .flatMap(({ type }) => heldChoices(library, type))
    .concat(heldChoices(library.media('clip'), character.name))
    .flatMap(({ tag, values }) => (tag === 'state' ? values : []));
  return (
    <div className="bench character-bench">
      <Turntable
        character={character}
        pose={pose}
        time={time}
        current={current}
        movedIds={idsInReach(library, matched[current]?.asset, reach)}
        onFace={setHeld}
      />
      <div className="bench-controls">
        <div className="row">
          {children}
          <ClipMenu character={character} pose={{ state, facing: held ?? FACING_DOWN }} />
        </div>
        {isFormerHero(character.name) && (
          <Button onClick={onBringBack}>Make this the hero again</Button>
        )}
        <div className="row">
          <Button
            icon={RotateCcw}
            pressed={held === undefined}
            onClick={() => setHeld(held === undefined ? pose.facing : undefined)}
          >
            Turn
          </Button>
          <Chips
            label="State"
            value={state}
            options={[...new Set(['idle', ...states])]}
            onChange={setState}
          />
        </div>
        <PartList character={character} matched={matched} current={current} onPick={setPicked} />
        <Field label="Drag">
          <Select label="Drag moves" value={reach} options={REACHES} onChange={setReach} />
        </Field>
      </div>
    </div>
  );
}

export function CharacterTab(): ReactNode {
  const editor = useEditor();
  const characters = useProject((project) => project.settings.characters);
  const focusType = useFocusType();
  const [picked, setPicked] = useState(
    () =>
      characters.find(({ parts }) => parts.some(({ type }) => type === focusType))?.name ?? HERO,
  );
  const character = characters.find(({ name }) => name === picked) ?? characters[0];
  const add = (): void => askForCharacter(editor, setPicked);
  if (!character) {
    const hint = 'A character is a list of parts. The game draws the one named hero as the player.';
    return (
      <EmptyState icon={PersonStanding} title="No characters" hint={hint}>
        <Button onClick={add}>New character…</Button>
      </EmptyState>
    );
  }
  const { name } = character;
  const bringBack = (): void => {
    editor.edit('Bring the Hero Back', (tx) => swapWithHero(tx, name));
    setPicked(HERO);
  };
  return (
    <CharacterEditor key={name} character={character} onBringBack={bringBack}>
      <div className="row part-tools grow">
        <Select
          label="Character"
          value={name}
          options={characters.map((each) => each.name)}
          onChange={setPicked}
        />
        <IconButton icon={Plus} label="New character…" onClick={add} />
        <IconButton
          icon={Pencil}
          label="Rename character…"
          onClick={() => askToRenameCharacter(editor, name, setPicked)}
        />
        <IconButton
          icon={Trash2}
          label="Delete character…"
          onClick={() => askToDeleteCharacter(editor, name)}
        />
      </div>
    </CharacterEditor>
  );
}
