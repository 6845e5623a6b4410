import type { Placement } from '@shared/tagging/layoutGuess';
import { drawSampleRoom } from '@shared/tagging/sampleRoom';
import type { TileTemplate } from '@shared/tagging/templates';
import { useCallback, type ReactNode } from 'react';
import { imageDataOf } from '../../../draw/canvas';
import { useEditor } from '../../../editor/store';
import { MaskShape } from './MaskGlyph';

function SampleRoom({ placement }: { readonly placement: Placement }): ReactNode {
  const { sprites } = useEditor();
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      const pages = sprites.held(placement.assets[0]!.frames[0]!.file);
      if (!canvas || !pages) return;
      const room = drawSampleRoom(placement, () => pages);
      Object.assign(canvas, { width: room.width, height: room.height });
      canvas.getContext('2d')!.putImageData(imageDataOf(room), 0, 0);
    },
    [sprites, placement],
  );
  return <canvas ref={draw} className="sample-room" />;
}

interface TemplateCardProps {
  readonly template: TileTemplate;
  /** Shown as a room in the artist's tiles, in place of the diagram. */
  readonly sample?: Placement;
  readonly applied?: boolean;
  /** Absent where the selection does not fit. */
  readonly onClick?: () => void;
}

export function TemplateCard({ template, sample, applied, onClick }: TemplateCardProps): ReactNode {
  const { name, columns, rows, masks, tall } = template;
  const shapes = masks.map(
    (mask, index) => mask ?? tall?.find((tile) => tile.includes(index, 1))?.[0],
  );
  const [width, height] = [columns * 4, rows * 4];
  const lines = [
    ...Array.from({ length: columns - 1 }, (_, index) => `M${index * 4 + 4} 0v${height}`),
    ...Array.from({ length: rows - 1 }, (_, index) => `M0 ${index * 4 + 4}h${width}`),
  ];
  const scale = Math.min(
    4,
    Math.floor(Math.min(100 / width, 64 / height)) || 64 / Math.max(width, height),
  );
  return (
    <button
      type="button"
      className="studio-card template-card"
      aria-label={name}
      aria-pressed={applied}
      title={
        onClick
          ? 'Make a set of the selected tiles'
          : `Select a block of ${columns}×${rows} tiles first`
      }
      disabled={!onClick}
      onClick={onClick}
    >
      {sample ? (
        <SampleRoom placement={sample} />
      ) : (
        <svg viewBox={`0 0 ${width} ${height}`} width={width * scale} height={height * scale}>
          {shapes.map(
            (mask, index) =>
              mask !== undefined && (
                <MaskShape
                  key={index}
                  mask={mask}
                  column={index % columns}
                  row={Math.floor(index / columns)}
                />
              ),
          )}
          <path className="grid-lines" d={lines.join('')} />
        </svg>
      )}
      <span>
        {name}{' '}
        <span className="muted">
          {!template.plain && `${columns}×${rows}${template.stretches ? ' or more' : ''}`}
        </span>
      </span>
    </button>
  );
}
