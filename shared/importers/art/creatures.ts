import { groupBy } from '../../collections';
import type { Settings } from '../../world/settings';
import type { Guess } from './drafts';

/** The way that side-view art is drawn. */
export type Side = 'right' | 'left' | 'none';

const GAITS: readonly unknown[] = ['walk', 'run', 'fly'];

/** The name without its state, facing and other tags: `big_demon` of `big_demon_run_2`. */
function subjectOf({ parsed, cutout }: Guess): string {
  const end =
    cutout.animation === undefined
      ? parsed.name.length
      : parsed.name.length - cutout.animation.length;
  return [...parsed.typeWords, ...parsed.rest]
    .filter((word) => word.start < end && !parsed.numbers.includes(word) && word.text !== 'anim')
    .sort((a, b) => a.start - b.start)
    .map(({ text }) => text)
    .join('_');
}

/**
 * Makes one look of the animations that share a subject, where one of them is a way of moving. Each
 * gets a type of its own, unless one was given, and moves by `walk`, which the game asks for.
 */
export function gatherCreatures(
  guesses: readonly Guess[],
  settings: Settings,
  givenType?: string,
  side?: Side,
): void {
  const parts = new Set(settings.characters.flatMap(({ parts }) => parts.map(({ type }) => type)));
  const posed = guesses.filter(({ draft }) => draft.tags.state !== undefined);
  for (const [subject, members] of groupBy(posed, subjectOf)) {
    const states = new Set(members.map(({ draft }) => draft.tags.state));
    const gait = GAITS.find((state) => states.has(state as string));
    if (gait === undefined || states.size < 2) continue;
    const isSideView = members.every(({ draft }) => draft.tags.facing === undefined);
    for (const guess of members) {
      const { draft, cutout } = guess;
      const keepsType = givenType !== undefined || cutout.part || !subject || parts.has(draft.type);
      const walks = draft.tags.state === gait && states.has('idle');
      // A file that names its own animations is taken at its word, unless the artist says more.
      const drawn =
        side ?? (cutout.animation === undefined && givenType === undefined ? 'right' : 'none');
      const turns = isSideView && drawn !== 'none';
      guess.draft = {
        ...draft,
        type: keepsType ? draft.type : subject,
        tags: {
          ...draft.tags,
          ...(walks && { state: 'walk' }),
          ...(turns && { facing: drawn === 'left' ? 180 : 0 }),
        },
        ...(isSideView && { isSideView }),
        ...(turns && { mirrored: true }),
      };
    }
  }
}
