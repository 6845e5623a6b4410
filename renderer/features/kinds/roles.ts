import type { Asset } from '@shared/assets/asset';
import type { TagValues } from '@shared/assets/tags';
import { Project } from '@shared/document/project';
import { lookParts } from '@shared/draw/entities';
import { heroHasSword, SWORD } from '@shared/edit/starterSword';
import { FACING_DOWN } from '@shared/math/angle';
import type { Use } from '@shared/tagging/putToUse';
import type { ArtSlot } from '@shared/tagging/slots';
import type { EntityKind, Look } from '@shared/world/entity';
import { HERO_START, isBuiltIn, isFigure, statesOf } from '@shared/world/kinds';
import { spokenName } from '../fields/labels';
import { listedKinds } from './KindsDialog';
/** A picture that the game draws, which other art can take over. */
export interface Role {
  readonly label: string;
  readonly use: Use;
  /** What is drawn now. */
  readonly assets: readonly (Asset | undefined)[];
}

const OTHER_SLOTS: readonly [label: string, slot: ArtSlot][] = [
  ['Locked door', { type: 'locked_door', tags: { variant: 'small_key', state: 'idle' } }],
  ['Locked door, open', { type: 'locked_door', tags: { variant: 'small_key', state: 'open' } }],
  ['Boss door', { type: 'locked_door', tags: { variant: 'boss_key', state: 'idle' } }],
  ['Boss door, open', { type: 'locked_door', tags: { variant: 'boss_key', state: 'open' } }],
  ['Attack’s slash', { type: 'slash' }],
  ['Shot', { type: 'shot' }],
  ['Chain', { type: 'chain' }],
];

const SWORD_SLOT: [label: string, slot: ArtSlot] = ['Hero’s sword', { type: SWORD, grip: 0.8 }];

/** The pictures of a kind that each need art of their own. */
function picturesOf({ library }: Project, kind: EntityKind): TagValues[] {
  const { plays, look, fields } = kind;
  if (isFigure(plays)) return [{}];
  const variants =
    look === 'item' && isBuiltIn(kind)
      ? [...new Set(library.ofType(look).flatMap(({ tags }) => tags.variant ?? []))]
      : fields.find(({ name }) => name === 'variant')?.options;
  if (variants?.length) return variants.map((variant) => ({ variant }));
  const states = statesOf(plays);
  return states.length > 1 ? states.map((state) => ({ state })) : [{}];
}

export function rolesOf(project: Project): Role[] {
  const drawn = (look: Look, { state = 'idle', ...tags }: TagValues = {}): Role['assets'] =>
    lookParts(project, look, { facing: FACING_DOWN, state: String(state), tags }).map(
      ({ asset }) => asset,
    );
  const kinds = listedKinds(project.settings).filter(
    (kind) =>
      !isBuiltIn(kind) ||
      (kind.look !== undefined && kind.name !== HERO_START && kind.name !== 'prop'),
  );
  return [
    ...kinds.flatMap((kind) =>
      picturesOf(project, kind).map((tags): Role => ({
        label: spokenName(
          tags.variant !== undefined && isBuiltIn(kind)
            ? String(tags.variant)
            : [kind.name, ...Object.values(tags).filter((value) => value !== 'idle')].join(', '),
        ),
        use: { as: 'kind', kind: kind.name, tags },
        assets: drawn(kind, tags),
      })),
    ),
    ...[...(heroHasSword(project) ? [SWORD_SLOT] : []), ...OTHER_SLOTS].map(
      ([label, slot]): Role => ({
        label,
        use: { as: 'slot', ...slot },
        assets: drawn({ look: slot.type }, slot.tags),
      }),
    ),
  ];
}
