import type { ProjectAsset } from '../assets/asset';
import { EFFECT_RANGES, type Effect } from '../assets/effect';
import type { Transaction } from '../document/transaction';
import { clamp } from '../math/numbers';
import { EMITTER_TYPE } from '../particles/emitters';
import { PRESETS, type PresetName } from '../particles/presets';
import { addAssets, updateAssets } from '../tagging/assets';
import { declareChoices } from '../tagging/choices';
import { fold } from '../words';
import { STARTER_TILE_SIZE } from '../world/settings';
import { terrainRows } from '../world/terrain';

/** The presets that answer a cue. The others are for emitters. */
const ASKED_AS: Partial<Record<PresetName, Pick<ProjectAsset, 'type' | 'tags'>>> = {
  dust: { type: 'footstep', tags: {} },
  splash: { type: 'footstep', tags: { terrain: 'water' } },
  sparks: { type: 'hit', tags: {} },
  glitter: { type: 'pickup', tags: {} },
};

export function presetAsset(name: PresetName): Omit<ProjectAsset, 'id'> {
  return {
    name,
    type: EMITTER_TYPE,
    tags: {},
    ...ASKED_AS[name],
    frames: [],
    effect: PRESETS[name],
  };
}

/** Adds the type and the tag that an effect is asked for by, where the project lacks them. Gives its type. */
export function declareEffect(
  tx: Transaction,
  { type, tags }: Pick<ProjectAsset, 'type' | 'tags'>,
): string {
  const { settings } = tx.project;
  const known = settings.types.find((other) => fold(other) === fold(type));
  if (known === undefined) tx.updateSettings({ types: [...settings.types, type] });
  if (type === 'footstep' && !settings.tags.some(({ name }) => fold(name) === 'terrain')) {
    const values = terrainRows(settings).map(({ name }) => name);
    tx.updateSettings({ tags: [...settings.tags, { name: 'terrain', kind: 'choice', values }] });
  }
  declareChoices(tx, tags);
  return known ?? type;
}

/** Returns its id. */
export function addEffect(tx: Transaction, preset: PresetName): string {
  const draft = presetAsset(preset);
  return addAssets(tx, [{ ...draft, id: '', type: declareEffect(tx, draft) }])[0]!;
}

/** Values that are the same make no edit. */
export function updateEffect(tx: Transaction, id: string, changes: Partial<Effect>): void {
  updateAssets(tx, [id], ({ effect }) => {
    const changed = effect && { ...effect, ...changes };
    return JSON.stringify(changed) === JSON.stringify(effect) ? {} : { effect: changed };
  });
}

/** Has an effect ask for a sprite's type and tags, and show it at its own size. */
export function drawWith(tx: Transaction, id: string, spriteId: string): void {
  const { library, settings } = tx.project;
  const sprite = library.get(spriteId);
  if (!sprite) return;
  const { width, height } = sprite.frames[0]!;
  const tiles = Math.max(width, height) / (sprite.starter ? STARTER_TILE_SIZE : settings.tileSize);
  const size = clamp(tiles, ...EFFECT_RANGES.size);
  updateEffect(tx, id, { sprite: { type: sprite.type, tags: sprite.tags }, size });
}
