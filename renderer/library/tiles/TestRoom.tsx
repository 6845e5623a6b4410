import { useState, type ReactNode } from 'react';
import type { Asset } from '@shared/assets/asset';
import { terrainQuery } from '@shared/assets/neighbours';
import { own } from '@shared/collections';
import type { DrawList } from '@shared/draw/drawList';
import { neighbourMask } from '@shared/draw/terrainArt';
import { cellOf, grow, type Point } from '@shared/math/geometry';
import { hashCell } from '@shared/math/random';
import { choicesOf } from '@shared/tagging/values';
import { Terrain, TERRAIN_TYPES } from '@shared/world/terrain';
import { useProject } from '../../document/hooks';
import { Chips } from '../../ui/controls';
import { Stage } from '../common/Stage';
import { reveal, usePrimaryAsset } from '../state';

/** Thick and thin walls, with ends, bends, crossings and a pillar. */
const ROOM = [
  '##########',
  '##########',
  '##..#...##',
  '#...#.#..#',
  '#.###....#',
  '#...#.##.#',
  '#.#...##.#',
  '#........#',
  '##########',
];

function terrainAt(x: number, y: number): Terrain {
  const symbol = ROOM[y]?.[x];
  return symbol === undefined ? Terrain.Void : symbol === '#' ? Terrain.Wall : Terrain.Floor;
}

/** A small room, auto-tiled as the game would, to judge a set as it is tagged. */
export function TestRoom(): ReactNode {
  const library = useProject((project) => project.library);
  const { tileSize, seed } = useProject((project) => project.settings);
  const themes = choicesOf(library.tag('theme'));
  const primary = usePrimaryAsset();
  const [picked, setPicked] = useState<string>();
  const wanted = picked ?? own((primary ?? library.first('wall'))?.tags ?? {}, 'theme');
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

  const room = { x: 0, y: 0, width: ROOM[0]!.length * tileSize, height: ROOM.length * tileSize };
  return (
    <div className="bench-picture">
      <Stage
        role="img"
        aria-label="Test room"
        title="Click a tile to select its art"
        bounds={grow(room, 1)}
        draw={draw}
        onPress={(event, locate) => {
          const { x, y } = locate(event);
          const art = artAt(cellOf({ x: x / tileSize, y: y / tileSize }));
          if (art) reveal([art.id]);
        }}
      />
      <div className="row room-themes">
        <span className="muted">Theme</span>
        <Chips
          label="Theme of the test room"
          value={theme}
          options={themes}
          onChange={(name) => setPicked(name === picked ? undefined : name)}
        />
      </div>
    </div>
  );
}
