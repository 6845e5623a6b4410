import type { Asset } from '@shared/assets/asset';
import { groupBy } from '@shared/collections';
import { Project } from '@shared/document/project';
import { themesWithArt } from '@shared/generate/generate';
import { coverageOf, type Coverage } from '@shared/tagging/coverage';
import { isMatchedType, isTerrainType } from '@shared/tagging/gameNames';
import { artGaps, askersAmong, possibleAskers, type ArtGap } from '@shared/tagging/gaps';
import { isStarterDrawing } from '@shared/tagging/slots';
import { formatTags } from '@shared/tagging/values';
import { plural } from '@shared/words';
import { CircleCheck, ImagePlus } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { EmptyState } from '../../../ui/Section';
import { reveal, showType, useFocusType } from '../selection/state';
import { FacingGaps, TerrainGaps } from './Gaps';
import { Unfound } from './Unfound';
import './coverage.css';

const MOST_THUMBS = 10;
const MOST_TIES = 12;

interface TypeReport extends Coverage {
  readonly unfound: readonly ArtGap[];
  /** How many starter pictures stay in use beside the artist's. */
  readonly kept?: number;
  /** The themes that other terrain has art of, in which this shows another theme's. */
  readonly borrowing?: readonly string[];
}

function borrowingThemes(world: Project, type: string): string[] {
  const held = new Set(world.library.ofType(type).map(({ tags }) => tags.theme));
  if (!isTerrainType(world.settings, type) || held.has(undefined)) return [];
  return themesWithArt(world).filter((theme) => !held.has(theme));
}

/** What a type still needs, in a few words. Empty where it is complete. */
function summaryOf({
  art,
  gaps: lacking,
  neverWin,
  unfound,
  kept,
  borrowing = [],
}: TypeReport): string {
  const poses = unfound.flatMap(({ fault, tags }) => (fault === 'plain' ? `no ${tags.state}` : []));
  const gaps = lacking + unfound.length - poses.length;
  if (art !== 'own') return art === 'none' ? 'no art' : 'starter art';
  const unused = neverWin.length > 0 && `${neverWin.length} unused`;
  return [
    gaps > 0 && plural(gaps, 'gap'),
    ...poses,
    ...borrowing.map((theme) => `no ${theme}`),
    kept && `${kept} starter`,
    unused,
  ]
    .filter(Boolean)
    .join(', ');
}

function urgencyOf(coverage: TypeReport): number {
  if (coverage.art !== 'own') return coverage.art === 'none' ? 0 : 2;
  return summaryOf(coverage) ? 1 : 3;
}

function AssetGroup({ assets, label }: { assets: readonly Asset[]; label: string }): ReactNode {
  const editor = useEditor();
  const shown = assets.slice(0, MOST_THUMBS);
  return (
    <button
      type="button"
      className="list-row"
      title={`Select ${shown.map(({ name }) => name).join(', ')}`}
      onClick={() =>
        reveal(
          editor,
          assets.map(({ id }) => id),
        )
      }
    >
      {shown.map((asset) => (
        <SpriteThumb key={asset.id} asset={asset} size={32} />
      ))}
      <span className="truncate muted">{label}</span>
    </button>
  );
}

function Ties({ type, ties }: { type: string; ties: Coverage['ties'] }): ReactNode {
  const isTerrain = useProject(({ settings }) => isTerrainType(settings, type));
  return (
    <section aria-label="Ties">
      <h3 className="heading">Ties</h3>
      <p className="studio-hint">
        {isTerrain
          ? 'Tiles with equal tags are variants: each cell picks one.'
          : 'Of sprites with equal tags, the first by name always wins. Tag them apart.'}
      </p>
      {ties.slice(0, MOST_TIES).map((tied) => (
        <AssetGroup
          key={tied[0]!.id}
          assets={tied}
          label={`${tied.length} with ${formatTags(tied[0]!.tags) || 'no tags'}`}
        />
      ))}
      {ties.length > MOST_TIES && <p className="studio-hint">and {ties.length - MOST_TIES} more</p>}
    </section>
  );
}

