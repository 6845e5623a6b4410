import type { DrawList } from '@shared/draw/drawList';
import { terrainTies } from '@shared/draw/terrainArt';
import { updateFloor } from '@shared/edit/floors';
import { Terrain, terrainTable } from '@shared/world/terrain';
import { Eraser } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { chooseBrush, usePainter } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { Thumb } from '../../editor/Thumb';
import { Field, Select } from '../../ui/controls';

const OPEN_NORTH_AND_SOUTH = 0b00010001;

/** A stretch of wall over the floor that it stands on. */
function ThemeSwatch({ theme }: { readonly theme: string }): ReactNode {
  const library = useProject((project) => project.library);
  const size = useProject((project) => project.settings.tileSize);
  const { at } = useProject((project) => terrainTable(project.settings));
  const [wall, floor] = [at(Terrain.Wall), at(Terrain.Floor)];
  const draw = useCallback(
    (list: DrawList) => {
      for (const x of [0, size]) {
        list.addTile(terrainTies(library, wall, OPEN_NORTH_AND_SOUTH, theme)[0], x, size);
        list.addTile(terrainTies(library, floor, 1, theme)[0], x, 2 * size);
      }
    },
    [library, size, theme, wall, floor],
  );
  const hasArt = [wall, floor].some(({ type = '' }) =>
    library.ofType(type).some(({ tags }) => tags.theme === theme),
  );
  return (
    <>
      <Thumb size={64} draw={draw} />
      <span className="truncate">{theme}</span>
      {!hasArt && <small className="muted">No art yet</small>}
    </>
  );
}

export function ThemesTab(): ReactNode {
  const editor = useEditor();
  const z = usePainter((state) => state.z);
  const brush = usePainter((state) => state.brush);
  const floorTheme = useProject((project) => project.floor(z)?.theme);
  const tag = useProject((project) => project.library.tag('theme'));
  const themes = tag?.kind === 'choice' ? tag.values : [];
  return (
    <div className="stack padded scroll">
      <Field label="This floor">
        <Select
          label="Floor theme"
          value={floorTheme ?? ''}
          options={[{ value: '', label: 'No theme' }, ...themes]}
          onChange={(theme) =>
            editor.edit('Floor Theme', (tx) => updateFloor(tx, z, { theme: theme || undefined }))
          }
        />
      </Field>
      <h3 className="heading">Paint a theme over an area</h3>
      <div className="cards">
        {[...themes, undefined].map((theme) => (
          <button
            key={theme ?? ''}
            type="button"
            className="card"
            aria-pressed={brush.kind === 'theme' && brush.theme === theme}
            onClick={() => chooseBrush(editor, { kind: 'theme', theme })}
          >
            {theme === undefined ? (
              <>
                <Eraser size={64} viewBox="-20 -20 64 64" />
                Erase
              </>
            ) : (
              <ThemeSwatch theme={theme} />
            )}
          </button>
        ))}
      </div>
      <p className="muted">
        To add a theme, select its wall or floor tiles in Assets, press “Use as…” and choose “A new
        theme”.
      </p>
    </div>
  );
}
