import { PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import { partsOf } from '@shared/assets/characters';
import { drawHeroAs, HERO, isWholeOf } from '@shared/tagging/characters';
import { isMatchedType } from '@shared/tagging/gameNames';
import { useProject } from '../../document/hooks';
import { edit } from '../../document/store';
import { Button } from '../../ui/Button';
import { Tooltip } from '../../ui/Tooltip';

/** A sheet often shows a whole figure, while the hero is made of parts. One click bridges the two. */
export function HeroButton({ type }: { readonly type: string }): ReactNode {
  const settings = useProject((project) => project.settings);
  const library = useProject((project) => project.library);
  const parts = partsOf(settings.characters, HERO);
  const isPart = parts.some((part) => part.type === type);
  const turns = (of: string): boolean =>
    library.ofType(of).some(({ starter, tags }) => !starter && Object.hasOwn(tags, 'facing'));
  const hasOtherUse = isPart
    ? parts.some((part) => part.type !== type && turns(part.type))
    : isMatchedType(settings, type);
  if (!turns(type) || hasOtherUse || isWholeOf(parts, type)) return null;
  return (
    <Tooltip label={`Draw the hero from ${type} alone, over his shadow`}>
      <Button
        icon={PersonStanding}
        variant={isPart ? 'plain' : 'primary'}
        onClick={() => edit('Change the hero', (tx) => drawHeroAs(tx, type))}
      >
        Use as hero
      </Button>
    </Tooltip>
  );
}
