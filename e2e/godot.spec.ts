import { expect, test } from '@playwright/test';
import { matchParts, partsOf } from '@shared/assets/characters';
import { transact } from '@shared/document/transaction';
import { topSpeed } from '@shared/logic/rules';
import type { Rect } from '@shared/math/geometry';
import { createLayer, TERRAIN } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editProject } from '../electron/storage/edit';
import { loadProject } from '../electron/storage/load';
import { rendered, trialProject, wrongPixels } from '../testing/engines';
import { cliJson, removeTempDirs, ROOT, tempDir } from '../testing/files';
import { Art, readPng, speckled } from '../testing/pack';
import { SAMPLE } from '../testing/sample';
import { entity } from '../testing/world';
import { godot, hasGodot, probe } from './support/godot';

const ODD_TEXT = 'a "b" \\ \n\t[node] é😀';
const BAT_SCRIPT = `extends Node2D
@export var speed: float
@export var loot: Array[String] = ["none"]
var speed_when_ready: float
func _ready() -> void:
	speed_when_ready = speed
`;
const BAT_SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://bat.gd" id="1"]
[node name="Bat" type="Node2D"]
script = ExtResource("1")
`;
const YARD = 'Yard #1 é';
const sceneOf = (map: string, z: number) => `res://undercroft/maps/${map}/floor_${z}.tscn`;

/** Adds a map with what the trial lacks: odd sizes, pictures, fields of each type and a stand-in. */
async function addYard(dir: string): Promise<void> {
  const art = new Art();
  const pictures = (...sizes: [number, number][]) =>
    sizes.map(([width, height]) => speckled(width, height, art.files.size + width + height));
  const odd = art.add('odd "one"', 'tile', pictures([21, 13]), { tileOffset: { x: 3, y: -1 } });
  const [crown, trunk] = ['crown', 'trunk'].map((name) =>
    art.add(name, 'tile', pictures([16, 16])),
  );
  const burst = art.add(
    'burst',
    'tile',
    [5, 6, 7].map((seed) => speckled(16, 16, seed)),
    { once: true },
  );
  await editProject(dir, (project, files) => {
    const own = (file: string) => file.replace('art/', 'art/yard');
    for (const [file, bytes] of art.files) files.set(own(file), bytes);
    transact(project, (all) => {
      for (const asset of art.assets) {
        const frames = asset.frames.map((frame) => ({ ...frame, file: own(frame.file) }));
        all.put('assets', { ...asset, frames });
      }
      all.updateSettings({
        kinds: [
          {
            name: 'bat',
            godotScene: 'res://bat.tscn',
            fields: [
              { name: 'speed', type: 'number', default: 2 },
              { name: 'scale', type: 'point', default: { x: 0.5, y: -1 } },
              { name: 'loot', type: 'text', list: true, default: ['gem'] },
              { name: 'lives', type: 'integer', default: 3 },
              { name: 'glow', type: 'color', default: '#ff0000' },
              { name: 'route', type: 'path', default: [{ x: 1, y: 2 }] },
              { name: 'home', type: 'reference', default: null },
              { name: 'war "cry"', type: 'multiline', default: ODD_TEXT },
            ],
          },
        ],
      });
      all.put('maps', { id: 'yard', name: YARD, order: 2 });
      const tx = all.inMap('yard');
      for (let x = 0; x < 12; x++) for (let y = 0; y < 3; y++) tx.setCell(0, TERRAIN, x, y, 1);
      const layers = [
        createLayer('Terrain'),
        { ...createLayer('a/b:"c"'), depth: 'sorted', tint: '#ffc080', opacity: 0.75 } as const,
      ];
      tx.put('floors', { ...project.inMap('yard').floor(0)!, layers, background: '#204060' });
      const paint = (layer: number, { id }: { id: string }, x: number, y: number, flip = 0) =>
        tx.setCell(0, layers[layer].id, x, y, tileCell(project.palette.intern(id), flip));
      for (let flip = 0; flip < 8; flip++) paint(0, odd, flip & 3, 4 + (flip >> 2), flip);
      paint(0, burst, 0, 0);
      paint(1, crown, 9, 0, 5);
      paint(1, trunk, 9, 1);
      const size = { width: 42, height: 39 };
      const [home] = [...project.entities.values()].filter(({ kind }) => kind === 'marker');
      for (const each of [
        { ...entity('prop', 9, 0), y: 1.25 },
        { ...entity('monster', 2, 1), x: 2.53125, y: 1.3 },
        { ...entity('prop', 6, 4), asset: odd.id, picture: { size, flip: 3, rotation: 90 } },
        { ...entity('prop', 9, 4), asset: odd.id, picture: { rotation: 33, tint: '#80ff80' } },
        { ...entity('prop', 9, 1), x: 10, asset: odd.id, picture: { stands: 1, opacity: 0.5 } },
        { ...entity('prop', 2, 2), y: 1.5, asset: odd.id, picture: { depth: 'under' as const } },
        { ...entity('prop', 9, 0), x: 8.75, asset: odd.id, picture: { depth: 'over' as const } },
        { ...entity('bat', 4, 1, 0, { speed: 7, home: home.id }), id: 'bat1' },
        {
          ...entity('trigger', 5, 1, 0, { does: 'coins+2' }),
          id: 'area1',
          size: { width: 3, height: 1 },
        },
      ])
        tx.put('entities', each);
      const portal = entity('portal', 1, 1, 0, { to: 'bat1', needs: 'coins>=2' });
      all.inMap('cave00000001').put('entities', portal);
    });
  });
}

