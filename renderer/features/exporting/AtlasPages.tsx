import type { Image } from '@shared/image/image';
import { clamp } from '@shared/math/numbers';
import { formatBytes, formatShare, type PageSummary } from '@shared/pack/summary';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { canvasOf } from '../../draw/canvas';
import { useEditor } from '../../editor/store';
import { invoke } from '../../platform/ipc';
import { fitScale, useDeviceSize } from '../../ui/pixelCanvas';
import { reportError } from '../../ui/toasts';

const LARGEST_ZOOM = 6;

function PageView({ index }: { readonly index: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useDeviceSize(canvas);
  const [image, setImage] = useState<Image>();
  useEffect(() => {
    let wanted = true;
    invoke('export.page', index).then(
      (page) => wanted && setImage(page),
      (error: unknown) => wanted && reportError(error),
    );
    return () => void (wanted = false);
  }, [index]);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !image) return;
    const scale = Math.min(fitScale(image, size), Math.round(LARGEST_ZOOM * size.ratio));
    const [width, height] = [image.width * scale, image.height * scale];
    const [x, y] = [(size.width - width) >> 1, (size.height - height) >> 1];
    context.reset();
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(canvasOf(image), x, y, width, height);
  }, [image, size]);
  return (
    <canvas
      ref={canvas}
      className="export-page checker"
      role="img"
      aria-label={`Atlas page ${index + 1}`}
      width={size.width}
      height={size.height}
    />
  );
}

export function AtlasPages({ pages }: { readonly pages: readonly PageSummary[] }): ReactNode {
  const [shown, setShown] = useState(0);
  const { library } = useEditor().world;
  const isStarter = ({ type }: PageSummary): number =>
    Number(library.first(type)?.starter === true);
  // The user's own art comes first, and the largest of it.
  const listed = [...pages.entries()].sort(
    ([, a], [, b]) => isStarter(a) - isStarter(b) || b.bytes - a.bytes,
  );
  const shownRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => void shownRow.current?.scrollIntoView({ block: 'nearest' }), [shown]);

  function step(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!by) return;
    event.preventDefault();
    setShown(clamp(shown + by, 0, pages.length - 1));
  }

  return (
    <div className="export-atlas">
      <div className="scroll" role="group" aria-label="Atlas pages" tabIndex={0} onKeyDown={step}>
        <table className="numeric">
          <thead>
            <tr>
              {['Type', 'Page', 'Sprites', 'Full', 'Size'].map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {listed.map(([, { type, width, height, sprites, occupancy, bytes }], index) => (
              <tr
                key={index}
                ref={index === shown ? shownRow : undefined}
                aria-current={index === shown}
                onClick={() => setShown(index)}
              >
                <td className="truncate" title={type}>
                  {type}
                </td>
                <td>
                  {width}×{height}
                </td>
                <td>{sprites}</td>
                <td>{formatShare(occupancy)}</td>
                <td>{formatBytes(bytes)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <PageView index={listed[shown]![0]} />
    </div>
  );
}
