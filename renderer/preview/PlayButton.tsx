import type { ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';

export function PlayButton(): ReactNode {
  return <CommandButton id="game.play" text />;
}
