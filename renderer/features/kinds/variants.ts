import type { Library } from '@shared/assets/library';
import type { EntityKind } from '@shared/world/entity';

/** The other pictures that a prop or a pickup can be placed as. */
export function otherVariants(library: Library, { look = '', fields }: EntityKind): string[] {
  const field = fields.find(({ name, list }) => name === 'variant' && !list);
  const drawn = library
    .ofType(look)
    .flatMap(({ tags }) => (typeof tags.variant === 'string' ? tags.variant : []));
  return [...new Set(drawn)].filter(
    (variant) => field && variant !== field.default && (field.options?.includes(variant) ?? true),
  );
}
