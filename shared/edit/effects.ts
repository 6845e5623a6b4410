import type { ProjectAsset } from '../assets/asset';
import { EFFECT_RANGES, type Effect } from '../assets/effect';
import { TILE_TYPE } from '../assets/tileset';
import type { Transaction } from '../document/transaction';
import { clamp } from '../math/numbers';
import { effectOfEmitter, EMITTER_TYPE } from '../particles/emitters';
import { PRESETS, type PresetName } from '../particles/presets';
import { addAssets, updateAssets } from '../tagging/assets';
import { declareChoices } from '../tagging/choices';
import { declaredMedia } from '../tagging/declare';
import { asValue } from '../tagging/names';
import type { Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import { STARTER_TILE_SIZE } from '../world/settings';
import type { WorldSource } from '../world/source';
import { withField } from './entities';

/** The presets that answer a cue. The others are for emitters. */
const ASKED_AS: Partial<Record<PresetName, Pick<ProjectAsset, 'type' | 'tags'>>> = {
  dust: { type: 'footstep', tags: {} },
  splash: { type: 'footstep', tags: { terrain: 'water' } },
  sparks: { type: 'hit', tags: {} },
  glitter: { type: 'pickup', tags: {} },
};

export function presetAsset(name: PresetName): ProjectAsset {
  return {
    id: '',
    name,
    type: EMITTER_TYPE,
    tags: {},
    ...ASKED_AS[name],
    frames: [],
    effect: PRESETS[name],
  };
}

/** Returns its id. */
export function addEffect(tx: Transaction, preset: PresetName): string {
  return addAssets(tx, [declaredMedia(tx, presetAsset(preset))])[0]!;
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
  const query = { type: sprite.type, tags: sprite.tags };
  // Loose tiles have nothing in common but their type, so this one is told apart by its name.
  if (sprite.type === TILE_TYPE && library.ties(query).length > 1) {
    query.tags = { ...sprite.tags, variant: asValue(sprite.name) };
    declareChoices(tx, query.tags);
    tx.put('assets', { ...(sprite as ProjectAsset), tags: query.tags });
  }
  updateEffect(tx, id, { sprite: query, size });
}

/** A new emitter whose kind asks for nothing keeps the effect that it shows, whatever is added later. */
export function withEffectChosen(world: WorldSource, entity: Entity): Entity {
  const { tags = {}, fields = [] } = kindOf(world.settings, entity.kind) ?? {};
  const asks = Object.keys(tags).length > 0 || fields.length > 1 || fields[0]?.default;
  const effect = !asks && effectOfEmitter(world, entity);
  return effect ? withField(entity, 'effect', effect.id) : entity;
}
