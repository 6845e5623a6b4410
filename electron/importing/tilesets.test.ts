import { isTileset, tileId } from '@shared/assets/tileset';
import { History } from '@shared/document/history';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { memorySource, readProject } from '@shared/formats/project/read';
import { canonicalFiles } from '@shared/formats/project/write';
import { followFiles } from '@shared/importing/follow';
import { mergeProjects } from '@shared/merge/merge';
import { removeAssets } from '@shared/tagging/remove';
import { withoutTilesets } from '@shared/tagging/tilesets';
import { cellAt } from '@shared/world/chunk';
import { tileCell, tileIndex } from '@shared/world/tiles';
import { expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { importTiledMap } from '../../testing/importTiled';
import { csvLayer, pngOf, tmx, writeFiles } from '../../testing/tiled';
import { projectOf } from '../../testing/world';

const TILESET = `<tileset firstgid="1" name="t" tilewidth="2" tileheight="2"><image source="t.png"/></tileset>`;
/** 80 by 80 tiles. */
const SHEET = pngOf('R', 160);

function imported(
  rows = [[1]],
  target = { dir: tempDir(), project: projectOf(), newFiles: new Map<string, Uint8Array>() },
) {
  const map = tmx(TILESET + csvLayer('a', rows));
  importTiledMap(target, writeFiles({ 'map.tmx': map, 't.png': SHEET }));
  return { ...target, tileset: [...target.project.assets.values()].find(isTileset)! };
}

function paint(project: Project, x: number, id: string): Project {
  const layer = project.floor(0)!.layers[0].id;
  transact(project, (tx) => tx.setCell(0, layer, x, 0, tileCell(project.palette.intern(id))));
  return project;
}

function rectAt(project: Project, x: number) {
  const cell = cellAt(project.grid(0, project.floor(0)!.layers[0].id), x, 0);
  return project.library.get(project.palette.entries[tileIndex(cell)])?.frames[0].rect;
}

function names(project: Project): string[] {
  return project.library.assets.map(({ name }) => name);
}

const LAST = { x: 158, y: 158, width: 2, height: 2 };

test('a large tileset is one asset beside the tiles in use, however often it comes in', () => {
  const first = imported();
  expect(names(first.project)).toEqual(['t', 't_0']);
  expect(names(imported([[1, 2]], first).project)).toEqual(['t', 't_0', 't_1']);
});

test('a map that uses thousands of tiles makes no record of each', () => {
  const { project } = imported([Array.from({ length: 2000 }, (_, index) => 6400 - index)]);
  expect(names(project)).toEqual(['t']);
  expect(rectAt(project, 0)).toEqual(LAST);
});

test('any of its tiles can be painted, saved and merged', () => {
  const { project: base, tileset } = imported();
  const mine = paint(base.clone(), 1, tileId(tileset, { x: 79, y: 79 }));
  const theirs = paint(base.clone(), 2, tileId(tileset, { x: 79, y: 79 }));
  const { project, conflicts } = mergeProjects({ base, mine, theirs });
  const read = readProject(memorySource(canonicalFiles(project)));
  expect([conflicts, read.damaged]).toEqual([[], []]);
  expect([rectAt(read.project, 1), rectAt(read.project, 2)]).toEqual([LAST, LAST]);
});

test('a tile is found again when a merge of text has dropped its key line', () => {
  const { project, tileset } = imported();
  const files = canonicalFiles(paint(project, 1, tileId(tileset, { x: 79, y: 79 })));
  const floor = `floors/${project.floor(0)!.id}.floor`;
  files.set(
    floor,
    Buffer.from(
      Buffer.from(files.get(floor)!)
        .toString()
        .replace(/key .*-79-79"\n/, ''),
    ),
  );
  expect(rectAt(readProject(memorySource(files)).project, 1)).toEqual(LAST);
});

test('its tiles follow a sheet that moves and grows', () => {
  const { project, tileset } = imported();
  paint(paint(project, 1, tileId(tileset, { x: 79, y: 79 })), 2, tileId(tileset, { x: 80, y: 0 }));
  expect(rectAt(project, 2)).toBeUndefined();
  const { file } = tileset.frames[0];
  const changes = {
    moves: new Map([[file, 'u.png']]),
    sizes: new Map([[file, { width: 200, height: 160 }]]),
  };
  transact(project, (tx) =>
    followFiles([tileset], changes).forEach((each) => tx.put('assets', each)),
  );
  expect([rectAt(project, 1), rectAt(project, 2)]).toEqual([LAST, { ...LAST, x: 160, y: 0 }]);
});

test('an export has just the tiles in use', () => {
  const { project, tileset } = imported();
  paint(paint(project, 1, tileId(tileset, { x: 5, y: 0 })), 1, tileId(tileset, { x: 79, y: 79 }));
  expect(names(withoutTilesets(project))).toEqual(['t_0', 't_6399']);
  expect(names(project)).toEqual(['t', 't_0']);
});

test('deleting it keeps what was painted, and undoes', () => {
  const { project, tileset } = imported();
  const history = new History(paint(project, 1, tileId(tileset, { x: 79, y: 79 })));
  history.run('Delete', (tx) => removeAssets(tx, [tileset.id]));
  expect([names(project), rectAt(project, 1)]).toEqual([['t_0', 't_6399'], LAST]);
  history.undo();
  expect([names(project), rectAt(project, 1)]).toEqual([['t', 't_0'], LAST]);
});
