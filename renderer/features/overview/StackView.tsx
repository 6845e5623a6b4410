import { pitCorners } from '@shared/edit/pits';
import { stairsOn } from '@shared/edit/stairs';
import { toRadians } from '@shared/math/angle';
import { grow, type Place, type Point, type Rect } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { floorLabel } from '@shared/world/floor';
import { stairDestination } from '@shared/world/source';
import { Layers } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { goTo, painterStore, usePainter } from '../../editor/map/state';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { EmptyState } from '../../ui/Section';
import { FloorPicture } from './FloorPicture';
import { closeOverview, useBounds, useOverviewCache } from './hooks';
import './overview.css';
import { OverviewFrame } from './OverviewFrame';

/** Where each floor's plate lies. Lengths are in CSS pixels. */
interface Layout {
  readonly area: Rect;
  readonly scale: number;
  readonly height: number;
  middleOf(z: number): Point;
}

const DISTANCE = 1500;
const TILT = 62;
const TURN = -14;

/** Lays a floor's picture back. `project` tells where a point of it then shows. */
const PLATE_TRANSFORM = `perspective(${DISTANCE}px) rotateX(${TILT}deg) rotateZ(${TURN}deg)`;

/** Both points are in CSS pixels from the middle of the plate. */
function project({ x, y }: Point): Point {
  const [turn, tilt] = [toRadians(TURN), toRadians(TILT)];
  const across = x * Math.cos(turn) - y * Math.sin(turn);
  const along = x * Math.sin(turn) + y * Math.cos(turn);
  const nearness = DISTANCE / (DISTANCE - along * Math.sin(tilt));
  return { x: across * nearness, y: along * Math.cos(tilt) * nearness };
}

function visit(editor: Editor, place: Place): void {
  goTo(editor, place);
  closeOverview(editor);
}

function layOut(bounds: Rect, levels: readonly number[], width: number, height: number): Layout {
  const area = grow(bounds, 1);
  const depthAt = (scale: number): number => (area.height * 0.47 + area.width * 0.12) * scale;
  const widest = Math.min(24, (width * 0.7) / area.width);
  const share = height / (0.8 * (levels.length - 1) + 1.15);
  const scale = widest * clamp(Math.max(share, 120) / depthAt(widest), 0, 1);
  const gap = Math.max(56, depthAt(scale) * 0.8);
  const span = gap * (levels.length - 1);
  const total = Math.max(height, span + depthAt(scale) * 1.15);
  const middleOf = (z: number): Point => ({
    x: width * 0.54,
    y: (total + span) / 2 - levels.indexOf(z) * gap,
  });
  return { area, scale, height: total, middleOf };
}

function Links({
  layout: { area, scale, height, middleOf },
}: {
  readonly layout: Layout;
}): ReactNode {
  const editor = useEditor();
  const { world } = editor;
  useWatched(() => editor.changes);
  const onScreen = ({ x, y, z }: Place): Point => {
    const offset = project({
      x: (x + 0.5 - area.x - area.width / 2) * scale,
      y: (y + 0.5 - area.y - area.height / 2) * scale,
    });
    return { x: middleOf(z).x + offset.x, y: middleOf(z).y + offset.y };
  };
  return (
    <svg className="stack-links" height={height} aria-hidden>
      {world.floors
        .flatMap(({ z }) => stairsOn(world, z))
        .map((stair) => {
          const other = stairDestination(world, stair.x, stair.y, stair.z);
          const [from, to] = [onScreen(stair), onScreen({ ...stair, z: other ?? stair.z })];
          return (
            <g
              key={`${stair.x} ${stair.y} ${stair.z}`}
              className={other === undefined ? 'tone-error' : undefined}
            >
              {to.y < from.y && <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />}
              <circle cx={from.x} cy={from.y} r={4} />
            </g>
          );
        })}
      {world.floors
        .flatMap(({ z }) => pitCorners(world, z))
        .map((pit) => {
          const [from, to] = [onScreen(pit), onScreen({ ...pit, z: pit.z - 1 })];
          return (
            <g key={`${pit.x} ${pit.y} ${pit.z}`} className="tone-warning">
              <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
              <circle cx={to.x} cy={to.y} r={3} />
            </g>
          );
        })}
    </svg>
  );
}

function Plates({ layout }: { readonly layout: Layout }): ReactNode {
  const editor = useEditor();
  const floors = useProject((world) => world.floors);
  const shown = usePainter((state) => state.z);
  const cache = useOverviewCache(useProject((world) => world));
  const { area, scale, middleOf } = layout;
  const pointedAt = ({ nativeEvent }: MouseEvent): Point => ({
    x: area.x + nativeEvent.offsetX / scale,
    y: area.y + nativeEvent.offsetY / scale,
  });
  return floors.map((floor) => {
    const { z } = floor;
    const middle = middleOf(z);
    return (
      <div key={floor.id} className="stack-floor" aria-current={z === shown}>
        <div
          className="stack-plate"
          data-floor={z}
          style={{ left: middle.x, top: middle.y, transform: PLATE_TRANSFORM }}
          onClick={(event) => visit(editor, { ...pointedAt(event), z })}
        >
          {cache && <FloorPicture cache={cache} z={z} area={area} scale={scale} />}
        </div>
        <button
          type="button"
          className="stack-label truncate"
          style={{ top: middle.y }}
          onClick={() => visit(editor, { ...painterStore.get(editor).camera, z })}
        >
          <span className="floor-number numeric">{z}</span> {floorLabel(floor)}
        </button>
      </div>
    );
  });
}

/** All floors in perspective, with the stairs and pits between them. A click goes to that place. */
export function StackView(): ReactNode {
  const floors = useProject((world) => world.floors);
  const bounds = useBounds(useProject((world) => world));
  return (
    <OverviewFrame label="Stack view">
      {({ width, height }) => {
        if (floors.length === 0)
          return (
            <EmptyState
              icon={Layers}
              title="No floors yet"
              hint="Paint a floor, and it shows here."
            />
          );
        if (!bounds) return null;
        const layout = layOut(
          bounds,
          floors.map(({ z }) => z),
          width,
          height - 1,
        );
        return (
          <div className="stack-scroll">
            <Plates layout={layout} />
            <Links layout={layout} />
          </div>
        );
      }}
    </OverviewFrame>
  );
}
