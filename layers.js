// The folders of each tree, from the bottom up. A folder may import those in earlier rows, so there
// can be no cycle. Folders in one row may not import each other. Every folder must be listed,
// subfolders too; `.` holds the files that lie in the tree itself. ESLint enforces this.
export const LAYERS = {
  shared: [
    '.',
    'math',
    'image',
    'image/aseprite image/bmp image/png',
    'assets',
    'world',
    'document draw',
    'edit formats sim tagging',
    'formats/project formats/tiled generate pack',
    'check formats/tiled/write importing runtime',
    'importers/art importers/textMap importers/tiled',
    'importers',
    'ipc',
  ],
  electron: [
    'files',
    'storage',
    'launch',
    'jobs',
    'images',
    'inspecting session',
    'exporting/core',
    'exporting/hha exporting/pack exporting/tiled',
    'exporting/web',
    'exporting importing',
    'window',
    'cli/commands',
    'cli ipc',
    '.',
  ],
};

/** Folders that may import only some of those under them. */
export const ONLY = {
  'electron/importing': ['files', 'storage', 'jobs', 'images', 'session'],
};
