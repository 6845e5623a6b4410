import type { Character, Pose } from '@shared/assets/characters';
import { HERO } from '@shared/tagging/characters';
import { facingName } from '@shared/tagging/compass';
import { Clapperboard, Film, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandItem } from '../../../editor/CommandButton';
import { useEditor, useProject } from '../../../editor/store';
import { Menu, MenuItem, MenuSeparator } from '../../../ui/Menu';
import { reportError } from '../../../ui/toasts';
import { bakeToFrames, newClip, openClip } from '../clips/actions';

const USUAL_STATES = ['idle', 'walk', 'attack'];

/** A character's clips, and new ones for a facing. */
export function ClipMenu({
  character,
  pose,
}: {
  readonly character: Character;
  readonly pose: Pose;
}): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const clips = library.media('clip').ofType(character.name);
  const tag = library.tag('state');
  const states = tag?.kind === 'choice' ? tag.values : [];
  const isEmpty = character.parts.length === 0;
  return (
    <Menu label="Clips" icon={Clapperboard} text>
      {states
        .filter((state) => USUAL_STATES.includes(state) || state === pose.state)
        .map((state) => (
          <MenuItem
            key={state}
            icon={Plus}
            label={`New ${state} clip, facing ${facingName(pose.facing)}`}
            disabled={isEmpty}
            onSelect={() => newClip(editor, character.name, { ...pose, state })}
          />
        ))}
      {character.name === HERO && <CommandItem id="assets.addSword" />}
      <MenuItem
        icon={Film}
        label="Bake to frames"
        disabled={isEmpty}
        onSelect={() => void bakeToFrames(editor, character).catch(reportError)}
      />
      {clips.length > 0 && <MenuSeparator />}
      {clips.map(({ id, name }) => (
        <MenuItem key={id} label={name} onSelect={() => openClip(editor, id)} />
      ))}
    </Menu>
  );
}
