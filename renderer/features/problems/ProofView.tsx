import type { Story } from '@shared/proof/story';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useEditor } from '../../editor/store';
import { Button } from '../../ui/Button';
import { goToSpot, spotText } from './actions';
import { useCheck } from './state';
import { PROVING, tellingOf } from './verdicts';

function StorySteps({ story: { chapters } }: { readonly story: Story }): ReactNode {
  const editor = useEditor();
  const pointed = useCheck((state) => state.pointed);
  return (
    <ol className="story scroll" aria-label="How a player gets stuck">
      {chapters.map(({ text, at }, index) => (
        <li key={index}>
          <button
            type="button"
            className="list-row"
            aria-current={at === pointed}
            onClick={() => goToSpot(editor, at)}
          >
            <span className="story-number numeric">{index + 1}</span>
            <span className="story-text grow">
              {text[0]!.toUpperCase() + text.slice(1)}
              {index === chapters.length - 1 && <em>No way back</em>}
            </span>
            <span className="problem-place muted numeric">{spotText(editor.world, at)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function ProofView(): ReactNode {
  const editor = useEditor();
  const report = useCheck((state) => state.report);
  const isRehearsing = useCheck((state) => state.isRehearsing);
  const { icon: Icon, tone, headline, detail } = report ? tellingOf(report) : PROVING;
  const { verdict, story, doubt, first } = report ?? {};
  const { world } = editor;
  const at = doubt?.at;
  return (
    <div className="proof grow">
      <div className={`verdict verdict-${tone} scroll`}>
        <span className="verdict-icon">
          <Icon size={22} />
        </span>
        <div>
          <h3>{headline}</h3>
          <p>{detail}</p>
          {verdict && first !== world.maps[0]!.id && (
            <p>The game never comes to this map, so it is proved from its own hero start.</p>
          )}
          <div className="verdict-actions">
            {story && (
              <CommandButton id="proof.playTrap" text="Watch it happen" variant="primary" />
            )}
            {at && (
              <Button icon={MapPin} onClick={() => goToSpot(editor, at)}>
                Go to {spotText(world, at)}
              </Button>
            )}
            {verdict === 'safe' && (
              <CommandButton
                id="solution.play"
                text={isRehearsing ? 'Rehearsing…' : 'Watch the bot win'}
              />
            )}
            {verdict === 'unfinishable' && <CommandButton id="progression.show" text />}
          </div>
        </div>
      </div>
      {story && <StorySteps story={story} />}
    </div>
  );
}
