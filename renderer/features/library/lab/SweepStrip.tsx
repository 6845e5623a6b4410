import { useMemo, useState, type PointerEvent, type ReactNode } from 'react';
import type { Query } from '@shared/assets/query';
import type { TagDefinition, TagValue } from '@shared/assets/tags';
import { own } from '@shared/collections';
import { clamp } from '@shared/math/numbers';
import { isSideTag } from '@shared/tagging/gameNames';
import { rangeOf, sweep } from '@shared/tagging/sweep';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useProject } from '../../../editor/store';
import { Chips } from '../../../ui/controls';
import { trackDrag, type ScreenPointer } from '../../../ui/drag';

/** Narrower spans, as a share of the strip, have no room for a picture. */
const LEAST_PICTURED = 0.05;

interface SweepStripProps {
  readonly query: Query;
  readonly onWant: (tag: string, value: TagValue) => void;
}

function Strip({
  tag,
  query,
  onWant,
}: SweepStripProps & { readonly tag: TagDefinition }): ReactNode {
  const library = useProject((project) => project.library);
  const spans = useMemo(() => sweep(library, query, tag), [library, query, tag]);
  const [start, end] = rangeOf(tag);
  const wanted = own(query.tags ?? {}, tag.name);
  const at = tag.kind === 'choice' ? tag.values.indexOf(String(wanted)) + 0.5 : Number(wanted);
  const percent = (length: number): string => `${(length / (end - start)) * 100}%`;

  function scrub(press: PointerEvent<HTMLElement>): void {
    const box = press.currentTarget.getBoundingClientRect();
    const move = ({ clientX }: ScreenPointer): void => {
      const value = start + clamp((clientX - box.x) / box.width, 0, 0.998) * (end - start);
      const rounded = Number(value.toPrecision(3));
      onWant(tag.name, tag.kind === 'choice' ? tag.values[Math.floor(value)]! : rounded);
    };
    move(press);
    trackDrag(press, { move, end: () => undefined });
  }

  const marks = tag.kind === 'choice' ? tag.values : [start, (start + end) / 2, end];
  return (
    <div>
      <div
        className="sweep-strip"
        role="img"
        aria-label={`Winners across ${tag.name}`}
        onPointerDown={scrub}
      >
        {spans.map(({ asset, from, to }) => (
          <span key={from} title={asset.name} style={{ width: percent(to - from) }}>
            {(to - from) / (end - start) >= LEAST_PICTURED && (
              <SpriteThumb asset={asset} size={32} />
            )}
          </span>
        ))}
        <i style={{ left: percent(at - start) }} />
      </div>
      <div className="sweep-marks studio-hint numeric" data-kind={tag.kind}>
        {marks.map((mark) => (
          <span key={mark} className="truncate">
            {mark}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The winner at every value of one of the query's tags. Dragging along it changes the query. */
export function SweepStrip(props: SweepStripProps): ReactNode {
  const declared = useProject((project) => project.settings.tags);
  const [picked, setPicked] = useState<string>();
  const asked = declared.filter(
    ({ name }) => Object.hasOwn(props.query.tags ?? {}, name) && !isSideTag(name),
  );
  const tag = asked.find(({ name }) => name === picked) ?? asked[0];
  if (!tag) return null;
  return (
    <div className="stack sweep">
      <div className="row">
        <h3 className="heading">Sweep</h3>
        <Chips
          label="Tag to sweep"
          value={tag.name}
          options={asked.map(({ name }) => name)}
          onChange={setPicked}
        />
      </div>
      <Strip tag={tag} {...props} />
    </div>
  );
}
