import { getOrCreate } from '@shared/collections';
import { InputError } from '@shared/errors';
import type { Point } from '@shared/math/geometry';
import { withTags } from '@shared/tagging/assets';
import { sideTags } from '@shared/tagging/sides';
import { sliceAt } from '@shared/tagging/slices';
import { formatTags } from '@shared/tagging/values';
import { plural } from '@shared/words';
import { ImageOff, LayoutGrid, Paintbrush, Scissors, SquareDashedMousePointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { editorPart } from '../../../editor/editor';
import { useEditor } from '../../../editor/store';
import { IconButton } from '../../../ui/Button';
import { Segmented, type Option } from '../../../ui/controls';
import { EmptyState } from '../../../ui/Section';
import { SheetCanvas, type SheetPlace } from '../../../ui/SheetCanvas';
import { showSheet, useSelectedAssets } from '../selection/state';
import { BlockPanel } from './BlockPanel';
import { BrushPanel } from './BrushPanel';
import { cursorFor, gripAt, keyToCut, pressToCut } from './cutting';
import { pressToPaint } from './painting';
import { keyToSelect, pressToSelect } from './selecting';
import './sheet.css';
import { SheetMarks } from './SheetMarks';
import { SlicesPanel, UncutNote } from './SlicesPanel';
import { pickedSlices, sheetStore, type SheetTool } from './state';
import { sheetName, useSheet, type OpenSheet } from './useSheet';

const TOOLS: readonly Option<SheetTool>[] = [
  { value: 'select', label: 'Select', icon: SquareDashedMousePointer },
  { value: 'paint', label: 'Paint tags', icon: Paintbrush },
  { value: 'slices', label: 'Slices', icon: Scissors },
];
const PRESSES = { select: pressToSelect, paint: pressToPaint, slices: pressToCut };
const PANELS = { select: BlockPanel, paint: BrushPanel, slices: SlicesPanel };

const places = editorPart(() => new Map<string, SheetPlace>());

function Status({ file }: { readonly file: string }): ReactNode {
  const hovered = sheetStore.use((state) => state.hovered);
  const box = sheetStore.use((state) => state.box);
  const selected = useSelectedAssets().length;
  const asset = hovered?.assets[0];
  const named =
    asset &&
    `${asset.name} · ${asset.type} ${formatTags(withTags(asset.tags, sideTags(undefined)))}`;
  return (
    <span className="grow truncate muted numeric" role="status">
      {box
        ? `${box.width}×${box.height} pixels`
        : (named ??
          `${sheetName(file)}${selected > 0 ? `, ${plural(selected, 'asset')} selected` : ''}`)}
    </span>
  );
}

function Canvas({ sheet }: { readonly sheet: OpenSheet }): ReactNode {
  const editor = useEditor();
  const tool = sheetStore.use((state) => state.tool);
  const cursor = sheetStore.use((state) => state.cursor);
  function hover(at: Point | undefined, scale: number): void {
    const hovered = at && sliceAt(sheet.slices, at);
    const cursor =
      at && tool === 'slices'
        ? cursorFor(gripAt(pickedSlices(editor, sheet.slices), at, scale))
        : undefined;
    const now = sheetStore.get(editor);
    if (hovered !== now.hovered || cursor !== now.cursor)
      sheetStore.set(editor, { hovered, cursor });
  }
  return (
    <SheetCanvas
      picture={sheet.picture}
      label={`Sheet ${sheetName(sheet.file)}`}
      cursor={cursor}
      workingScale={2}
      remembered={getOrCreate(places(editor), sheet.file, () => ({}))}
      onPress={(event, locate, scale) => PRESSES[tool](editor, sheet, event, locate, scale)}
      onHover={hover}
      onKeyDown={(event) => (tool === 'slices' ? keyToCut : keyToSelect)(editor, sheet, event)}
    >
      <SheetMarks sheet={sheet} />
    </SheetCanvas>
  );
}

/** A file as it was drawn, to select, tag and slice on. */
export function SheetPane({ file }: { readonly file: string }): ReactNode {
  const editor = useEditor();
  const tool = sheetStore.use((state) => state.tool);
  const sheet = useSheet(file);
  const Panel = PANELS[tool];
  return (
    <>
      <div className="row studio-bar">
        <Segmented
          label="Sheet tool"
          value={tool}
          options={TOOLS}
          onChange={(chosen) => sheetStore.set(editor, { tool: chosen })}
        />
        <Status file={file} />
        <CommandButton id="import.files" text="Import…" />
        <IconButton
          icon={LayoutGrid}
          label="Show as a grid"
          onClick={() => showSheet(editor, undefined)}
        />
      </div>
      {sheet instanceof InputError ? (
        <EmptyState icon={ImageOff} title={`Cannot read ${file}`} hint={sheet.reason} />
      ) : (
        sheet && (
          <>
            <div className="sheet-pane">
              <Canvas sheet={sheet} />
              <div className="sheet-side scroll">
                <Panel sheet={sheet} />
              </div>
            </div>
            <UncutNote sheet={sheet} />
          </>
        )
      )}
    </>
  );
}
