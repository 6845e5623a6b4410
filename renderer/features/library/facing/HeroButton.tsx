import type { ProjectAsset } from '@shared/assets/asset';
import { partsOf } from '@shared/assets/characters';
import { HERO, isWholeOf } from '@shared/tagging/characters';
import { isMatchedType } from '@shared/tagging/gameNames';
import { putToUse } from '@shared/tagging/putToUse';
import { PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Tooltip } from '../../../ui/Tooltip';
import { followType, idsOf, useSelectedAssets } from '../selection/state';

/** A sheet often shows a whole figure, while the hero is made of parts. One click bridges the two. */
export function HeroButton({ type }: { readonly type: string }): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const library = useProject((project) => project.library);
  const parts = partsOf(settings.characters, HERO);
  const isPart = parts.some((part) => part.type === type);
  const turning = (of: string): ProjectAsset[] =>
    library.ofType(of).filter(({ starter, tags }) => !starter && Object.hasOwn(tags, 'facing'));
  const turns = (of: string): boolean => turning(of).length > 0;
  const hasOtherUse = isPart
    ? parts.some((part) => part.type !== type && turns(part.type))
    : isMatchedType(settings, type);
  const selected = useSelectedAssets();
  const useAs = <CommandButton id="assets.useAs" text="Use as…" />;
  if (!turns(type) || hasOtherUse || isWholeOf(parts, type)) return useAs;

  function makeHero(): void {
    const chosen = turning(type).filter((asset) => selected.includes(asset));
    const ids = idsOf(chosen.length > 0 ? chosen : turning(type));
    const used = editor.edit('Change the Hero', (tx) => putToUse(tx, ids, { as: 'hero' }));
    followType(editor, used.type);
  }

  return (
    <>
      <Tooltip label="Draw the hero from the sprites on the wheel alone, over his shadow">
        <Button icon={PersonStanding} variant={isPart ? 'plain' : 'primary'} onClick={makeHero}>
          Use as hero
        </Button>
      </Tooltip>
      {useAs}
    </>
  );
}
