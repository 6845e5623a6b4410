import { frontFloor, mapLinks } from '@shared/edit/maps';
import type { Rect, Size } from '@shared/math/geometry';
import { plural } from '@shared/words';
import { Flag, Plus } from 'lucide-react';
import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { CommandMenu } from '../../editor/CommandButton';
import { useCommands } from '../../editor/commands';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { Button } from '../../ui/Button';
import { trackDrag } from '../../ui/drag';
import { FloorPicture } from '../overview/FloorPicture';
import { useBounds, useOverview, useOverviewCache } from '../overview/hooks';
import { OverviewFrame } from '../overview/OverviewFrame';
import { reorderMap } from './actions';
import { visit } from './places';
import { CARD, PICTURE, WorldLayout } from './worldLayout';

const LARGEST_CELL = 8;

function MapPicture({ id }: { readonly id: string }): ReactNode {
  const world = useEditor().world.inMap(id);
  const entities = useProject((project) => project.entities);
  const floors = useProject(() => world.floors);
  const z = useMemo(() => entities && floors && frontFloor(world), [world, entities, floors]);
  const area = useBounds(world, z);
  const cache = useOverviewCache(world);
  if (floors.length === 0) return 'Empty';
  if (!area || !cache) return null;
  const scale = Math.min(
    LARGEST_CELL,
    (PICTURE.width - 8) / area.width,
    (PICTURE.height - 8) / area.height,
  );
  return <FloorPicture cache={cache} z={z} area={area} scale={scale} />;
}

/** An arrow wherever a reference leads into another map. Those of the map in question stand out. */
function Links({
  layout,
  about,
}: {
  readonly layout: WorldLayout;
  readonly about?: string;
}): ReactNode {
  const { world } = useEditor();
  const entities = useProject((project) => project.entities);
  const links = useMemo(() => entities && mapLinks(world), [world, entities]);
  const places = new Map(world.maps.map(({ id }, index) => [id, index]));
  return (
    <svg className="world-links" height={layout.height} aria-hidden>
      <marker
        id="world-arrow"
        viewBox="0 0 10 10"
        refX={8}
        refY={5}
        markerWidth={5}
        markerHeight={5}
        orient="auto"
      >
        <path d="M0 0 L10 5 L0 10 Z" />
      </marker>
      {[...links].flatMap(([from, targets]) =>
        Array.from(targets, (to) => (
          <path
            key={`${from} ${to}`}
            d={layout.arrow(places.get(from)!, places.get(to)!)}
            opacity={[undefined, from, to].includes(about) ? 1 : 0.35}
          />
        )),
      )}
    </svg>
  );
}

function boxOf({ x, y, width, height }: Rect): CSSProperties {
  return { left: x, top: y, width, height };
}

function Cards({ size }: { readonly size: Size }): ReactNode {
  const editor = useEditor();
  const commands = useCommands();
  useWatched(() => editor.changes);
  const { maps, map: shown } = editor.world;
  const layout = new WorldLayout(size.width, maps.length);
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const [pointedAt, setPointedAt] = useState<string>();
  const [drag, setDrag] = useState<{ readonly from: number; readonly to: number }>();
  const shownTop = layout.card(maps.indexOf(shown)).y;
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = scroller.current!;
    if (shownTop < scrollTop || shownTop + CARD.height > scrollTop + clientHeight)
      scroller.current!.scrollTop = shownTop - (clientHeight - CARD.height) / 2;
  }, [shownTop]);

  function press(event: PointerEvent, id: string, from: number): void {
    if (event.button !== 0) return;
    let to = from;
    trackDrag(event, {
      move({ clientX, clientY }) {
        if (!scroller.current) return;
        const { left, top } = scroller.current.getBoundingClientRect();
        to = layout.indexAt({ x: clientX - left, y: clientY - top + scroller.current.scrollTop });
        setDrag({ from, to });
      },
      end(outcome) {
        setDrag(undefined);
        if (outcome === 'click') visit(editor, { type: 'map', id });
        if (outcome === 'drop') reorderMap(editor, id, to);
      },
    });
  }

  const cards = maps.map(({ id, name }, index) => {
    const box = layout.card(index);
    // A row beyond the view on each side lets Tab go on.
    const isNear =
      box.y > scrolled - 2.5 * CARD.height && box.y < scrolled + size.height + 1.5 * CARD.height;
    if (!isNear) return null;
    const dropSide =
      drag?.to === index && drag.from !== index && (drag.from < index ? 'after' : 'before');
    return (
      <li
        key={id}
        className="world-card"
        style={boxOf(box)}
        aria-current={id === shown.id}
        data-dragged={drag?.from === index}
        data-drop={dropSide}
        onPointerEnter={() => setPointedAt(id)}
        onPointerLeave={() => setPointedAt(undefined)}
      >
        <button
          type="button"
          aria-label={`Go to ${name}`}
          title={name}
          onPointerDown={(event) => press(event, id, index)}
          onClick={({ detail }) => detail === 0 && visit(editor, { type: 'map', id })}
        >
          <span className="world-picture" style={PICTURE}>
            <MapPicture id={id} />
          </span>
          <strong className="truncate">{name}</strong>
          <span className="muted">
            {plural(editor.world.inMap(id).floors.length, 'floor')}
            {index === 0 && (
              <>
                {' '}
                · <Flag size={11} /> Start
              </>
            )}
          </span>
        </button>
        <span
          className="world-actions"
          onPointerDown={() => editor.showMap(id)}
          onKeyDown={({ key }) => key !== 'Tab' && editor.showMap(id)}
        >
          <CommandMenu label={`Actions for ${name}`} prefix="maps." />
        </span>
      </li>
    );
  });

  return (
    <div
      ref={scroller}
      className="stack-scroll"
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
    >
      <p className="world-hint muted">
        Click a map to go there. Drag to reorder: the game starts in the first.
      </p>
      <ul>{cards}</ul>
      <Button
        className="world-add"
        variant="ghost"
        icon={Plus}
        style={boxOf(layout.card(maps.length))}
        onClick={() => commands.run('maps.add')}
      >
        Add a map
      </Button>
      <Links layout={layout} about={pointedAt} />
    </div>
  );
}

/** Every map's picture, and the links between them. Only those in sight are drawn. */
export function WorldView(): ReactNode {
  if (useOverview().shown !== 'world') return null;
  return <OverviewFrame label="World view">{(size) => <Cards size={size} />}</OverviewFrame>;
}
