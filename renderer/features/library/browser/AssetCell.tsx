import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { own } from '@shared/collections';
import { maskOf } from '@shared/tagging/sides';
import { formatTags } from '@shared/tagging/values';
import { Film, Unlink } from 'lucide-react';
import { memo, type PointerEvent, type ReactNode } from 'react';
import { useMissingFiles } from '../../../editor/files';
import { CutText } from '../../../ui/CutText';
import { FacingArrow } from '../facing/FacingArrow';
import { MediaPicture } from '../media/kinds';
import { MaskGlyph } from '../tiles/MaskGlyph';
import { cellWidth } from './cellSize';

interface AssetCellProps {
  readonly asset: ProjectAsset;
  readonly selected: boolean;
  readonly isCursor: boolean;
  /** Starter art that the game no longer draws. */
  readonly aside: boolean;
  readonly pictureSize: number;
  readonly onPress: (event: PointerEvent, asset: ProjectAsset) => void;
}

export function cellId(assetId: string): string {
  return `asset-${assetId}`;
}

/** In CSS pixels: the width of a usual letter of a name. */
const LETTER_WIDTH = 5.7;

export const AssetCell = memo(function AssetCell(props: AssetCellProps): ReactNode {
  const { asset, selected, isCursor, aside, pictureSize, onPress } = props;
  const missing = useMissingFiles(({ files }) =>
    (asset.sound ? [asset.sound] : asset.frames).some(({ file }) => files.has(file)),
  );
  const facing = own(asset.tags, 'facing');
  const mask = maskOf(asset.tags);
  // A sprite's picture tells it from its rivals. One waveform looks like another.
  const values = isSprite(asset)
    ? []
    : Object.entries(asset.tags).flatMap(([tag, value]) =>
        tag === 'facing' ? [] : typeof value === 'string' ? value : formatTags({ [tag]: value }),
      );
  const note = aside && 'Starter art: it stands aside for yours';
  return (
    <div
      id={cellId(asset.id)}
      className="asset-cell"
      role="option"
      aria-label={asset.name}
      aria-selected={selected}
      data-cursor={isCursor || undefined}
      data-aside={aside || undefined}
      title={[asset.name, formatTags(asset.tags), note].filter(Boolean).join('\n')}
      onPointerDown={(event) => onPress(event, asset)}
    >
      {isSprite(asset) ? (
        <div className="picture checker" />
      ) : (
        <div className="picture">
          <MediaPicture asset={asset} size={pictureSize} />
        </div>
      )}
      <CutText
        className="name"
        text={asset.name}
        kept={Math.floor((cellWidth(pictureSize) - 4) / LETTER_WIDTH)}
      />
      {(typeof facing === 'number' || mask !== undefined) && (
        <span className="cell-badge pose">
          {typeof facing === 'number' && <FacingArrow facing={facing} size={11} />}
          {mask !== undefined && <MaskGlyph mask={mask} size={12} />}
        </span>
      )}
      {asset.frames.length > 1 && (
        <span className="cell-badge frames numeric">
          <Film size={9} />
          {asset.frames.length}
        </span>
      )}
      {values.length > 0 && (
        <span className="cell-badge tags">
          <span className="truncate">{values.join(', ')}</span>
        </span>
      )}
      {missing && (
        <span className="cell-badge missing" role="img" aria-label="File missing">
          <Unlink size={11} />
        </span>
      )}
    </div>
  );
});
