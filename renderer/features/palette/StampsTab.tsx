import { compareText } from '@shared/collections';
import type { Stamp } from '@shared/document/stamp';
import type { DrawList } from '@shared/draw/drawList';
import { drawEntities, entityParts } from '@shared/draw/entities';
import { drawLooseTerrain } from '@shared/draw/terrainArt';
import { isRoom } from '@shared/edit/areas';
import { deleteStamp } from '@shared/edit/prefabs';
import { isPlainTiles } from '@shared/edit/stamps';
import { contains } from '@shared/math/geometry';
import { plural } from '@shared/words';
import type { Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import type { WorldSource } from '@shared/world/source';
import { tileFlip, tileIndex } from '@shared/world/tiles';
import { Stamp as StampIcon, TextCursorInput, Trash2 } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import type { Editor } from '../../editor/editor';
import { kindMark } from '../../editor/kindMark';
import { chooseStamp } from '../../editor/map/stampBrush';
import { usePainter } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { Thumb, type ThumbMark } from '../../editor/Thumb';
import { Button, IconButton } from '../../ui/Button';
import { askForText } from '../../ui/prompts';
import { EmptyState } from '../../ui/Section';
import { editStamp } from './stampEditing';

/** A thumbnail shows no more of a large stamp than this many cells each way. */
const THUMB_CELLS = 24;

function drawStamp(list: DrawList, stamp: Stamp): void {
  const { library, settings } = list.scene.world;
  const { width, height, palette } = stamp;
  const terrainAt = (x: number, y: number): number =>
    contains({ x: 0, y: 0, width, height }, x, y) ? (stamp.terrain?.[y * width + x] ?? 0) : 0;
  const themeAt = (x: number, y: number): string | undefined =>
    palette[tileIndex(stamp.theme?.[y * width + x] ?? 0)] || undefined;
  const shown = {
    x: 0,
    y: 0,
    width: Math.min(width, THUMB_CELLS),
    height: Math.min(height, THUMB_CELLS),
  };
  drawLooseTerrain(list, shown, terrainAt, themeAt);
  for (let y = 0; y < shown.height; y++) {
    for (let x = 0; x < shown.width; x++) {
      const [left, bottom] = [x * settings.tileSize, (y + 1) * settings.tileSize];
      for (const { cells } of stamp.layers) {
        const cell = cells[y * width + x];
        if (cell)
          list.addTile(library.get(palette[tileIndex(cell)] ?? ''), left, bottom, tileFlip(cell));
      }
    }
  }
  drawEntities(list, shownEntities(stamp));
}

function shownEntities({ entities }: Stamp): Entity[] {
  return entities.filter(({ x, y }) => Math.max(x, y) < THUMB_CELLS);
}

function marksOf(world: WorldSource, stamp: Stamp): ThumbMark[] {
  return shownEntities(stamp)
    .filter((entity) => !isRoom(world.settings, entity) && entityParts(world, entity).length === 0)
    .map(({ kind, x, y }) => ({
      mark: kindMark(kindOf(world.settings, kind) ?? { name: kind }),
      x,
      y,
    }));
}

function rename(editor: Editor, stamp: Stamp): void {
  void askForText({
    title: 'Rename stamp',
    label: 'Name',
    action: 'Rename',
    initial: stamp.name,
    onSubmit: (name) =>
      editor.edit('Rename Stamp', (tx) => tx.put('stamps', { ...stamp, name: name || stamp.name })),
  });
}

function StampRow({ stamp }: { readonly stamp: Stamp }): ReactNode {
  const editor = useEditor();
  const inHand = usePainter(({ brush }) => brush.kind === 'stamp' && brush.stamp.id === stamp.id);
  const entities = useProject((project) => project.entities);
  const copies = useMemo(
    () => [...entities.values()].filter(({ copyOf }) => copyOf?.stamp === stamp.id).length,
    [entities, stamp.id],
  );
  const draw = useCallback((list: DrawList) => drawStamp(list, stamp), [stamp]);
  const marks = useMemo(() => marksOf(editor.world, stamp), [editor, stamp]);
  return (
    <li className="list-row layer-row" aria-current={inHand}>
      <button
        type="button"
        className="layer-name stamp-name row grow"
        onClick={() => chooseStamp(editor, stamp)}
      >
        <Thumb size={48} draw={draw} marks={marks} />
        <span className="stamp-facts">
          <span className="truncate">{stamp.name}</span>
          <span className="muted numeric truncate">
            {stamp.width}×{stamp.height}
            {copies > 0 && ` · ${plural(copies, 'copy', 'copies')}`}
          </span>
        </span>
      </button>
      {!isPlainTiles(stamp) && (
        <Button
          variant="ghost"
          aria-label={`Edit ${stamp.name}`}
          onClick={() => editStamp(editor, stamp)}
        >
          Edit
        </Button>
      )}
      <IconButton
        icon={TextCursorInput}
        label={`Rename ${stamp.name}`}
        onClick={() => rename(editor, stamp)}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${stamp.name}`}
        onClick={() => editor.edit('Delete Stamp', (tx) => deleteStamp(tx, stamp.id))}
      />
    </li>
  );
}

export function StampsTab(): ReactNode {
  const stamps = useProject((project) => project.stamps);
  const save = <CommandButton id="stamp.save" text="Save as stamp…" />;
  if (stamps.size === 0) {
    return (
      <EmptyState
        icon={StampIcon}
        title="No stamps yet"
        hint="Select part of a floor, or pick up a brush with a right drag, and save it to use again."
      >
        {save}
      </EmptyState>
    );
  }
  return (
    <div className="stack padded scroll">
      <div>{save}</div>
      <ul>
        {[...stamps.values()]
          .sort((a, b) => compareText(a.name, b.name))
          .map((stamp) => (
            <StampRow key={stamp.id} stamp={stamp} />
          ))}
      </ul>
    </div>
  );
}
