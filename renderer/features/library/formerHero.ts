import { formerHeroIn } from '@shared/tagging/characters';
import type { Editor } from '../../editor/editor';
import { notify } from '../../ui/toasts';

/** Says where the hero's rig has gone, whichever way other art took his place. */
export function tellOfFormerHero(editor: Editor): void {
  editor.history.stepped.subscribe(({ how, patch: { settings } }) => {
    const name = how === 'edit' && settings && formerHeroIn(settings.before, settings.after);
    if (name)
      notify(
        `The last hero's parts and clips are kept as "${name}". The Character tab can bring them back.`,
      );
  });
}
