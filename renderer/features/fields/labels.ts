import type { Entity } from '@shared/world/entity';

/** `shot_speed` reads as "Shot speed". */
export function spokenName(name: string): string {
  return name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}

export function entityLabel({ name, kind, x, y, z }: Entity): string {
  return `${name || spokenName(kind)} (${Math.floor(x)}, ${Math.floor(y)}, floor ${z})`;
}
