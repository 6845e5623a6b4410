import { ImagePlus, SearchX } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useProject } from '../../editor/store';
import { useDeviceSize } from '../../ui/pixelCanvas';
import { EmptyState } from '../../ui/Section';
import { SearchField } from '../../ui/TextField';
import './palette.css';
import { SheetList, TILE_CELL } from './SheetList';
import { flowSheets, paletteSheets } from './sheets';

/** The list's padding and its scroll bar. */
const MARGINS = 30;

export function TilesTab(): ReactNode {
  const library = useProject((project) => project.library);
  const terrains = useProject((project) => project.settings.terrains);
  const [search, setSearch] = useState('');
  const wanted = useDeferredValue(search.trim().toLowerCase());
  const frame = useRef<HTMLDivElement>(null);
  // The map and the preview are drawn first.
  const size = useDeferredValue(useDeviceSize(frame));
  const width = Math.max(TILE_CELL, size.width / size.ratio - MARGINS);
  const columns = size.width > 0 ? Math.floor(width / TILE_CELL) : undefined;
  const sheets = useMemo(() => {
    if (!columns) return undefined;
    const usable = library.assets.filter(
      (asset) => !asset.starter || library.first(asset.type)?.starter,
    );
    if (!wanted) return paletteSheets(usable, columns, terrains);
    const words = wanted.split(/\s+/);
    const found = usable.filter(({ name, type, tags, grid, frames }) => {
      const text =
        `${name} ${type} ${grid ? frames[0]!.file : ''} ${Object.values(tags).join(' ')}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    return flowSheets(found, columns);
  }, [library, terrains, wanted, columns]);
  return (
    <div ref={frame} className="tabbed grow">
      <div className="row padded">
        <SearchField label="Search tiles" value={search} onChange={setSearch} />
        <CommandButton id="import.files" />
      </div>
      {!sheets ? null : sheets.length > 0 ? (
        <SheetList key={wanted} sheets={sheets} width={width} />
      ) : wanted ? (
        <EmptyState
          icon={SearchX}
          title="Nothing matches"
          hint="Try part of a name, a type or a tag’s value."
        />
      ) : (
        <EmptyState
          icon={ImagePlus}
          title="No art yet"
          hint="Drop a tile sheet on the window to import it."
        />
      )}
    </div>
  );
}
