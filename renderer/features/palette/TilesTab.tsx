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
  const size = useDeviceSize(frame);
  const width = Math.max(TILE_CELL, size.width / size.ratio - MARGINS);
  const columns = Math.floor(width / TILE_CELL);
  const sheets = useMemo(() => {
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
      {sheets.length > 0 ? (
        size.width > 0 && <SheetList key={wanted} sheets={sheets} width={width} />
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