function exportTo(out: string, source: string): void {
  cliJson('export', source, '--format', 'godot', '-o', out);
}

function shoot(out: string, shots: (Rect & { scene: string; frames?: number })[]) {
  const dir = tempDir();
  const files = shots.map((_, index) => join(dir, `${index}.png`));
  const asked = shots.map(({ x, y, width, height, scene, frames }, index) => ({
    ...{ x, y, width, height, scene, frames, file: files[index] },
  }));
  probe(out, 'shots', asked);
  return files.map((file) => readPng(readFileSync(file)));
}

test.skip(!hasGodot, 'Godot 4 is not installed');
test.afterAll(removeTempDirs);

let trial: string;
let out: string;
const FLOORS = [
  ['main', 0],
  ['main', 1],
  ['Cave', 0],
  [YARD, 0],
] as const;

test.beforeAll(async () => {
  [trial, out] = [await trialProject(), tempDir()];
  await addYard(trial);
  writeFileSync(join(out, 'bat.gd'), BAT_SCRIPT);
  writeFileSync(join(out, 'bat.tscn'), BAT_SCENE);
  exportTo(out, trial);
  // A script that is not fully typed then fails to load.
  const strict = '[debug]\ngdscript/warnings/untyped_declaration=2\n';
  writeFileSync(join(out, 'project.godot'), strict, { flag: 'a' });
  // The editor opens these once it has imported the art.
  const scenes = JSON.stringify(FLOORS.map(([map, z]) => sceneOf(map, z))).slice(1, -1);
  mkdirSync(join(out, '.godot/editor'), { recursive: true });
  writeFileSync(
    join(out, '.godot/editor/editor_layout.cfg'),
    `[EditorNode]\nopen_scenes=PackedStringArray(${scenes})\n`,
  );
  expect(godot(out, '--headless', '--import')).toContain('Reopening scenes');
});

test('Godot draws each floor as render does, and plays its animations', () => {
  const wanted = FLOORS.map(([map, z]) => ({
    ...rendered(trial, z, '--map', map),
    scene: sceneOf(map, z),
  }));
  // Frames last 100 ms, so these come 150 ms and 350 ms in.
  const cell = { width: 16, height: 16 };
  const shots = shoot(out, [
    ...wanted,
    { ...cell, x: 32, y: 32, scene: sceneOf('main', 0), frames: 9 },
    { ...cell, x: 0, y: 0, scene: sceneOf(YARD, 0), frames: 12 },
  ]);
  expect(wanted.map((image, index) => wrongPixels(shots[index], image))).toEqual([0, 0, 0, 0]);
  const [looped, held] = shots.slice(FLOORS.length);
  expect(wrongPixels(looped, speckled(16, 16, 3))).toBe(0);
  expect(wrongPixels(held, speckled(16, 16, 7))).toBe(0);
});

test('the hero is stopped by a wall, a prop and the void, and takes stairs and portals', async () => {
  const { settings, library } = (await loadProject(trial)).project;
  const hold = (key: string, frames: number, does: object[] = []) => ({ key, frames, does });
  const REST = hold('Shift', 40);
  const steps = {
    wall: hold('Left', 30),
    going: hold('S', 8),
    gap: hold('S', 90),
    back: hold('Up', 90),
    running: hold('D', 40),
    stair: hold('Right', 90),
    stayed: REST,
    portal: hold('Right', 90),
    arrived: REST,
    corner: hold('W', 60),
    shut: hold('A', 60),
    away: hold('D', 20),
    open: hold('A', 90, [{ name: 'coins', op: 'add', amount: 2 }]),
    prop: hold('Right', 90),
  };
  type Stop = {
    x: number;
    y: number;
    speed: number;
    facing: number;
    state: string;
    parts: string[];
  };
  const stops = probe<Stop[]>(out, 'walk', Object.values(steps), '--headless');
  const at = Object.fromEntries(Object.keys(steps).map((name, index) => [name, stops[index]]));
  const near = (value: number) => expect.closeTo(value, 1);
  expect(at).toMatchObject({
    wall: { map: 'main', z: 0, x: near(1.3), y: 1.5, facing: 180, state: 'idle' },
    going: { facing: 270, state: 'walk' },
    gap: { y: near(5.7), state: 'idle' },
    running: { speed: near(topSpeed(settings.game)), facing: 0 },
    stair: { map: 'main', z: 1, x: 6.5, y: 1.5 },
    stayed: { z: 1, state: 'idle' },
    portal: { map: 'Cave', z: 0, x: 2.5, y: 2.5 },
    shut: { map: 'Cave', x: near(1.3), y: near(1.3) },
    open: { map: YARD, x: 4.5, y: 1.5 },
    prop: { x: near(8.7) },
  });
  for (const { facing, state, parts } of stops) {
    const ours = matchParts(library, partsOf(settings.characters, 'hero'), { facing, state });
    expect(parts).toEqual(ours.map(({ asset }) => asset?.name));
  }
});

