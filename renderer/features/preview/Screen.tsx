import { Footprints, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useEditor } from '../../editor/store';
import { EmptyState } from '../../ui/Section';
import { gameRunner } from './runner';
import { usePreview } from './state';

function Notice(): ReactNode {
  const { phase, error, packName } = usePreview();
  const back = packName !== undefined && (
    <CommandButton id="game.playProject" text="Play the project again" />
  );
  if (phase === 'failed') {
    return (
      <EmptyState icon={TriangleAlert} title="The game stopped" hint={error ?? ''}>
        {back || <CommandButton id="game.restart" text />}
      </EmptyState>
    );
  }
  if (phase !== 'noStart') return null;
  const hint = back
    ? 'This pack was exported without one.'
    : 'Once it stands on a floor cell, the game runs here.';
  return (
    <EmptyState icon={Footprints} title="No hero start yet" hint={hint}>
      {back || <CommandButton id="tool.hero" text="Place the hero start" />}
    </EmptyState>
  );
}

function Badges(): ReactNode {
  const { paused, slow, peaceful, driven, packName, tape, testRoom } = usePreview();
  const badges = [
    testRoom && (testRoom === 'trying' ? 'Test room: trying the selection on' : 'Test room'),
    packName,
    peaceful && 'No hazards',
    driven && 'Bot',
    tape === 'replaying' && !paused && 'Replay',
    slow && 'Slow',
    paused && 'Paused',
  ];
  return (
    <div className="preview-badges">
      {badges.map((badge, index) => badge && <span key={index}>{badge}</span>)}
    </div>
  );
}

/** Holds the game's own element, which lives outside React, and what is said over it. */
export function Screen(): ReactNode {
  const { element } = gameRunner(useEditor()).game.surface;
  const phase = usePreview((preview) => preview.phase);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    holder.current!.prepend(element);
    return () => element.remove();
  }, [element]);
  return (
    <div className="preview-screen" data-phase={phase} ref={holder}>
      {phase === 'ready' && (
        <>
          <Badges />
          <p className="preview-hint when-away">Click to play</p>
          <p className="preview-hint when-focused">
            WASD moves · Space attacks · E uses · Esc leaves
          </p>
        </>
      )}
      <Notice />
    </div>
  );
}
