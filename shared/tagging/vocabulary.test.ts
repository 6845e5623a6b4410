import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import { snapshotOf } from '../document/delta';
import { History } from '../document/history';
import type { Project } from '../document/project';
import { transact, type Transaction } from '../document/transaction';
import { cellAt } from '../world/chunk';
import { fieldsOf } from '../world/entity';
import { createLayer, THEME } from '../world/floor';
import { kindOf } from '../world/kinds';
import { Flip, tileCell, tileFlip, tileIndex } from '../world/tiles';
import { renameAssets } from './assets';
import { deleteCharacter, drawHeroAs, renameCharacter, setParts } from './characters';
import { deleteChoice, renameChoice } from './choices';
import { joinAssets } from './frames';
import { choiceWarning, tagWarning, typeWarning } from './gameNames';
import { removeAssets } from './remove';
import { addTag, deleteTag, redefineTag, renameTag } from './tags';
import { addType, deleteType, renameType } from './types';
import { assetUses, choiceUses, typeUses } from './uses';

/** A project in which a type, a tag, a colour, a theme and an asset are each used everywhere. */
function busyProject(): Project {
  const project = projectOf(
    [['...']],
    [
      asset('rug', 'tile', { theme: 'cave' }, { id: 'rug' }),
      asset('mat', 'tile', {}, { id: 'mat' }),
      asset('gold_cape', 'cape', { color: 'gold' }, { id: 'cape' }),
      { ...entity('key', 0, 0), id: 'key' },
      { ...entity('flag', 1, 0, 0, { color: 'gold' }), id: 'flag' },
      { ...entity('pickup', 2, 0, 0, { variant: 'coin' }), id: 'pickup', asset: 'rug' },
    ],
  );
  transact(project, (tx) => {
    const fields = [{ name: 'color', type: 'choice', default: 'gold' } as const];
    tx.updateSettings({ kinds: [{ name: 'flag', look: 'cape', fields }], hhaTypeIds: { cape: 7 } });
    setParts(tx, 'hero', [
      { type: 'shadow', tags: {} },
      { type: 'cape', tags: { color: 'gold' } },
    ]);
    tx.put('floors', { ...project.floor(0)!, theme: 'cave', layers: [createLayer('Rugs', 'l')] });
    tx.setCell(0, THEME, 1, 0, tileCell(project.palette.intern('cave')));
    tx.setCell(0, 'l', 1, 0, tileCell(project.palette.intern('rug'), Flip.X));
    tx.setCell(0, 'l', 2, 0, tileCell(project.palette.intern('mat')));
    tx.put('stamps', {
      id: 'stamp',
      name: 'Nook',
      width: 2,
      height: 1,
      palette: ['', 'rug', 'cave', 'mat'],
      theme: [tileCell(2), 0],
      layers: [{ name: 'Rugs', cells: [tileCell(1, Flip.Y), tileCell(3)] }],
      entities: [entity('flag', 0, 0, 0, { color: 'gold' })],
    });
  });
  return project;
}

function after(change: (tx: Transaction) => unknown): Project {
  const project = busyProject();
  transact(project, change);
  return project;
}

const cell = (project: Project, plane: string, x: number) =>
  project.palette.entries[tileIndex(cellAt(project.grid(0, plane), x, 0))];
const stampOf = (project: Project) => project.stamps.get('stamp')!;
const inStamp = (project: Project, cells: readonly number[] = []) =>
  cells.map((each) => stampOf(project).palette[tileIndex(each)]);
const heroParts = (project: Project) => project.settings.characters[0].parts;
function fields(project: Project, id: string) {
  const found = project.entities.get(id)!;
  return fieldsOf(kindOf(project.settings, found.kind), found);
}

