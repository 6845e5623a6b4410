import type { EntityKind } from '@shared/world/entity';
import { allKinds } from '@shared/world/kinds';
import type { Editor } from '../../editor/editor';
import { chooseEntityKind } from '../../editor/map/state';
import type { Findable } from '../feature';
import { spokenName } from '../fields/labels';
import { showPainter } from '../overview/hooks';
import { KindThumb } from './KindThumb';
import { otherVariants } from './variants';

/** All that the Entities tab offers to place. */
export function findableKinds(editor: Editor): Findable[] {
  const { settings, library } = editor.world;
  const findable = (kind: EntityKind, variant?: string): Findable => {
    const role = variant === undefined ? kind.plays : kind.name;
    return {
      id: `kind ${JSON.stringify([kind.name, variant])}`,
      name: spokenName(variant ?? kind.name),
      detail: role && role !== (variant ?? kind.name) ? `kind to place · ${role}` : 'kind to place',
      picture: (size) => <KindThumb kind={kind} variant={variant} size={size} />,
      choose() {
        chooseEntityKind(editor, kind.name, variant === undefined ? {} : { variant });
        showPainter(editor, 'Entities');
      },
    };
  };
  return allKinds(settings).flatMap((kind) => [
    findable(kind),
    ...otherVariants(library, settings.characters, kind).map((variant) => findable(kind, variant)),
  ]);
}
