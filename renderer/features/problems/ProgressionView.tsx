import type { Progression } from '@shared/check/progression';
import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { useEditor, useProject } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { EmptyState } from '../../ui/Section';
import { goToSpot } from './actions';
import { bandsOf, layOut } from './graphLayout';
import './progression.css';
import { ProgressionGraph } from './ProgressionGraph';
import { useCheck } from './state';

/** Laying out more would hold the window up, and nobody could read them. */
const MOST_ROOMS = 200;
const PANEL_ZOOM = 0.85;
/** In CSS pixels. */
const SCROLLBAR = 16;
const ZOOM_STEP = 1.25;

function pan({ currentTarget, target, buttons, movementX, movementY }: PointerEvent): void {
  if (buttons !== 0 && !(target as Element).closest('button'))
    currentTarget.scrollBy(-movementX, -movementY);
}

interface BoardProps {
  readonly progression: Progression;
  /** Given in the large view, which a click closes. */
  readonly onLeave?: () => void;
}

function Board({ progression, onLeave }: BoardProps): ReactNode {
  const editor = useEditor();
  const maps = useProject((project) => project.maps);
  const scroller = useRef<HTMLDivElement>(null);
  const isLarge = onLeave !== undefined;
  const [zoom, setZoom] = useState(isLarge ? 1 : PANEL_ZOOM);
  const [titles, layout] = useMemo(() => {
    const named = progression.rooms.map(({ name, at }) =>
      at.map === progression.map ? name : `${maps.find(({ id }) => id === at.map)?.name}: ${name}`,
    );
    return [named, layOut(progression, named)];
  }, [progression, maps]);
  const [room, setRoom] = useState(Infinity);
  const bands = useMemo(() => bandsOf(layout, room / zoom), [layout, room, zoom]);
  useLayoutEffect(() => {
    const view = scroller.current!;
    // The large view is read like a page. The panel is one strip, which opens at the start.
    if (isLarge) setRoom(view.offsetWidth - SCROLLBAR);
    else
      view.scrollTop =
        view.querySelector('.graph-room')!.getBoundingClientRect().y -
        view.getBoundingClientRect().y -
        view.clientHeight / 3;
  }, [isLarge]);

  return (
    <div className="progression grow">
      <div
        ref={scroller}
        className="graph-view"
        role="group"
        aria-label="Rooms"
        onPointerMove={pan}
      >
        <ProgressionGraph
          {...{ progression, titles, layout, bands, zoom }}
          onGo={(spot) => {
            onLeave?.();
            goToSpot(editor, spot);
          }}
        />
      </div>
      <div className="graph-tools">
        <IconButton
          icon={ZoomOut}
          label="Zoom the graph out"
          disabled={zoom < 0.25}
          onClick={() => setZoom(zoom / ZOOM_STEP)}
        />
        <IconButton
          icon={ZoomIn}
          label="Zoom the graph in"
          disabled={zoom > 1.5}
          onClick={() => setZoom(zoom * ZOOM_STEP)}
        />
        {!isLarge && (
          <IconButton
            icon={Maximize2}
            label="Enlarge the graph"
            onClick={() => void showDialog(<LargeView progression={progression} />)}
          />
        )}
      </div>
    </div>
  );
}

function LargeView({ progression }: BoardProps): ReactNode {
  const close = useCloseDialog();
  return (
    <Dialog title="Progression" width={window.innerWidth}>
      <p className="muted">
        A room's number is the stage at which it opens. Point at a key to light its locks, and click
        anything to go there.
      </p>
      <Board progression={progression} onLeave={close} />
    </Dialog>
  );
}

export function ProgressionView(): ReactNode {
  const progression = useCheck((state) => state.progression);
  if (!progression)
    return <EmptyState title="Following the keys…" hint="You can go on painting meanwhile." />;
  const { length } = progression.rooms;
  if (length === 0)
    return (
      <EmptyState
        title="No rooms yet"
        hint="Place a hero start. Rooms show here in the order that they open."
      />
    );
  if (length > MOST_ROOMS)
    return (
      <EmptyState
        title={`${length} rooms are too many to draw`}
        hint={`The graph shows a map of up to ${MOST_ROOMS}.`}
      />
    );
  return <Board key={progression.map} progression={progression} />;
}
