import { useState, type ReactNode } from 'react';
import type { Asset } from '@shared/assets/asset';
import { terrainQuery } from '@shared/assets/neighbours';
import { own } from '@shared/collections';
import type { DrawList } from '@shared/draw/drawList';
import { neighbourMask } from '@shared/draw/terrainArt';
import { cellOf, type Point, type Rect } from '@shared/math/geometry';
import { hashCell } from '@shared/math/random';
import { skinTerrain } from '@shared/tagging/skin';
import { choicesOf } from '@shared/tagging/values';
import { Terrain, TERRAIN_TYPES } from '@shared/world/terrain';
import { useEditor, useProject } from '../../../editor/store';
import { Chips } from '../../../ui/controls';
import type { ScreenPointer } from '../../../ui/drag';
import { useCarry, type Landing } from '../selection/carry';
import { reveal, usePrimaryAsset } from '../selection/state';
import { Outline, Stage } from '../stage/Stage';

/** Thick and thin walls, with ends, bends, crossings and a pillar. */
const ROOM = [
  '###########',
  '###########',
  '###...#...#',
  '###...#.#.#',
  '#....###..#',
  '#.....#...#',
  '#.#.....###',
  '#...##..###',
  '###########',
];

function terrainAt(x: number, y: number): Terrain {
  const symbol = ROOM[y]?.[x];
  return symbol === undefined ? Terrain.Void : symbol === '#' ? Terrain.Wall : Terrain.Floor;
}

/** A small room, auto-tiled as the game would, to judge a set by and to drop tiles on. */
export function TestRoom(): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const { tileSize, seed, types } = useProject((project) => project.settings);
  const themes = choicesOf(library.tag('theme'));
  const target = useCarry((state) => state.landing?.cell);
  const primary = usePrimaryAsset();
  const [picked, setPicked] = useState<string>();
  const wanted =
    picked ?? own(primary?.tags ?? {}, 'theme') ?? own(library.first('wall')?.tags ?? {}, 'theme');
  const theme = themes.find((name) => name === wanted);

  function artAt({ x, y }: Point): Asset | undefined {
    const type = TERRAIN_TYPES[terrainAt(x, y)] ?? '';
    const ties = library.ties(terrainQuery(type, neighbourMask(terrainAt, x, y), theme));
    return ties[hashCell(seed, x, y) % ties.length];
  }

  function draw(list: DrawList): void {
    ROOM.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        list.addTile(artAt({ x, y }), x * tileSize, (y + 1) * tileSize);
      }
    });
  }

  const cellAt = ({ x, y }: Point): Point => cellOf({ x: x / tileSize, y: y / tileSize });

  function landingAt(at: Point, { shiftKey }: ScreenPointer): Landing | undefined {
    const cell = cellAt(at);
    const type = TERRAIN_TYPES[terrainAt(cell.x, cell.y)];
    if (type === undefined || !types.includes(type)) return undefined;
    // Most floor tiles are variants that suit any place.
    const sided = type === 'wall' || shiftKey;
    const place = {
      type,
      theme,
      mask: sided ? neighbourMask(terrainAt, cell.x, cell.y) : undefined,
    };
    return { label: `Use as ${type}`, cell, apply: (tx, asset) => skinTerrain(tx, asset, place) };
  }

  const square = ({ x, y }: Point): Rect => ({
    x: x * tileSize,
    y: y * tileSize,
    width: tileSize,
    height: tileSize,
  });
  return (
    <div className="bench-picture">
      <Stage
        role="img"
        aria-label="Test room"
        bounds={{ x: 0, y: 0, width: ROOM[0]!.length * tileSize, height: ROOM.length * tileSize }}
        draw={draw}
        landingAt={landingAt}
        onPress={(event, locate) => {
          const art = artAt(cellAt(locate(event)));
          if (art) reveal(editor, [art.id]);
        }}
      >
        {(view) => target && <Outline view={view} rect={square(target)} />}
      </Stage>
      <div className="row room-themes">
        <span className="muted">Theme</span>
        <Chips
          label="Theme of the test room"
          value={theme}
          options={themes}
          onChange={(name) => setPicked(name === theme ? '' : name)}
        />
      </div>
    </div>
  );
}
