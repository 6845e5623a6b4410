import type { ReactNode } from 'react';
import { useProject } from '../../editor/store';
import { useView } from '../../editor/view';
import { usePreview, useReadout } from './state';

const MARKS = [0, 45, 90, 135, 180, 225, 270, 315];

function FacingDial({ facing }: { readonly facing: number }): ReactNode {
  return (
    <svg
      className="facing-dial"
      viewBox="-20 -20 40 40"
      role="img"
      aria-label={`Facing ${facing}°`}
    >
      <circle r={19} />
      {MARKS.map((mark) => (
        <path key={mark} className="mark" d="M15 0H18" transform={`rotate(${mark})`} />
      ))}
      <path className="needle" d="M15 0L-5 5L-2 0L-5 -5Z" transform={`rotate(${-facing})`} />
    </svg>
  );
}

/** Where the hero is and which way he faces. On request, the art that this matched, the top part first. */
export function HeroReadout(): ReactNode {
  const hero = useReadout((readout) => readout.hero);
  const ready = usePreview((preview) => preview.phase === 'ready');
  const asked = usePreview((preview) => preview.overlays.includes('parts'));
  const listsParts = useView((view) => view.previewMaximized) || asked;
  const isPack = usePreview((preview) => preview.packName !== undefined);
  const elsewhere = useProject(
    ({ map, maps }) => maps.find(({ id }) => id === hero?.map && id !== map.id)?.name,
  );
  if (!hero || !ready) return null;
  return (
    <footer className={listsParts ? 'hero-readout' : 'hero-readout is-brief'}>
      <FacingDial facing={hero.facing} />
      <div className="hero-facts numeric">
        <strong>{hero.facing}°</strong>
        <span className="truncate">
          {hero.x.toFixed(1)}, {hero.y.toFixed(1)}
        </span>
        {elsewhere && !isPack && <span className="truncate">{elsewhere}</span>}
        <span>floor {hero.floor}</span>
        <span>{hero.speed.toFixed(1)} tiles/s</span>
      </div>
      {listsParts && (
        <dl className="hero-parts" aria-label="Parts drawn">
          {Object.entries(hero.parts)
            .reverse()
            .map(([type, name]) => (
              <div key={type}>
                <dt className="truncate">{type}</dt>
                <dd className={name ? 'truncate' : 'tone-warning'} title={name ?? undefined}>
                  {name ?? 'no art'}
                </dd>
              </div>
            ))}
        </dl>
      )}
    </footer>
  );
}
