import { partsOf, type Character } from '@shared/assets/characters';
import type { Library } from '@shared/assets/library';
import type { EntityKind } from '@shared/world/entity';

/** The other pictures that a prop, a pickup or a person can be placed as. */
export function otherVariants(
  library: Library,
  characters: readonly Character[],
  { look = '', fields }: EntityKind,
): string[] {
  const field = fields.find(({ name, list }) => name === 'variant' && !list);
  const drawn = partsOf(characters, look)
    .flatMap(({ type }) => library.ofType(type))
    .flatMap(({ tags }) => (typeof tags.variant === 'string' ? tags.variant : []));
  return [...new Set(drawn)].filter(
    (variant) => field && variant !== field.default && (field.options?.includes(variant) ?? true),
  );
}
