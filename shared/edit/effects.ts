import type { ProjectAsset } from '../assets/asset';
import { EFFECT_RANGES, type Effect } from '../assets/effect';
import type { Transaction } from '../document/transaction';
import { clamp } from '../math/numbers';
import { effectOfEmitter, EMITTER_TYPE } from '../particles/emitters';
import { PRESETS, type PresetName } from '../particles/presets';
import { addAssets, updateAssets } from '../tagging/assets';
import { declareChoices } from '../tagging/choices';
import { addTag } from '../tagging/tags';
import { addType } from '../tagging/types';
import { fold } from '../words';
import type { Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import { STARTER_TILE_SIZE } from '../world/settings';
import type { WorldSource } from '../world/source';
import { terrainRows } from '../world/terrain';
import { withField } from './entities';

type Draft = Omit<ProjectAsset, 'id'>;

/** The presets that answer a cue. The others are for emitters. */
const ASKED_AS: Partial<Record<PresetName, Pick<ProjectAsset, 'type' | 'tags'>>> = {
  dust: { type: 'footstep', tags: {} },
  splash: { type: 'footstep', tags: { terrain: 'water' } },
  sparks: { type: 'hit', tags: {} },
  glitter: { type: 'pickup', tags: {} },
};

export function presetAsset(name: PresetName): Draft {
  return {
    name,
    type: EMITTER_TYPE,
    tags: {},
    ...ASKED_AS[name],
    frames: [],
    effect: PRESETS[name],
  };
}

/** Adds the type and the tag that an effect is asked for by, and gives it as the project spells them. */
export function declareEffect(tx: Transaction, draft: Draft): Draft {
  const { settings } = tx.project;
  const type =
    settings.types.find((other) => fold(other) === fold(draft.type)) ?? addType(tx, draft.type);
  if (draft.type !== 'footstep') return { ...draft, type };
  const values = terrainRows(settings).map(({ name }) => name);
  const tag =
    settings.tags.find(({ name }) => fold(name) === 'terrain') ??
    addTag(tx, { name: 'terrain', kind: 'choice', values });
  // The project has a namesake with a meaning of its own.
  if (tag.name !== 'terrain' || tag.kind !== 'choice') return { ...draft, type, tags: {} };
  declareChoices(tx, draft.tags);
  return { ...draft, type };
}

/** Returns its id. */
export function addEffect(tx: Transaction, preset: PresetName): string {
  return addAssets(tx, [{ ...declareEffect(tx, presetAsset(preset)), id: '' }])[0]!;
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

/** A new emitter whose kind asks for nothing keeps the effect that it shows, whatever is added later. */
export function withEffectChosen(world: WorldSource, entity: Entity): Entity {
  const { tags = {}, fields = [] } = kindOf(world.settings, entity.kind) ?? {};
  const asks = Object.keys(tags).length > 0 || fields.length > 1 || fields[0]?.default;
  const effect = !asks && effectOfEmitter(world, entity);
  return effect ? withField(entity, 'effect', effect.id) : entity;
}
