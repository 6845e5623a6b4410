import { findHeroStart, kindOf } from '@shared/world/kinds';
import { describe, expect, test } from 'vitest';
import { entity, ldtk, level } from '../../testing/ldtk';
import { DEFINITIONS, FULL, imported } from '../../testing/importLdtk';

describe('entities', () => {
  test('definitions, enums, fields and references come whole', () => {
    const { project, find, leftOut } = imported(FULL);
    const { settings, library } = project;
    expect(settings.enums).toEqual([{ name: 'Loot', options: ['Gold', 'Heavy_sword'] }]);
    const kind = kindOf(settings, 'Bat')!;
    expect([kind.color, library.get(kind.asset!)!.name]).toEqual(['#ff8800', 'set_0']);
    expect(kind.fields).toEqual([
      { name: 'life', type: 'integer', min: 1, max: 9, default: 3 },
      { name: 'glow', type: 'color', default: '#0000ff' },
      { name: 'loot', type: 'choice', enum: 'Loot', list: true, default: [] },
      { name: 'route', type: 'path', default: [] },
      { name: 'friends', type: 'reference', list: true, default: [] },
      { name: 'icon', type: 'asset', default: null },
      { name: 'says', type: 'multiline', default: '' },
      { name: 'tags', type: 'text', list: true, default: ['enemy'] },
    ]);
    const { icon, ...fields } = find('Bat').fields;
    expect(find('Bat')).toMatchObject({
      x: 11,
      y: 1,
      size: { width: 2, height: 2 },
      picture: { size: { width: 32, height: 32 } },
    });
    expect(fields).toEqual({
      glow: '#ff0000',
      loot: ['Gold', 'Heavy_sword'],
      route: [{ x: 2.5, y: -0.5 }],
      friends: [find('Player').id, null],
      says: 'a\nb',
    });
    expect(project.assets.get(icon as string)!.frames[0].rect).toEqual({
      x: 16,
      y: 0,
      width: 16,
      height: 32,
    });
    expect(find('room').fields).toEqual({ music: 'calm' });
    expect(findHeroStart(project)).toMatchObject({ kind: 'Player', x: 12.5, y: 0.5 });
    // As a door, its colour would have to be that of a key.
    expect([kindOf(settings, 'Door')!.plays, find('Door').fields]).toEqual([
      undefined,
      { color: 'Gold' },
    ]);
    expect(leftOut).toEqual([
      expect.stringContaining('rules'),
      expect.stringContaining('"friends" of Bat in "A"'),
    ]);
  });

  test('a start in each level keeps them all, and the game begins at the first', () => {
    const levels = [0, 1].map((at) =>
      level(`L${at}`, '0', { worldX: 16 * at, entities: [entity(`p${at}`, 2, [0, 0])] }),
    );
    const { project, find } = imported(ldtk(levels, DEFINITIONS));
    expect([find('Player', 1).x, findHeroStart(project)!.x]).toEqual([1.5, 0.5]);
  });
});
