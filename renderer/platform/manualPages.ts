// The page of the manual for each place in the editor, as a path under docs/.

/** By the words that their titles start with, after any count. The first that fits is taken. */
export const DIALOG_PAGES = {
  Checks: 'checking.md#dismissing-problems',
  'Choose an effect': 'how-to/make-a-particle-effect.md',
  conflict: 'how-to/work-in-a-team.md',
  'Damaged files': 'safety.md#other-writers',
  Export: 'exporting.md',
  'Fields of': 'kinds.md#fields',
  Floor: 'how-to/add-floors-and-stairs.md',
  Generate: 'how-to/generate-a-dungeon.md',
  'Find anything': 'maps.md#finding-a-place',
  'Import art': 'how-to/import-sprites.md',
  'Keyboard shortcuts': 'how-to/change-shortcuts.md',
  'Kinds and fields': 'kinds.md',
  Layer: 'how-to/paint-tile-layers.md',
  Map: 'maps.md',
  'Missing files': 'how-to/update-your-art.md',
  'New effect': 'how-to/make-a-particle-effect.md',
  'New tag': 'assets.md#types-and-tags',
  'Palette swap': 'how-to/recolour-art.md',
  Progression: 'checking.md#progression',
  'Project settings': 'simulation.md#movement',
  'Restore unsaved work': 'safety.md#recovery-and-backups',
  Slice: 'how-to/import-a-sheet.md',
  Terrain: 'how-to/make-a-terrain.md',
  'The look of': 'how-to/make-a-new-monster.md',
  'Use ': 'how-to/replace-the-starter-art.md',
  Variables: 'logic.md#variables',
  'What does the chest hold': 'how-to/add-keys-and-doors.md',
};

/** By the importer of the map that is being reviewed. */
export const IMPORTER_PAGES = {
  'LDtk project': 'how-to/import-from-ldtk.md',
  'text map': 'project-format.md#text-maps',
  'Tiled map': 'how-to/import-from-tiled.md',
};

/** By the kind that is being placed, where it has a page of its own. */
export const KIND_PAGES = {
  emitter: 'how-to/make-a-particle-effect.md',
  light: 'how-to/light-a-dungeon.md',
  sound: 'how-to/add-sounds.md',
};

/** By the workbench's tab, or by the kind of the selected asset. */
export const ASSETS_PAGES = {
  facing: 'how-to/tag-facings.md',
  tiles: 'how-to/make-walls-auto-tile.md',
  pivot: 'how-to/set-pivots-and-hitboxes.md',
  animation: 'how-to/animate-a-sprite.md',
  character: 'how-to/animate-a-rig.md',
  lab: 'matching.md',
  coverage: 'how-to/find-missing-art.md',
  tags: 'assets.md#types-and-tags',
  marks: 'how-to/set-pivots-and-hitboxes.md',
  sound: 'how-to/add-sounds.md',
  effect: 'how-to/make-a-particle-effect.md',
  clip: 'how-to/animate-a-rig.md',
};

/** By the label of a section, or of the tab that is open in a set of tabs. */
export const PANEL_PAGES = {
  Entities: 'how-to/place-entities.md',
  Floors: 'how-to/add-floors-and-stairs.md',
  Layers: 'how-to/paint-tile-layers.md',
  List: 'entities.md#the-list-tab',
  Preview: 'simulation.md',
  Problems: 'checking.md#the-problems-tab',
  Progression: 'checking.md#progression',
  Proof: 'how-to/fix-a-soft-lock.md',
  'Stack view': 'how-to/add-floors-and-stairs.md',
  Stamps: 'how-to/reuse-a-room.md',
  Terrain: 'terrain.md',
  Themes: 'how-to/paint-a-floor.md',
  Tiles: 'how-to/paint-tile-layers.md',
  'World view': 'maps.md',
};

/** By the tool's id. */
export const TOOL_PAGES = {
  brush: 'how-to/paint-a-floor.md',
  chest: 'how-to/add-keys-and-doors.md',
  corridor: 'how-to/paint-a-floor.md',
  ellipse: 'how-to/paint-a-floor.md',
  entity: 'how-to/place-entities.md',
  eraser: 'how-to/paint-a-floor.md',
  field: 'entities.md',
  fill: 'how-to/paint-a-floor.md',
  hero: 'how-to/place-entities.md',
  line: 'how-to/paint-a-floor.md',
  link: 'entities.md',
  paste: 'editor.md#selections',
  picker: 'editor.md#tools',
  rectangle: 'how-to/paint-a-floor.md',
  room: 'how-to/paint-a-floor.md',
  scatter: 'editor.md#tools',
  select: 'editor.md#selections',
  selectEntities: 'how-to/place-entities.md',
  shutRoom: 'how-to/wire-a-switch-to-a-gate.md',
  smallKey: 'how-to/add-keys-and-doors.md',
  stairs: 'how-to/add-floors-and-stairs.md',
  wand: 'editor.md#selections',
  warp: 'how-to/connect-maps.md',
  wire: 'how-to/wire-a-switch-to-a-gate.md',
};

export const CONTENTS_PAGE = 'README.md';
export const TUTORIAL_PAGE = 'tutorial.md';

export function pageOfDialog(title: string): string | undefined {
  const words = title.replace(/^[\d,]+ /, '').toLowerCase();
  return Object.entries(DIALOG_PAGES).find(([start]) => words.startsWith(start.toLowerCase()))?.[1];
}