describe('types', () => {
  it('take assets, parts, looks and ids along to a new name', () => {
    const project = after((tx) => renameType(tx, 'cape', ' cloak '));
    expect(project.assets.get('cape')?.type).toBe('cloak');
    expect(heroParts(project)[1].type).toBe('cloak');
    expect(project.settings).toMatchObject({
      kinds: [{ look: 'cloak' }],
      hhaTypeIds: { cloak: 7 },
    });
    expect(project.settings.types).not.toContain('cape');
  });

  it('hand their assets on, or take them along, when deleted', () => {
    const moved = after((tx) => deleteType(tx, 'cape', 'prop'));
    expect(moved.assets.get('cape')?.type).toBe('prop');
    expect(heroParts(moved)).toHaveLength(1);
    expect(moved.settings.kinds[0].look).toBeUndefined();
    expect(moved.settings.hhaTypeIds).toEqual({});
    const emptied = after((tx) => deleteType(tx, 'tile'));
    expect([...emptied.assets.keys()]).toEqual(['cape']);
    expect(emptied.grid(0, 'l').size).toBe(0);
  });

  it('refuse a name that is empty or taken in any letter case', () => {
    expect(() => after((tx) => addType(tx, ' '))).toThrow('needs a name');
    expect(() => after((tx) => renameType(tx, 'cape', 'HEAD'))).toThrow('"head" exists already');
  });
});

describe('tags', () => {
  it.each(['hue', '__proto__'])('take their uses along to the name %s', (name) => {
    const project = after((tx) => renameTag(tx, 'color', name));
    const holders = [
      project.assets.get('cape')!.tags,
      heroParts(project)[1].tags,
      project.entities.get('flag')!.fields,
      stampOf(project).entities[0].fields,
    ];
    for (const holder of holders) expect(Object.entries(holder)).toEqual([[name, 'gold']]);
    expect(project.settings.kinds[0].fields[0].name).toBe(name);
    expect(fields(project, 'key')).toEqual({ color: 'gold' });
  });

  it('leave entities their values, and fields their options, when deleted', () => {
    const project = after((tx) => deleteTag(tx, 'color'));
    expect(project.assets.get('cape')?.tags).toEqual({});
    expect(project.settings.kinds[0].fields[0].options).toContain('gold');
    expect(fields(project, 'flag')).toEqual({ color: 'gold' });
  });

  it('bring held values into a narrower range', () => {
    const project = projectOf([], [asset('a', 'head', { wear: 9, facing: 270 })]);
    transact(project, (tx) => {
      addTag(tx, { name: 'wear', kind: 'number', min: 0, max: 10 });
      redefineTag(tx, { name: 'wear', kind: 'number', min: 0, max: 5 });
      redefineTag(tx, { name: 'facing', kind: 'periodic', period: 180 });
    });
    expect(project.library.first('head')?.tags).toEqual({ wear: 5, facing: 90 });
    expect(() => after((tx) => addTag(tx, { name: 'x', kind: 'number', min: 1, max: 1 }))).toThrow(
      'below its maximum',
    );
  });
});

describe('choices', () => {
  it('rename a theme on floors, in cells and in stamps', () => {
    const project = after((tx) => renameChoice(tx, 'theme', 'cave', 'grotto'));
    expect(project.floor(0)?.theme).toBe('grotto');
    expect(cell(project, THEME, 1)).toBe('grotto');
    expect(inStamp(project, stampOf(project).theme)).toEqual(['grotto', '']);
    expect(project.assets.get('rug')?.tags).toEqual({ theme: 'grotto' });
  });

  it('clear a theme that is deleted', () => {
    const project = after((tx) => deleteChoice(tx, 'theme', 'cave'));
    expect(project.floor(0)).not.toHaveProperty('theme');
    expect(project.grid(0, THEME).size).toBe(0);
    expect(stampOf(project).theme).toEqual([0, 0]);
    expect(inStamp(project, stampOf(project).layers[0].cells)).toEqual(['rug', 'mat']);
  });

  it('reach entities that relied on a built-in default', () => {
    const renamed = after((tx) => renameChoice(tx, 'color', 'gold', 'brass'));
    for (const id of ['key', 'flag']) expect(fields(renamed, id).color).toBe('brass');
    expect(renamed.settings.kinds[0].fields[0].default).toBe('brass');
    const deleted = after((tx) => deleteChoice(tx, 'color', 'gold'));
    for (const id of ['key', 'flag']) expect(fields(deleted, id).color).toBe('red');
  });

  it('leave a pickup doing what it did', () => {
    const project = after((tx) => renameChoice(tx, 'variant', 'coin', 'ducat'));
    expect(fields(project, 'pickup').variant).toBe('coin');
  });
});

