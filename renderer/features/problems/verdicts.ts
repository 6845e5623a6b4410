import type { Report } from '@shared/check/report';
import type { Verdict } from '@shared/proof/prove';
import {
  Flag,
  Shield,
  ShieldAlert,
  ShieldCheck,
  ShieldQuestionMark,
  ShieldX,
  UserRound,
  type LucideIcon,
} from 'lucide-react';

export interface Telling {
  readonly icon: LucideIcon;
  readonly tone: 'success' | 'warning' | 'error' | 'quiet';
  /** For the status bar. */
  readonly word: string;
  readonly headline: string;
  readonly detail: string;
}

const TELLINGS: Record<Verdict | 'no-start', Telling> = {
  safe: {
    icon: ShieldCheck,
    tone: 'success',
    word: 'Safe',
    headline: 'No player can get stuck',
    detail:
      'Whatever a player does, and in whatever order, an exit can still be reached. Fights are taken as won.',
  },
  'soft-lock': {
    icon: ShieldAlert,
    tone: 'warning',
    word: 'Soft-lock',
    headline: 'A player can get stuck',
    detail: 'An exit can be reached, but some play makes that impossible.',
  },
  unfinishable: {
    icon: ShieldX,
    tone: 'error',
    word: 'Unfinishable',
    headline: 'No player can finish',
    detail: 'No play reaches an exit. Progression shows which rooms never open.',
  },
  'no-exit': {
    icon: Flag,
    tone: 'quiet',
    word: 'No exit',
    headline: 'Nothing to prove yet',
    detail: 'Place an exit to give the game a goal. It is proved as you work.',
  },
  unknown: {
    icon: ShieldQuestionMark,
    tone: 'warning',
    word: 'Unknown',
    headline: 'Not proved either way',
    detail: 'The answer rests on something that is not modelled.',
  },
  'no-start': {
    icon: UserRound,
    tone: 'quiet',
    word: 'No start',
    headline: 'Nothing to prove yet',
    detail: 'Place a hero start on a free floor cell, and an exit. The game is proved as you work.',
  },
};

export const PROVING: Telling = {
  icon: Shield,
  tone: 'quiet',
  word: 'Proving…',
  headline: 'Trying every way to play',
  detail: 'You can go on painting meanwhile.',
};

export function tellingOf({ verdict, doubt, story }: Report): Telling {
  const telling = TELLINGS[verdict ?? 'no-start'];
  return { ...telling, detail: story?.summary ?? doubt?.reason ?? telling.detail };
}
