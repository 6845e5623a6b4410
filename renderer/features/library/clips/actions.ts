import type { Character, Pose } from '@shared/assets/characters';
import { addStarterSword, HAND } from '@shared/edit/starterSword';
import { HERO } from '@shared/tagging/characters';
import { addClip, clipIdsOf } from '@shared/tagging/clips';
import { plural } from '@shared/words';
import type { Editor } from '../../../editor/editor';
import { invoke } from '../../../platform/ipc';
import { notify } from '../../../ui/toasts';
import { libraryStore, reveal, showType } from '../selection/state';

export function openClip(editor: Editor, id: string): void {
  showType(editor, editor.world.assets.get(id)?.type);
  reveal(editor, [id]);
}

export function newClip(editor: Editor, character: string, pose: Pose): void {
  const others = editor.world.library.media('clip').ofType(character);
  openClip(
    editor,
    editor.edit('New Clip', (tx) => addClip(tx, character, pose)),
  );
  if (!others.some(({ tags }) => tags.state === pose.state))
    notify(
      `This is the only ${pose.state} clip, so it plays in every direction until there are others.`,
    );
}

/** Opens the Character tab, where its parts are hung. */
export function showBones(editor: Editor, { parts }: Character): void {
  const type = parts.at(-1)?.type;
  showType(editor, type);
  libraryStore.set(editor, { tab: 'character', selection: [] });
}

export async function giveSword(editor: Editor): Promise<void> {
  const kit = await invoke('import.starterSword');
  // A path may have held other pixels since the project was opened.
  for (const file of new Set(kit.flatMap(({ frames }) => frames[0]?.file ?? [])))
    editor.sprites.reload(file);
  const handless = editor.edit('Give the Hero a Rigged Sword', (tx) => addStarterSword(tx, kit));
  const clips = editor.world.library.media('clip').ofType(HERO);
  const swing = clips.findLast(({ tags }) => tags.state === 'attack' && tags.facing === 0);
  openClip(editor, swing?.id ?? clipIdsOf(editor.world, HERO)[0]!);
  if (handless === undefined)
    notify('The hero has a sword. Attack in the preview to swing it.', 'success');
  else
    notify(
      `The sword hangs from the pivot of "${handless}". Give that art a point named "${HAND}" in the Hitboxes tab, one facing at a time.`,
      'warning',
    );
}

export async function bakeToFrames(editor: Editor, character: Character): Promise<void> {
  const { addBaked, bakeCharacter } = await import('@shared/baking/rig');
  const { name } = character;
  const baked = await bakeCharacter(editor, character);
  const file = await invoke('import.drawn', { ...baked.image, name });
  editor.sprites.reload(file);
  const { type, ids } = editor.edit(`Bake "${name}" to frames`, (tx) =>
    addBaked(tx, name, baked, file),
  );
  showType(editor, type);
  reveal(editor, ids.slice(0, 1));
  libraryStore.set(editor, { tab: 'animation' });
  notify(`Baked ${plural(ids.length, 'sprite')} of the type "${type}", in ${file}.`, 'success');
}
