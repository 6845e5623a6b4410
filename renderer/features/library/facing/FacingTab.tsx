import type { TagValues } from '@shared/assets/tags';
import { own } from '@shared/collections';
import { addTag } from '@shared/tagging/tags';
import { Compass } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { EmptyState } from '../../../ui/Section';
import { useFocusType, usePrimaryAsset, useSelectedAssets } from '../selection/state';
import { TypeSelect } from '../selection/TypeSelect';
import { ChoiceChips, heldChoices } from '../vocabulary/ChoiceChips';
import './facing.css';
import { HeroButton } from './HeroButton';
import { useReplaceableSpread } from './spreading';
import { SpreadPanel } from './SpreadPanel';
import { Wheel } from './Wheel';

function NoFacingTag(): ReactNode {
  const editor = useEditor();
  const taken = useProject(({ library }) => library.tag('facing') !== undefined);
  const declare = (): unknown =>
    editor.edit('Add Tag', (tx) => addTag(tx, { name: 'facing', kind: 'periodic', period: 360 }));
  return (
    <EmptyState
      icon={Compass}
      title="No facing tag"
      hint="The wheel needs a periodic tag named facing."
    >
      {!taken && <Button onClick={declare}>Declare it</Button>}
    </EmptyState>
  );
}

export function FacingTab(): ReactNode {
  const library = useProject((project) => project.library);
  const type = useFocusType();
  const selected = useSelectedAssets();
  const primary = usePrimaryAsset();
  const last = useReplaceableSpread();
  const choices = useMemo(() => heldChoices(library, type), [library, type]);
  // The wheel shows the selected sprite's state and colour, until a chip says otherwise.
  const [picked, setPicked] = useState<{ for?: string; tags: TagValues }>({ tags: {} });
  const wanted = useMemo(() => {
    const tags = { ...primary?.tags, ...(picked.for === primary?.id && picked.tags) };
    const valueOf = (tag: string, values: readonly string[]): string =>
      values.find((value) => value === own(tags, tag)) ?? values[0]!;
    return Object.fromEntries(choices.map(({ tag, values }) => [tag, valueOf(tag, values)]));
  }, [choices, primary, picked]);
  if (library.tag('facing')?.kind !== 'periodic') return <NoFacingTag />;

  return (
    <div className="bench facing-bench">
      <div className="bench-picture wheel-frame">
        <Wheel type={type} wanted={wanted} />
      </div>
      <div className="bench-controls">
        <div className="row wheel-tools">
          <TypeSelect />
          <CommandButton id="assets.mirror" text="Mirror" />
          <HeroButton type={type} />
        </div>
        <ChoiceChips
          choices={choices.filter(({ values }) => values.length > 1)}
          wanted={wanted}
          onChange={(tag, value) =>
            setPicked({ for: primary?.id, tags: { ...wanted, [tag]: value } })
          }
        />
        {last || selected.length > 1 ? (
          <SpreadPanel selected={selected} />
        ) : (
          <EmptyState
            icon={Compass}
            title="Drag sprites onto the wheel"
            hint="The game shows each for the directions of its arc. Hold Shift for any angle. Select several sprites to spread them round the wheel in one move."
          />
        )}
      </div>
    </div>
  );
}