describe('assets', () => {
  it('leave no reference behind when deleted', () => {
    const project = after((tx) => removeAssets(tx, ['rug']));
    expect([cell(project, 'l', 1), cell(project, 'l', 2)]).toEqual(['', 'mat']);
    expect(project.entities.get('pickup')).not.toHaveProperty('asset');
    expect(inStamp(project, stampOf(project).layers[0].cells)).toEqual(['', 'mat']);
    expect(assetUses(project, ['rug'])).toEqual([]);
  });

  it('give their places to the animation that they join', () => {
    const project = after((tx) => joinAssets(tx, ['mat', 'rug']));
    expect(project.assets.get('mat')?.frames.map(({ file }) => file)).toEqual([
      'mat.png',
      'rug.png',
    ]);
    expect(cell(project, 'l', 1)).toBe('mat');
    expect(tileFlip(cellAt(project.grid(0, 'l'), 1, 0))).toBe(Flip.X);
    expect(project.entities.get('pickup')?.asset).toBe('mat');
    expect(inStamp(project, stampOf(project).layers[0].cells)).toEqual(['mat', 'mat']);
  });

  it('keep their names unique', () => {
    expect(() => after((tx) => renameAssets(tx, ['rug'], 'MAT'))).toThrow('exists already');
    const project = after((tx) => renameAssets(tx, ['rug', 'mat'], 'carpet'));
    expect(project.library.ofType('tile').map(({ name }) => name)).toEqual([
      'carpet_mat',
      'carpet_rug',
    ]);
  });
});

it('keeps the looks of kinds in step with characters', () => {
  const project = after((tx) => {
    drawHeroAs(tx, 'tile');
    tx.updateSettings({ kinds: [{ name: 'ghost', look: 'monster', fields: [] }] });
    renameCharacter(tx, 'monster', 'ghoul');
  });
  expect(heroParts(project).map(({ type }) => type)).toEqual(['shadow', 'tile']);
  expect(project.settings.kinds[0].look).toBe('ghoul');
  transact(project, (tx) => deleteCharacter(tx, 'ghoul'));
  expect(project.settings.kinds[0].look).toBeUndefined();
});

it('lists uses, and warns only of names that the game asks for', () => {
  const project = busyProject();
  expect(assetUses(project, ['rug'])).toEqual([
    '1 cell on Floor 0',
    'The stamp "Nook"',
    '1 entity',
  ]);
  expect(assetUses(project, ['cape'])).toEqual([expect.stringContaining('a placeholder')]);
  expect(typeUses(project, 'cape')).toHaveLength(4);
  expect(choiceUses(project, 'color', 'gold')).toContain('2 entities');
  const warned = (warn: (name: string) => unknown, names: string[]) => names.filter(warn);
  expect(
    warned((type) => typeWarning(project, type), ['wall', 'cape', 'shot', 'door', 'tile']),
  ).toEqual(['shot', 'door']);
  expect(typeUses(project, 'wall')).toContain('The art of the terrain "wall"');
  expect(warned(tagWarning, ['facing', 'north', 'color', 'wear'])).toEqual([
    'facing',
    'north',
    'color',
  ]);
  expect(warned((value) => choiceWarning('state', value), ['walk', 'swim'])).toEqual(['walk']);
});

it('undoes any series of renames and deletions exactly', () => {
  const edits: ((tx: Transaction) => unknown)[] = [
    (tx) => renameType(tx, 'cape', 'cloak'),
    (tx) => deleteType(tx, 'tile'),
    (tx) => renameTag(tx, 'variant', 'sort'),
    (tx) => renameChoice(tx, 'theme', 'cave', 'grotto'),
    (tx) => deleteChoice(tx, 'color', 'gold'),
    (tx) => deleteTag(tx, 'state'),
    (tx) => joinAssets(tx, ['mat', 'rug']),
  ];
  const contents = (project: Project) => ({
    settings: project.settings,
    records: [project.assets, project.entities, project.stamps, project.table('floors')].map(
      (table) => new Map<string, unknown>(table),
    ),
    grids: snapshotOf(project).grids,
  });
  fc.assert(
    fc.property(fc.shuffledSubarray(edits), (chosen) => {
      const history = new History(busyProject());
      const before = contents(history.project);
      for (const change of chosen) history.run('Edit', change);
      while (history.undoLabel) history.undo();
      expect(contents(history.project)).toEqual(before);
    }),
    { numRuns: 30 },
  );
});
