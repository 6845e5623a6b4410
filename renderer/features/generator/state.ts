import { ADVENTURE, type GeneratorOptions } from '@shared/generate/options';
import { preferences } from '../../platform/appStore';

/** The dialog opens as it was last left. */
export const useGeneratorOptions = preferences('generator', ADVENTURE);

/** Keeps a room for every floor, by moving whichever of the two was not just set. */
export function setOptions(changes: Partial<GeneratorOptions>): void {
  const next = { ...useGeneratorOptions.getState(), ...changes };
  if (changes.floors === undefined) next.floors = Math.min(next.floors, next.rooms);
  else next.rooms = Math.max(next.floors, next.rooms);
  useGeneratorOptions.setState(next);
}
