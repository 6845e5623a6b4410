import type { Asset } from '@shared/assets/asset';
import { looksToFloor, themeToAsk } from '@shared/assets/sets';
import { own } from '@shared/collections';
import type { DrawList } from '@shared/draw/drawList';
import { autoTile, drawLooseTerrain, neighbourMask } from '@shared/draw/terrainArt';
import { cellOf, type Point, type Rect } from '@shared/math/geometry';
import { isTerrainType } from '@shared/tagging/gameNames';
import { skinTerrain } from '@shared/tagging/skin';
import type { SetName } from '@shared/tagging/terrainSet';
import { choicesOf } from '@shared/tagging/values';
import {
  BASE_TERRAINS,
  isBaseTerrain,
  Terrain,
  terrainTable,
  terrainTypes,
  type TerrainTable,
} from '@shared/world/terrain';
import { useState, type ReactNode } from 'react';
import { useEditor, useProject } from '../../../editor/store';
import { Chips, Select } from '../../../ui/controls';
import type { ScreenPointer } from '../../../ui/drag';
import { useCarry, type Landing } from '../selection/carry';
import { reveal, useFocusType, usePrimaryAsset } from '../selection/state';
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

/** A pond with a creek, a spit and an island, for any terrain that lies in the floor. */
const POND = [
  '###########',
  '#.........#',
  '#.~~~~..~.#',
  '#.~~~~~...#',
  '#.~~.~~~~.#',
  '#.~~~~~.~.#',
  '#..~~~..~.#',
  '#.........#',
  '###########',
];

/** The cells of the room that shows a type. Each facing of a directed terrain takes a share of the pond. */
function roomFor({ rows }: TerrainTable, type: string): (x: number, y: number) => number {
  const shown = rows.filter((row) => row.type === type && !isBaseTerrain(row.value));
  const plan = shown.length > 0 ? POND : ROOM;
  return (x, y) => {
    const symbol = plan[y]?.[x];
    if (symbol === '~') return shown[(y >> 1) % shown.length]!.value;
    return BASE_TERRAINS.find((row) => row.symbol === symbol)?.value ?? Terrain.Void;
  };
}

/** A small room, auto-tiled as the game would, to judge a set by and to drop tiles on. */
export function TestRoom({ made }: { readonly made?: SetName }): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const settings = useProject((project) => project.settings);
  const { tileSize, types } = settings;
  const table = terrainTable(settings);
  const wallType = table.at(Terrain.Wall).type ?? '';
  const grounds = terrainTypes({
    terrains: table.rows.filter(({ value }) => !isBaseTerrain(value)),
  });
  // Selecting a plain tile leaves the room as it is, so that the tile can be dropped in it.
  const focus = useFocusType();
  const [shown, setShown] = useState({ focus, type: focus });
  if (shown.focus !== focus)
    setShown({ focus, type: isTerrainType(settings, focus) ? focus : shown.type });
  const terrainAt = roomFor(table, shown.type);
  const themes = choicesOf(library.tag('theme'));
  const target = useCarry((state) => state.landing?.cell);
  const primary = usePrimaryAsset();
  const [picked, setPicked] = useState<string>();
  // A set that has just been made is the one to look at.
  const [seen, setSeen] = useState<SetName>();
  if (made && made !== seen) {
    setSeen(made);
    setShown({ focus, type: made.type });
    setPicked(undefined);
  }
  const wanted =
    picked ??
    own(primary?.tags ?? {}, 'theme') ??
    made?.theme ??
    own(library.first(wallType)?.tags ?? {}, 'theme');
  const theme = themes.find((name) => name === wanted);

  function artAt(cell: Point): Asset | undefined {
    let top: Asset | undefined;
    autoTile(
      editor.world,
      { ...cell, width: 1, height: 1 },
      terrainAt,
      () => theme,
      (x, y, asset) => (top = asset),
    );
    return top && library.get(top.id);
  }

  const draw = (list: DrawList): void =>
    drawLooseTerrain(
      list,
      { x: 0, y: 0, width: ROOM[0]!.length, height: ROOM.length },
      terrainAt,
      () => theme,
    );

  const cellAt = ({ x, y }: Point): Point => cellOf({ x: x / tileSize, y: y / tileSize });

  function landingAt(at: Point, { shiftKey }: ScreenPointer): Landing | undefined {
    const cell = cellAt(at);
    const { value, type, facing } = table.at(terrainAt(cell.x, cell.y));
    if (type === undefined || !types.includes(type)) return undefined;
    // Most floor tiles are variants that suit any place.
    const sided = shiftKey || (type !== table.at(Terrain.Floor).type && facing === undefined);
    const asked = themeToAsk(library, type, theme);
    const place = {
      type,
      theme: asked || undefined,
      facing,
      mask: sided
        ? neighbourMask(table, value, terrainAt, cell.x, cell.y, looksToFloor(library, type, asked))
        : undefined,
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
        {grounds.length > 0 && (
          <Select
            label="Terrain of the test room"
            value={grounds.includes(shown.type) ? shown.type : ''}
            options={[{ value: '', label: 'Walls' }, ...grounds]}
            onChange={(type) => setShown({ focus, type })}
          />
        )}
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
