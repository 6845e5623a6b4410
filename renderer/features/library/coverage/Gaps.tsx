import type { ReactNode, RefCallback } from 'react';
import { facingName } from '@shared/tagging/compass';
import type { FacingRow, TerrainCase, TerrainSet } from '@shared/tagging/coverage';
import { describeMask } from '@shared/tagging/sides';
import { skinTerrain } from '@shared/tagging/skin';
import { formatTags } from '@shared/tagging/values';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor } from '../../../editor/store';
import { FacingArrow } from '../facing/FacingArrow';
import { takesSprites } from '../selection/carry';
import { reveal } from '../selection/state';
import { MaskGlyph } from '../tiles/MaskGlyph';

const MOST_ROWS = 24;

export function FacingGaps({ rows }: { readonly rows: readonly FacingRow[] }): ReactNode {
  const editor = useEditor();
  const complete = ({ points }: FacingRow): number => Number(!points.some(({ gap }) => gap));
  const gapsFirst = rows.toSorted((a, b) => complete(a) - complete(b));
  return (
    <section className="stack" aria-label="Facings">
      <h3 className="heading">Facings</h3>
      {gapsFirst.slice(0, MOST_ROWS).map(({ tags, points }) => (
        <div key={formatTags(tags)} className="row coverage-row">
          {points.map(({ facing, asset, gap }) => {
            const label = `${facingName(facing)}: ${asset?.name ?? (gap ? 'missing' : 'borrows from a neighbour')}`;
            return asset ? (
              <button
                key={facing}
                type="button"
                className="studio-card"
                title={label}
                aria-label={label}
                onClick={() => reveal(editor, [asset.id])}
              >
                <SpriteThumb asset={asset} size={32} />
              </button>
            ) : (
              <span
                key={facing}
                className="facing-gap"
                data-gap={gap}
                role="img"
                title={label}
                aria-label={label}
              >
                <FacingArrow facing={facing} size={14} />
              </span>
            );
          })}
          <span className="muted truncate">{formatTags(tags)}</span>
        </div>
      ))}
      {rows.length > MOST_ROWS && (
        <p className="studio-hint">and {rows.length - MOST_ROWS} more sets</p>
      )}
    </section>
  );
}

const FITS: Record<TerrainCase['fit'], string> = {
  missing: 'missing',
  corners: 'wrong in a corner',
  exact: 'drawn',
};

export function TerrainGaps({ type, theme, cases }: TerrainSet & { type: string }): ReactNode {
  const editor = useEditor();
  const take = (mask: number): RefCallback<Element> =>
    takesSprites(() => ({
      label: `Use as ${type}`,
      apply: (tx, asset) => skinTerrain(tx, asset, { type, mask, theme }),
    }));
  const title = theme === undefined ? 'Neighbourhoods' : `Neighbourhoods in ${theme}`;
  const byFit = Object.entries(FITS)
    .map(([fit, words]) => ({ fit, words, listed: cases.filter((each) => each.fit === fit) }))
    .filter(({ listed }) => listed.length > 0);
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <h3 className="heading">{title}</h3>
        <span className="studio-hint">
          {byFit.map(({ words, listed }) => `${listed.length} ${words}`).join(', ')}
        </span>
      </div>
      <div className="row wrap coverage-row">
        {byFit.flatMap(({ fit, words, listed }) =>
          listed.map(({ mask, asset }) => (
            <button
              key={mask}
              ref={take(mask)}
              type="button"
              className="studio-card terrain-case"
              data-fit={fit}
              title={`${describeMask(mask)}: ${words}. The game shows ${asset.name}.`}
              aria-label={`${describeMask(mask)}: ${words}`}
              onClick={() => reveal(editor, [asset.id])}
            >
              {fit === 'exact' ? (
                <SpriteThumb asset={asset} size={32} />
              ) : (
                <MaskGlyph mask={mask} size={24} />
              )}
            </button>
          )),
        )}
      </div>
    </section>
  );
}
