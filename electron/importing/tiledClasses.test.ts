import { autoTile } from '@shared/draw/terrainArt';
import { contains } from '@shared/math/geometry';
import { kindOf } from '@shared/world/kinds';
import { terrainRows } from '@shared/world/terrain';
import { describe, expect, test } from 'vitest';
import { imported } from '../../testing/importTiled';
import { TILESET, tmx } from '../../testing/tiled';
import { GROUND, tilesetWith, TRUE } from '../../testing/tiledParts';

describe('classes and properties', () => {
  const propertyTypes = [
    {
      name: 'Chest',
      type: 'class',
      members: [
        { name: 'gold', type: 'int', value: 10 },
        { name: 'loot', type: 'class', propertyType: 'Loot', value: { rank: 1 } },
      ],
    },
    {
      name: 'Loot',
      type: 'class',
      members: [{ name: 'rank', type: 'int', propertyType: 'Rank', value: 0 }],
    },
    { name: 'Rank', type: 'enum', values: ['common', 'rare'] },
    { name: 'Level', type: 'class', members: [{ name: 'music', type: 'string', value: 'calm' }] },
  ];
  const files = { 'game.tiled-project': JSON.stringify({ propertyTypes }) };

  test("a project's defaults and enums reach objects, maps and layers", () => {
    const body = `${TILESET + GROUND.replace('<data', `${TRUE}<data`)}<objectgroup>
      <object id="1" type="Chest" gid="1" opacity="0.3"><properties><property name="bag" type="class" propertytype="Bag"/>
      <property name="items" type="list"><item type="int" value="4"/></property></properties></object>
      <object id="2" type="Chest"><properties><property name="gold" type="int" value="99"/></properties></object></objectgroup>`;
    const { project, entities, leftOut } = imported(
      tmx(body, 'class="Level" backgroundcolor="#102030" tilewidth="16" tileheight="16"'),
      files,
    );
    expect(entities).toMatchObject([
      {
        kind: 'chest',
        picture: { opacity: 0.3 },
        fields: { gold: 10, 'loot.rank': 'rare', bag: 'Bag', items: [4] },
      },
      { fields: { gold: 99 } },
    ]);
    expect(kindOf(project.settings, 'chest')!.fields).toContainEqual({
      name: 'loot.rank',
      type: 'choice',
      enum: 'Rank',
      default: 'rare',
    });
    expect(project.settings.enums).toEqual([{ name: 'Rank', options: ['common', 'rare'] }]);
    expect(project.floor(0)).toMatchObject({
      background: '#102030',
      fields: { class: 'Level', music: 'calm' },
      layers: [{ fields: { collides: true } }],
    });
    expect(leftOut).toEqual([]);
  });

  test('a class that holds itself is refused', () => {
    const member = { name: 'a', type: 'class', propertyType: 'A', value: {} };
    const loop = JSON.stringify({
      propertyTypes: [{ name: 'A', type: 'class', members: [member, { ...member, name: 'b' }] }],
    });
    expect(() =>
      imported(tmx('<objectgroup><object type="A"/></objectgroup>'), { 'a.tiled-project': loop }),
    ).toThrow(/nested/);
  });

  test("an instance's shape replaces its template's, and a class can be mapped to a kind", () => {
    const template =
      '<template><object type="zone"><polyline points="0,0 16,0"/></object></template>';
    const map = tmx(
      '<objectgroup><object template="a.tx"><polygon points="0,0 48,0"/></object></objectgroup>',
    );
    const { entities } = imported(
      map,
      { 'a.tx': template },
      { kinds: new Map([['zone', 'marker']]) },
    );
    expect(entities.map(({ kind, fields }) => [kind, fields])).toEqual([
      ['marker', { polygon: [{ x: 3, y: 0 }] }],
    ]);
    expect(() =>
      imported(map, { 'a.tx': template }, { kinds: new Map([['zone', 'typo']]) }),
    ).toThrow(/no kind "typo"/);
  });

  test("tiles' classes, properties and probabilities become tags, and old animations play", () => {
    const old = [
      'frame0" value="1',
      'delay0" value="5',
      'frame1" value="2',
      'delay1" value="7',
    ].map((each) => `<property name="animation-${each}"/>`);
    const tileset = tilesetWith(
      `<tile id="3" type="rock" probability="0.2">${TRUE}</tile><tile id="0"><properties>${old.join('')}</properties></tile>`,
    );
    const { library } = imported(tmx(tileset + GROUND)).project;
    expect(library.find('set_3')!.tags).toEqual({
      class: 'rock',
      collides: 'true',
      variant_weight: 0.2,
    });
    expect(library.find('set_0')).toMatchObject({
      tags: {},
      frames: [
        { rect: { x: 16 }, duration: 50 },
        { rect: { y: 16 }, duration: 70 },
      ],
    });
  });

  test('a terrain set auto-tiles as its corners say', () => {
    const corners = ['0,0,0,1,0,0,0,0', '0,0,0,0,0,1,0,0', '0,1,0,0,0,0,0,0', '0,0,0,0,0,0,0,1'];
    const tiles = corners.map((wang, id) => `<wangtile tileid="${id}" wangid="${wang}"/>`).join('');
    const tileset = tilesetWith(
      `<wangsets><wangset name="s" type="corner"><wangcolor name="Moss"/>${tiles}</wangset></wangsets>`,
    );
    const { project } = imported(tmx(tileset));
    const moss = terrainRows(project.settings).find(({ name }) => name === 'Moss')!;
    const area = { x: 0, y: 0, width: 2, height: 2 };
    const drawn: unknown[] = [];
    autoTile(
      project,
      area,
      (x, y) => (contains(area, x, y) ? moss.value : 0),
      () => undefined,
      (_x, _y, asset, value) => value === moss.value && drawn.push(asset?.name),
    );
    expect(drawn).toEqual(['set_0', 'set_1', 'set_2', 'set_3']);
  });
});
