import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { sheetFiles } from '@shared/tagging/slices';
import { useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { takeArrow } from '../../../ui/arrows';
import { Section } from '../../../ui/Section';
import { idsOf, select, selectedAssets, showSheet, useLibrary } from '../selection/state';
import { sheetName } from './useSheet';

function lastOnSheetFirst(...assets: ProjectAsset[]): number {
  const [a, b] = assets.map(({ frames }) => frames[0]!.rect ?? { x: 0, y: 0 });
  return b!.y - a!.y || b!.x - a!.x;
}

/** The sliced files. Absent until there is one. */
export function SlicedSheets(): ReactNode {
  const editor = useEditor();
  const assets = useProject((project) => project.assets);
  const shown = useLibrary((state) => state.sheet);
  const files = useMemo(() => sheetFiles(assets.values()), [assets]);
  const samples = useMemo(
    () =>
      new Map(
        [...assets.values()]
          .filter(isSprite)
          .sort(lastOnSheetFirst)
          .map((asset) => [asset.frames[0]!.file, asset]),
      ),
    [assets],
  );
  if (files.length === 0) return null;

  function open(file: string | undefined): void {
    if (file === undefined) return;
    select(editor, idsOf(selectedAssets(editor).filter(({ frames }) => frames[0]!.file === file)));
    showSheet(editor, file);
  }
  function step(event: KeyboardEvent): void {
    const arrow = takeArrow(event);
    if (arrow) open(files[files.indexOf(shown ?? '') + arrow.y]);
  }
  return (
    <Section title="Sheets" className="sliced-sheets">
      <ul
        className="type-list scroll"
        role="listbox"
        aria-label="Sheets"
        tabIndex={0}
        onKeyDown={step}
      >
        {files.map((file) => (
          <li
            key={file}
            className="list-row"
            role="option"
            title={file}
            aria-selected={file === shown}
            onClick={() => open(file)}
          >
            <span className="type-icon">
              <SpriteThumb asset={samples.get(file)} size={20} />
            </span>
            <span className="grow truncate">{sheetName(file)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
