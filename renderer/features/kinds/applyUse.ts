import { faultsOfTypes } from '@shared/tagging/gaps';
import { putToUse, type Use, type Used } from '@shared/tagging/putToUse';
import { Editor } from '../../editor/editor';
import { chooseEntityKind } from '../../editor/map/state';
import { notify } from '../../ui/toasts';
import { spokenName } from '../fields/labels';
import { followType, libraryStore, select } from '../library/selection/state';
import { imageReader } from '../library/tiles/making';

function outcomeOf(use: Use, { kind, type, theme }: Used): string {
  if (use.as === 'hero') return 'This is the hero now.';
  if (use.as === 'heroState') return `The hero has this as his ${use.state} art now.`;
  if (use.as === 'props') return 'Place props by their picture, from the Entities tab.';
  if (use.as === 'newKind')
    return `"${kind}" is a new ${spokenName(use.plays).toLowerCase()}. Place it from the Entities tab.`;
  if (theme !== undefined)
    return `This is the ${spokenName(type).toLowerCase()} of the theme "${theme}".`;
  if (use.as === 'kind' && type === 'door' && use.tags?.state === 'idle')
    return 'This is the door that colour keys open. “Locked door” and “Boss door” have their own pictures.';
  return `This is the look of "${kind ?? type}" now.`;
}

/** Puts assets to a use as one step, selects what they became, and says what happened. */
export function applyUse(editor: Editor, ids: readonly string[], use: Use): Used {
  const used = editor.edit('Use Art', (tx) => putToUse(tx, ids, use, imageReader(editor)));
  if (used.theme !== undefined) libraryStore.set(editor, { tab: 'tiles' });
  followType(editor, used.type);
  select(editor, used.ids);
  if (use.as === 'newKind') chooseEntityKind(editor, used.kind!);
  if (use.as === 'props')
    chooseEntityKind(editor, 'prop', {
      variant: editor.world.assets.get(used.ids[0]!)!.tags.variant!,
    });
  const lacking = faultsOfTypes(editor.world, new Set([used.type])).find(
    ({ fault, tags }) => fault === 'wrong' && tags.state,
  );
  const advice =
    lacking &&
    ` It still needs a picture for when it is ${lacking.tags.state === 'idle' ? 'shut or off' : lacking.tags.state}.`;
  notify(outcomeOf(use, used) + (advice ?? ''), advice ? 'warning' : 'success');
  return used;
}
