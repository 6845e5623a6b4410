import type { Clip, Key, Track } from '@shared/assets/clip';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { FACING_DOWN } from '@shared/math/angle';
import { mirrorClip } from '@shared/tagging/clips';
import { HAND, SWORD } from '@shared/edit/starterSword';
import { defaultSettings } from '@shared/world/settings';
import { assemble, idOf, type DrawnProject } from './assemble';
import { FACINGS, type Drawing } from './drawing';
import { STRIDES } from './figures/frame';
import { swordHand, UNARMED_TORSOS } from './figures/torso';
import { grid, inked } from './pixels';

/** It is drawn with the fist that holds it, and turns about that. */
export const BLADE: Drawing = {
  name: 'starter_sword',
  type: SWORD,
  frames: [inked(grid('.w.. .wd. .wc. .dc. .dc. .dc. .db. gyGg .SS. .ss. .gx.'))],
  pivot: { x: 3, y: 10 },
};

/** As long as the hero's attack. */
const SWING_MS = 160;

/** The sword is drawn back, cuts and slows, while the body leans the way that it cuts. */
function swing(lean: Pick<Key, 'x' | 'y'>, [back, cut, end]: Omit<Key, 'time'>[]): Clip {
  const tracks: Track[] = [
    { part: 'torso', keys: [{ time: 0, ease: 'out' }, { time: 80, ...lean }, { time: SWING_MS }] },
    {
      part: SWORD,
      keys: [
        { time: 0, ...back },
        { time: 60, ...cut, ease: 'out' },
        { time: SWING_MS, ...end },
      ],
    },
  ];
  return { duration: SWING_MS, once: true, tracks, events: [] };
}

function held(key: Omit<Key, 'time'>): Clip {
  return { duration: 400, tracks: [{ part: SWORD, keys: [{ time: 0, ...key }] }], events: [] };
}

/** Behind all but the shadow. */
const BEHIND = -3;

const RIGHT = {
  hold: held({ rotation: 45, order: -1 }),
  attack: swing({ x: 2 }, [
    { x: 2, y: -5, rotation: 15 },
    { x: 4, y: -1, rotation: 90 },
    { x: 1, y: 1, rotation: 150 },
  ]),
};

const CLIPS: [name: string, facing: number, clips: typeof RIGHT][] = [
  ['right', 0, RIGHT],
  [
    'up',
    90,
    {
      hold: held({ order: BEHIND }),
      attack: swing({ y: -2 }, [
        { x: -10, y: -6, rotation: -60, order: BEHIND },
        { x: -6, y: -11, order: BEHIND },
        { x: -1, y: -5, rotation: 66, order: BEHIND },
      ]),
    },
  ],
  [
    'left',
    180,
    { hold: mirrorClip(RIGHT.hold, [SWORD]), attack: mirrorClip(RIGHT.attack, [SWORD]) },
  ],
  [
    'down',
    FACING_DOWN,
    {
      hold: held({ order: -1 }),
      attack: swing({ y: 1 }, [
        { x: 11, y: 1, rotation: 114 },
        { x: 6, y: 3, rotation: 180 },
        { x: 1, y: 1, rotation: 246 },
      ]),
    },
  ],
];

/** What "Give the Hero a Rigged Sword" takes from. No new project holds any of it. */
export function drawSword(): DrawnProject {
  const drawn = assemble(defaultSettings('Sword'), {
    'art/starter/unarmed.png': UNARMED_TORSOS,
    'art/starter/sword.png': [[BLADE]],
  });
  rigSword(drawn.project);
  return drawn;
}

/** Gives the torsos their hands, and the hero his clips. */
export function rigSword(project: Project): void {
  transact(project, (tx) => {
    for (const torso of project.library.ofType('torso')) {
      const facing = FACINGS.find((each) => each.facing === torso.tags.facing)!;
      const frames = torso.frames.map((frame, index) => ({
        ...frame,
        points: { [HAND]: swordHand(facing, torso.tags.state === 'walk' ? STRIDES[index]! : 0) },
      }));
      tx.put('assets', { ...torso, frames });
    }
    for (const [side, facing, { hold, attack }] of CLIPS) {
      for (const [name, tags, clip] of [
        [`hero_hold_${side}`, { facing }, hold],
        [`hero_swing_${side}`, { facing, state: 'attack' }, attack],
      ] as const)
        tx.put('assets', { id: idOf(name), name, type: 'hero', tags, frames: [], clip });
    }
  });
}