test('the matcher conforms, and nodes and stand-ins have their fields', async () => {
  const { suites } = JSON.parse(
    readFileSync(join(ROOT, 'examples/conformance/matching.json'), 'utf8'),
  ) as { suites: { cases: { ties: string[] }[] }[] };
  const { library } = (await loadProject(trial)).project;
  const seeded = [0, 1, 2, 3, 4, 2 ** 32 - 1].map((seed) => {
    const [{ asset }] = matchParts(library, [{ type: 'item', tags: {} }], {
      facing: 270,
      state: 'idle',
      seed,
    });
    return [
      `game.matcher().seeded_variant("item", ${seed}).variant`,
      JSON.stringify(asset!.tags.variant),
    ];
  });
  const bat = 'entity("bat1")';
  const values: Record<string, string> = {
    ...Object.fromEntries(seeded),
    [`${bat}.scene_file_path`]: '"res://bat.tscn"',
    [`${bat}.position`]: 'Vector2(72, 24)',
    [`${bat}.is_in_group("bat")`]: 'true',
    [`${bat}.speed_when_ready`]: '7.0',
    [`${bat}.loot`]: 'Array[String](["gem"])',
    [`${bat}.scale`]: 'Vector2(1, 1)',
    [`${bat}.get_meta("scale")`]: 'Vector2(8, -16)',
    [`${bat}.get_meta("lives")`]: '3',
    [`${bat}.get_meta("glow")`]: 'Color(1, 0, 0, 1)',
    [`${bat}.get_meta("route")`]: 'PackedVector2Array(16, 32)',
    [`fields_of(${bat})["war \\"cry\\""].to_utf8_buffer().hex_encode()`]: `"${Buffer.from(ODD_TEXT).toString('hex')}"`,
    [`game.places[${bat}.get_meta("home")].scene`]: `"${sceneOf('Cave', 0)}"`,
    'entity("area1").get_class()': '"Area2D"',
    'entity("area1").get_node("Shape").shape.size': 'Vector2(48, 16)',
    'info_of(entity("area1")).logic.does[0].amount': '2',
    'terrain_at(Vector2i(0, 0))': '"floor"',
    'terrain_at(Vector2i(-1, -1))': '"void"',
  };
  const asked = { suites, scene: sceneOf(YARD, 0), expressions: Object.keys(values) };
  expect(probe(out, 'ask', asked, '--headless')).toEqual({
    ties: suites.flatMap(({ cases }) => cases.map(({ ties }) => ties)),
    values,
  });
});

test('a later export replaces the resources that Godot has saved', () => {
  const files = ['tileset', 'sprites/door'].map((name) => `undercroft/${name}.tres`);
  const texts = () => files.map((file) => readFileSync(join(out, file), 'utf8'));
  const exported = texts();
  probe(out, 'save', files, '--headless');
  expect(texts().filter((text) => exported.includes(text))).toEqual([]);
  exportTo(out, trial);
  expect(texts()).toEqual(exported);
});

test('Godot draws the sample as render does', () => {
  const sample = tempDir();
  exportTo(sample, SAMPLE);
  // In place of a second import, which is slow. The probe then reads the PNG files itself.
  const classes = '.godot/global_script_class_cache.cfg';
  cpSync(join(out, classes), join(sample, classes));
  const { maps } = cliJson('inspect', SAMPLE) as {
    maps: { name: string; floors: { z: number }[] }[];
  };
  const wanted = maps.flatMap(({ name, floors }) =>
    floors.map(({ z }) => ({ ...rendered(SAMPLE, z, '--map', name), scene: sceneOf(name, z) })),
  );
  expect(wanted.length).toBeGreaterThan(1);
  const wrong = shoot(sample, wanted).map((shot, index) => wrongPixels(shot, wanted[index]));
  expect(wrong).toEqual(wanted.map(() => 0));
});
