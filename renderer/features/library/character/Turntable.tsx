import { useMemo, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { matchLook, type Character, type Pose } from '@shared/assets/characters';
import { drawParts } from '@shared/draw/entities';
import { grow, scaled, type Point } from '@shared/math/geometry';
import { COMPASS, facingName } from '@shared/tagging/compass';
import { setPivots, shiftedBy } from '@shared/tagging/pivots';
import { STARTER_TILE_SIZE } from '@shared/world/settings';
import { FigureThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { takeArrow } from '../../../ui/arrows';
import { dragEdit, type ScreenPointer } from '../../../ui/drag';
import { boundsAtPivot, Crosshair, Outline, Stage } from '../stage/Stage';

const ORIGIN = { x: 0, y: 0 };
/** A clip that plays once rests this long before it is shown again. */
const REST_MS = 600;
const LABEL = 'Line up part';

interface TurntableProps {
  readonly character: Character;
  readonly pose: Pose;
  /** The animation clock, in milliseconds. */
  readonly time: number;
  /** The part that a drag moves. */
  readonly current: number;
  /** The assets whose pivots a drag changes. */
  readonly movedIds: readonly string[];
  /** Stops the turning at a facing. */
  readonly onFace: (facing: number) => void;
}

/** The whole character, large at one facing and small at all eight. */
export function Turntable({
  character,
  pose,
  time,
  current,
  movedIds,
  onFace,
}: TurntableProps): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const starterScale = useProject((project) => project.settings.tileSize / STARTER_TILE_SIZE);
  const { state } = pose;
  const around = useMemo(
    () =>
      COMPASS.map((facing) => matchLook(library, [character], character.name, { facing, state })),
    [library, character, state],
  );
  const matched = matchLook(library, [character], character.name, pose);
  const rig = matched[0]?.rig;
  const clip = rig?.clip?.clip;
  const picked = matched[current]?.asset;
  const pickedScale = picked?.starter ? starterScale : 1;
  const everything = around.flat().flatMap(({ asset }) => asset ?? []);
  const widest = everything.some(({ starter }) => starter) ? Math.max(1, starterScale) : 1;

  function press(event: PointerEvent, locate: (pointer: ScreenPointer) => Point): void {
    onFace(pose.facing);
    const start = locate(event);
    let done = ORIGIN;
    dragEdit(editor.history, event, LABEL, (tx, pointer) => {
      const { x, y } = locate(pointer);
      const whole = (distance: number): number => Math.round(distance / pickedScale);
      const shift = { x: whole(x - start.x), y: whole(y - start.y) };
      setPivots(tx, movedIds, shiftedBy({ x: shift.x - done.x, y: shift.y - done.y }));
      done = shift;
    });
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = takeArrow(event);
    if (!arrow) return;
    onFace(pose.facing);
    editor.edit(
      LABEL,
      (tx) => setPivots(tx, movedIds, shiftedBy(arrow)),
      `part ${movedIds.join()}`,
    );
  }

  return (
    <div className="bench-picture">
      <Stage
        role="application"
        aria-label="Character stage"
        tabIndex={0}
        style={{ cursor: 'move' }}
        bounds={grow(scaled(boundsAtPivot(everything), widest), rig ? 8 * widest : 2)}
        draw={(list) =>
          drawParts(list, matched, ORIGIN, 1, clip?.once ? time % (clip.duration + REST_MS) : time)
        }
        onPress={press}
        onKeyDown={nudge}
      >
        {(view) => (
          <>
            {picked && !rig && (
              <Outline view={view} rect={scaled(boundsAtPivot([picked]), pickedScale)} />
            )}
            <Crosshair view={view} at={ORIGIN} />
          </>
        )}
      </Stage>
      <div className="turn-strip" role="group" aria-label="Facings">
        {COMPASS.map((facing, index) => (
          <button
            key={facing}
            type="button"
            className="studio-card"
            title={facingName(facing)}
            aria-label={`Face ${facingName(facing)}`}
            aria-pressed={facing === pose.facing}
            onClick={() => onFace(facing)}
          >
            <FigureThumb parts={around[index]!} size={48} />
          </button>
        ))}
      </div>
    </div>
  );
}