function Findings({ type, coverage }: { type: string; coverage: TypeReport }): ReactNode {
  const { art, facings, terrain, ties, neverWin, unfound, kept, borrowing = [] } = coverage;
  if (art === 'none' && unfound.length === 0) {
    const hint = 'Wherever it is asked for, the game draws a placeholder.';
    return <EmptyState icon={ImagePlus} title={`No ${type} art yet`} hint={hint} />;
  }
  if (
    facings.length +
      terrain.length +
      ties.length +
      neverWin.length +
      unfound.length +
      borrowing.length ===
      0 &&
    !kept
  ) {
    const hint =
      art === 'starter'
        ? 'This is starter art. Select your own, and choose Use as…'
        : 'The game finds all that it asks of it, and nothing is left unused.';
    return <EmptyState icon={CircleCheck} title={`No gaps in ${type}`} hint={hint} />;
  }
  return (
    <div className="findings scroll padded">
      {art === 'starter' && (
        <p className="studio-hint">This is starter art. It stands aside for yours.</p>
      )}
      {Boolean(kept) && (
        <p className="studio-hint">The variants that you have not drawn still show starter art.</p>
      )}
      {borrowing.map((theme) => (
        <p key={theme} className="tone-warning">
          The theme {theme} has no {type} of its own, and shows another theme’s.
        </p>
      ))}
      {unfound.length > 0 && <Unfound gaps={unfound} />}
      {facings.length > 0 && <FacingGaps rows={facings} />}
      {terrain.map((set) => (
        <TerrainGaps key={set.theme ?? ''} type={type} {...set} />
      ))}
      {neverWin.length > 0 && (
        <section className="stack" aria-label="Can never win">
          <h3 className="heading">Can never win</h3>
          <AssetGroup
            assets={neverWin}
            label={neverWin.length === 1 ? neverWin[0]!.name : plural(neverWin.length, 'sprite')}
          />
        </section>
      )}
      {ties.length > 0 && <Ties type={type} ties={ties} />}
    </div>
  );
}

/** The artist's list of what to draw next. */
export function CoverageTab(): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const settings = useProject((project) => project.settings);
  const focusType = useFocusType();
  const entities = useProject((project) => project.entities);
  const report = useMemo(() => {
    const { world } = editor;
    const askers = askersAmong(world, [...entities.values(), ...possibleAskers(world)]);
    const gaps = groupBy(artGaps(world, askers), ({ type }) => type);
    return [...new Set([...settings.types, ...gaps.keys()])]
      .filter((type) => isMatchedType(settings, type) || library.first(type))
      .map((type) => ({
        type,
        coverage: {
          ...coverageOf({ library, settings }, type),
          unfound: gaps.get(type) ?? [],
          kept: library.ofType(type).filter((asset) => !asset.starter && isStarterDrawing(asset))
            .length,
          borrowing: borrowingThemes(world, type),
        },
      }))
      .sort((a, b) => urgencyOf(a.coverage) - urgencyOf(b.coverage));
  }, [editor, library, settings, entities]);
  const shown = report.find(({ type }) => type === focusType)?.coverage;
  return (
    <div className="bench coverage-bench">
      <div className="bench-picture">
        <Findings
          type={focusType}
          coverage={shown ?? { ...coverageOf({ library, settings }, focusType), unfound: [] }}
        />
      </div>
      <div className="bench-controls" role="group" aria-label="What to draw next">
        <h3 className="heading">What to draw next</h3>
        {report.map(({ type, coverage }) => (
          <button
            key={type}
            type="button"
            className="list-row"
            aria-current={type === focusType}
            onClick={() => showType(editor, type)}
          >
            <span className="grow truncate">{type}</span>
            <span className={coverage.art === 'starter' ? 'muted' : 'tone-warning'}>
              {summaryOf(coverage) || (
                <CircleCheck size={13} className="tone-success" aria-label="complete" />
              )}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
