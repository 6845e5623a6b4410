// `undercroft/runtime`. Every name here is a promise to game programmers: see docs/runtime.md.

export { InputError } from '../errors';
export type { AssetHandle } from '../pack/assetHandle';
export type { ByteSource } from '../pack/byteSource';
export type { Cell, CellTile } from '../pack/cell';
export { openPack } from '../pack/pack';
export type { EntityOf, GameNames, QueryOf } from '../pack/names';
export type { Destination, Pack, PackInput, PackStats } from '../pack/pack';
export type { PackOptions } from '../pack/packContent';

export type { Asset, Frame } from '../assets/asset';
export type { Query } from '../assets/query';
export { spriteImage, type Sprite } from '../assets/sprite';
export type { TagValues } from '../assets/tags';
export { facingOf } from '../math/angle';
export type { Place, Point, Rect } from '../math/geometry';
export type { Condition } from '../world/condition';
export { areaOf, fieldsOf, type Entity, type EntityKind } from '../world/entity';
export type { FieldValue } from '../world/fields';
export type { Floor, Layer } from '../world/floor';
export { kindOf } from '../world/kinds';
export type { GameMap } from '../world/map';
export type { GameWorld, Scene, WorldSource } from '../world/source';
export { Terrain, type TerrainRow } from '../world/terrain';
export { Flip } from '../world/tiles';

export type { Outline } from '../sim/outline';
export { Cues, type Cue } from '../sim/cues';
export { loopsAt, SoundPicker, type HeardLoop, type HeardOnce } from '../sim/soundscape';
export { Simulation } from '../sim/simulation';
export type {
  ActorState,
  GameEvent,
  HeroState,
  Input,
  Message,
  SavedGame,
  SimulationOptions,
  Status,
} from '../sim/state';
export type { Variable } from '../world/variables';

export { DrawList, buildLoaded, pixelRect, type DrawItem, type DrawSource } from '../draw/drawList';
export { drawCharacter, drawEntities, type Figure } from '../draw/entities';
export { drawGround, drawTerrain, drawTileLayer } from '../draw/floor';
export { paintToImage } from '../draw/software';
export { createImage, type Image } from '../image/image';
export { drawActors } from '../sim/draw';

export { Lighting } from '../light/lighting';
export { paintLight, type LightMap } from '../light/lightMap';
export type { Lamp } from '../light/sources';
export { lightOf, type Darkness, type Light } from '../world/light';
