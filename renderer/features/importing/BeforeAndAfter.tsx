import { matchLook } from '@shared/assets/characters';
import { groupBy } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { DrawList } from '@shared/draw/drawList';
import { drawParts, idleParts } from '@shared/draw/entities';
import { drawLooseTerrain } from '@shared/draw/terrainArt';
import type { Draft } from '@shared/importers/art/drafts';
import { floorVariantsIn, namedWallsIn, type Finishes } from '@shared/importers/art/finish';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { projectWith } from '@shared/importers/art/takeover';
import { HERO } from '@shared/tagging/characters';
import { kindsDrawnWith } from '@shared/tagging/gameNames';
import { faultsOfTypes, sampleOf } from '@shared/tagging/gaps';
import { without } from '@shared/tagging/names';
import { plural } from '@shared/words';
import { HERO_START } from '@shared/world/kinds';
import { Terrain, terrainRows } from '@shared/world/terrain';
import { useCallback, useMemo, type ReactNode } from 'react';
import { useEditor } from '../../editor/store';
import { Thumb } from '../../editor/Thumb';
import { Checkbox } from '../../ui/controls';

const ROOM = { x: 0, y: 0, width: 7, height: 7 };
const PICTURE_SIZE = 112;

interface RoomProps {
  readonly caption: string;
  readonly world: Project;
  readonly types: readonly string[];
}

/** A room with the hero, and any other terrain or kind that is about to change. */
function Room({ caption, world, types }: RoomProps): ReactNode {
  const draw = useCallback(
    (list: DrawList) => {
      const { settings, library } = world;
      const patches = terrainRows(settings).filter(
        ({ type, under }) => under !== undefined && types.includes(type ?? ''),
      );
      const terrainAt = (x: number, y: number): number => {
        const ring = Math.max(Math.abs(x - 3), Math.abs(y - 3));
        if (ring > 2) return ring > 3 ? Terrain.Void : Terrain.Wall;
        return (y < 3 && patches[(x - 1) >> 1]?.value) || Terrain.Floor;
      };
      const own = new DrawList({ ...list.scene, world });
      drawLooseTerrain(own, ROOM, terrainAt, () => undefined);
      const hero = matchLook(library, settings.characters, HERO, {
        facing: 270,
        state: 'idle',
      });
      kindsDrawnWith(settings, new Set(types))
        .filter(({ plays }) => plays !== HERO_START)
        .slice(0, 3)
        .forEach(({ name }, at) =>
          drawParts(own, idleParts(world, sampleOf(name)), { x: 1.5 + 2 * at, y: 2.5 }),
        );
      drawParts(own, hero, { x: 3.5, y: 4.5 });
      list.items.push(...own.items);
    },
    [world, types],
  );
  return (
    <figure aria-label={caption}>
      <Thumb size={PICTURE_SIZE} draw={draw} />
      <figcaption className="muted">{caption}</figcaption>
    </figure>
  );
}

interface BeforeAndAfterProps {
  readonly finishes: Finishes;
  readonly onFinish: (changes: Finishes) => void;
  /** Those that the game would draw at once. */
  readonly drafts: readonly Draft[];
  readonly asHero: boolean;
  readonly tileSize?: number;
  readonly declined: ReadonlySet<string>;
  readonly onDecline: (type: string, declined: boolean) => void;
}

export function BeforeAndAfter({
  drafts,
  asHero,
  tileSize,
  declined,
  onDecline,
  finishes,
  onFinish,
}: BeforeAndAfterProps): ReactNode {
  const { world } = useEditor();
  const types = useMemo(() => [...new Set(drafts.map(({ type }) => type))], [drafts]);
  const after = useMemo(
    () =>
      projectWith(
        world,
        drafts.filter(({ type }) => asHero || !declined.has(type)),
        { asHero, tileSize, ...finishes },
      ),
    [world, drafts, declined, asHero, tileSize, finishes],
  );
  const faults = useMemo(
    () => faultsOfTypes(after, new Set(types.filter((type) => !declined.has(type)))),
    [after, types, declined],
  );
  const walls = namedWallsIn(drafts);
  const floors = floorVariantsIn(
    drafts.filter(({ type }) => !declined.has(type)),
    world.settings,
  );
  return (
    <section className="row import-changes" aria-label="How the game will look">
      <Room caption="Before" world={world} types={types} />
      <Room caption="After" world={after} types={types} />
      <div className="stack scroll grow">
        <h3>This changes how the game looks</h3>
        {asHero ? (
          <span className="muted">The hero is drawn from this art alone.</span>
        ) : (
          <>
            {walls && (
              <Checkbox
                label={`Build walls from the ${walls.pieces.length} files that are named as their pieces`}
                checked={finishes.namedWalls ?? false}
                onChange={(namedWalls) => onFinish({ namedWalls })}
              />
            )}
            {without(types, FALLBACK_TYPE).map((type) => (
              <Checkbox
                key={type}
                label={`Draw ${type} with ${plural(drafts.filter((draft) => draft.type === type).length, 'new asset')}`}
                checked={!declined.has(type)}
                onChange={(on) => onDecline(type, !on)}
              />
            ))}
            {floors.length > 0 && (
              <Checkbox
                label="Lay mostly the first floor tile, and the others here and there"
                checked={finishes.quietFloor ?? false}
                onChange={(quietFloor) => onFinish({ quietFloor })}
              />
            )}
            {[...groupBy(faults, ({ type }) => type).values()].map(([first, ...more]) => (
              <span key={first!.type} className="tone-warning">
                {first!.message} {more.length > 0 && `Coverage will list ${more.length} more.`}
              </span>
            ))}
            <span className="muted">What you untick comes in as plain tiles.</span>
          </>
        )}
      </div>
    </section>
  );
}
