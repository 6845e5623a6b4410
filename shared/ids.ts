const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 12;

export type IdSource = () => string;

function spell(values: ArrayLike<number>): string {
  return Array.from(values, (value) => ALPHABET[value & 31]).join('');
}

/** 60 random bits, so that two git branches never hand out the same id. Safe as a file name. */
export const newId: IdSource = () => spell(crypto.getRandomValues(new Uint8Array(ID_LENGTH)));

/** Ids of the same form from a seeded generator, for content that must be repeatable. */
export function seededIds(random: () => number): IdSource {
  return () => spell(Array.from({ length: ID_LENGTH }, () => Math.floor(random() * 32)));
}
