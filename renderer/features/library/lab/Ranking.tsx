import { useMemo, type ReactNode } from 'react';
import type { Query } from '@shared/assets/query';
import { plural } from '@shared/words';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { reveal } from '../selection/state';

const MOST_RANKED = 24;

interface RankingProps {
  readonly query: Query;
  readonly colorOf: (tag: string) => string;
}

function tidy(score: number): number {
  return Math.round(score * 100) / 100;
}

/** The winner and the runners-up. Each bar is a score, cut into the share of each tag. */
export function Ranking({ query, colorOf }: RankingProps): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const ranked = useMemo(() => library.rank(query), [library, query]);
  const shown = ranked.slice(0, MOST_RANKED);
  const worst = shown.at(-1)?.score || 1;
  return (
    <ol className="ranking scroll grow" aria-label="Ranking">
      {shown.map(({ asset, score }, place) => {
        const shares = library.explain(query, asset).filter((share) => share.score > 0);
        const sum = shares.map((share) => `${share.tag} ${tidy(share.score)}`).join(' + ');
        return (
          <li key={asset.id}>
            <button
              type="button"
              className="list-row"
              title={sum}
              onClick={() => reveal(editor, [asset.id])}
            >
              <SpriteThumb asset={asset} size={32} />
              <span className="grow">
                <span className="row">
                  <span className="truncate">{asset.name}</span>
                  {score === shown[0]!.score && (
                    <span className="verdict">{place === 0 ? 'wins' : 'ties'}</span>
                  )}
                  <span className="grow truncate studio-hint numeric rank-sum">{sum}</span>
                </span>
                <span className="shares">
                  {shares.map(({ tag, score }) => (
                    <i
                      key={tag}
                      style={{ width: `${(score / worst) * 100}%`, background: colorOf(tag) }}
                    />
                  ))}
                </span>
              </span>
              <strong className="numeric">{tidy(score)}</strong>
            </button>
          </li>
        );
      })}
      {ranked.length > shown.length && (
        <li className="studio-hint padded">and {plural(ranked.length - shown.length, 'other')}</li>
      )}
    </ol>
  );
}
