import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton, CommandItem } from '../../editor/CommandButton';
import { Later } from '../../ui/Later';
import { Menu } from '../../ui/Menu';
import { HeroReadout } from './HeroReadout';
import './preview.css';
import { Screen } from './Screen';
import { Timeline } from './Timeline';
import { Tuning } from './Tuning';
import { Variables } from './Variables';

const TRANSPORT = ['game.pause', 'game.step', 'game.slow', 'game.restart', 'game.record'];
const OVERLAYS = ['colliders', 'velocity', 'sight', 'parts'].map((name) => `game.overlay.${name}`);
const MORE = [
  'game.playHere',
  'game.variables',
  'game.hazards',
  'game.playPack',
  'game.playProject',
];

export function Preview(): ReactNode {
  const items = (ids: string[]): ReactNode => ids.map((id) => <CommandItem key={id} id={id} />);
  return (
    <section className="preview" aria-label="Preview">
      {/* A click on a button leaves the keyboard with the game. */}
      <header onMouseDown={(event) => event.preventDefault()}>
        <Later>
          {TRANSPORT.map((id) => (
            <CommandButton key={id} id={id} className={id === 'game.record' ? 'record' : ''} />
          ))}
          <span className="grow" />
          <CommandButton id="game.mute" />
          <CommandButton id="game.follow" />
          <Menu label="Overlays" icon={Eye}>
            {items(OVERLAYS)}
          </Menu>
          <CommandButton id="game.tune" />
          <Menu label="More ways to play">{items(MORE)}</Menu>
          <CommandButton id="game.large" />
          <CommandButton id="game.maximize" />
        </Later>
      </header>
      <Screen />
      <Timeline />
      <HeroReadout />
      <Tuning />
      <Variables />
    </section>
  );
}
