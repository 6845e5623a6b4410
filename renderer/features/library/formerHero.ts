import { FORMER_HERO } from '@shared/tagging/characters';
import type { Editor } from '../../editor/editor';
import { notify } from '../../ui/toasts';

/** Says where the hero's rig has gone, whichever way other art took his place. */
export function tellOfFormerHero(editor: Editor): void {
  editor.world.changed.subscribe(({ settings }) => {
    if (!settings || settings.after.characters.length <= settings.before.characters.length) return;
    const { name } = settings.after.characters.at(-1)!;
    if (name.startsWith(FORMER_HERO))
      notify(`The last hero's parts and clips are kept as the character "${name}".`);
  });
}
