import { own } from '@shared/collections';
import type { ProjectAsset } from '@shared/assets/asset';
import { Project } from '@shared/document/project';
import { sourcesIn } from '@shared/importers/list';
import type { Applied, Question } from '@shared/importing/importer';
import type { StagedPlan } from '@shared/ipc/import';
import { LIMITS } from '@shared/limits';
import type { Progress } from '@shared/progress';
import { fold } from '@shared/words';
import { floorLabel } from '@shared/world/floor';
import { terrainRows } from '@shared/world/terrain';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { zoomToFit } from '../../editor/map/camera';
import { MapNameField, newMapRefusal } from '../../editor/map/MapChoice';
import { useEditor } from '../../editor/store';
import { IMPORTER_PAGES } from '../../platform/manualPages';
import { Checkbox, Field, Select, type Option } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { Answers } from '../../ui/DialogButtons';
import { useCloseDialog } from '../../ui/dialogs';
import { NumberField } from '../../ui/NumberField';
import { reportError } from '../../ui/toasts';
import { applyPlans } from './applyPlan';
import './importing.css';
import {
  firstAnswers,
  floorFor,
  jobsOf,
  reviewsOf,
  withPicked,
  type Into,
  type MapAnswers,
} from './mapChoices';
import { KindMappings, TerrainMappings } from './Mappings';
import { TrialPicture } from './TrialPicture';
import { linkWarning, startWarning } from './trialWarnings';
import { useTrial } from './useTrial';

/** By the key of its source, each tile that a trial has placed. */
function tilesOf(
  trial: { applied: Applied; world: Project } | undefined,
): Map<string, ProjectAsset> {
  const tiles = new Map<string, ProjectAsset>();
  for (const id of trial?.world.palette.entries ?? []) {
    const [key, asset] = [trial!.applied.sourceOfTile?.(id), trial!.world.library.get(id)];
    if (key && asset) tiles.set(key, asset);
  }
  return tiles;
}

function Losses({ losses }: { readonly losses: readonly string[] }): ReactNode {
  if (losses.length === 0) return <p className="tone-success">All of this map carries over.</p>;
  return (
    <section className="stack import-losses">
      <h3 className="row">
        <TriangleAlert size={14} className="tone-warning" />
        Will be left out
      </h3>
      <ul className="scroll" aria-label="Will be left out" tabIndex={0}>
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </section>
  );
}

interface MapDialogProps {
  /** Of one importer. */
  readonly plans: readonly StagedPlan[];
  /** The floor on show. */
  readonly floor: number;
}

/** The review of any importer's maps, drawn from what the importer declares. */
export function MapDialog({ plans, floor }: MapDialogProps): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const [world] = useState(() => editor.world.clone());
  const [all] = useState(() => reviewsOf(world, plans));
  const [sources] = useState(() => sourcesIn(plans));
  const [answers, setAnswers] = useState(() => firstAnswers(world, all, sources, floor));
  const [shown, setShown] = useState(0);
  const [shownFloor, setShownFloor] = useState(0);
  const [partsDone, setPartsDone] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const { plan, review } = all[shown]!;
  const { into } = answers;
  const jobs = useMemo(() => jobsOf(world, all, sources, answers), [world, all, sources, answers]);
  const trial = useTrial(world, jobs[shown]!, review.cells);
  const result = trial && 'applied' in trial ? trial : undefined;
  const disabled = partsDone !== undefined;
  const answer = (changes: Partial<MapAnswers>): void => setAnswers({ ...answers, ...changes });
  const questions = [
    ...new Map(
      all.flatMap((each) => each.review.questions).map((each) => [each.key, each]),
    ).values(),
  ];
  const asksFloor = questions.some(({ key }) => key === 'floor');
  const taken = all.flatMap(({ review: { namedFloors = [] } }, index) =>
    asksFloor ? [...namedFloors, answers.floor! + index] : namedFloors,
  );
  const replaced = into === 'shown' ? world.floors.filter(({ z }) => taken.includes(z)) : [];
  const earlier = all.flatMap((each) => each.earlier);
  const classes = all.flatMap((each) => each.review.classes ?? []);
  const refusal = into === 'new' ? newMapRefusal(world, answers.map) : undefined;
  const hasPicture = sources.length > 0;

  const tiles = useMemo(() => tilesOf(result), [result]);
  const blocks = [...answers.terrain.values()].some(
    (name) =>
      result &&
      terrainRows(result.world.settings).some(
        (row) => fold(row.name) === fold(name) && row.blocksWalking,
      ),
  );

  const { addStart } = jobs[shown]!.choices;
  const warnings = useMemo(() => {
    if (!result) return [];
    const start = result.hasCells && startWarning(result.world, addStart);
    // Several files are each tried alone, and may well hold the ends of one another's links.
    const links = all.length === 1 && linkWarning(result.world, result.applied.floors);
    return [start, links].filter((warning) => typeof warning === 'string');
  }, [result, addStart, all]);

  async function run(): Promise<void> {
    running.current = new AbortController();
    setPartsDone(0);
    const onProgress = ({ done }: Progress): void => setPartsDone(done);
    await applyPlans(editor, jobs, { signal: running.current.signal, onProgress });
    zoomToFit(editor);
  }

  function controlFor({ key, label }: Question): ReactNode {
    const choose = (value: unknown): void => answer({ [key]: value });
    if (key !== 'floor')
      return (
        <Checkbox
          key={key}
          {...{ label, disabled }}
          checked={answers[key] ?? false}
          onChange={choose}
        />
      );
    const range = { min: -LIMITS.floor, max: LIMITS.floor };
    return (
      (into === 'shown' || into === 'new') && (
        <Field key={key} label={label}>
          <NumberField
            {...{ label, disabled }}
            {...range}
            integer
            value={answers.floor}
            onCommit={choose}
          />
        </Field>
      )
    );
  }

  const home = all.find((each) => each.home)?.home;
  const places: (Option<Into> | false)[] = [
    earlier.length > 0 && {
      value: 'update',
      label: `The ${earlier.length > 1 ? 'floors' : 'floor'} imported before`,
    },
    home === undefined
      ? all.length > 1 && { value: 'each', label: 'A new map for each' }
      : { value: 'each', label: `“${home}”, with its other floors` },
    { value: 'shown', label: `This map, “${world.map.name}”` },
    { value: 'new', label: 'A new map' },
  ];
  const mapping = { settings: world.settings, disabled };
  const form = (
    <div className="stack import-form">
      <Field label="Into">
        <Select
          label="Into"
          disabled={disabled}
          value={into}
          options={places.filter((place) => place !== false)}
          onChange={(place) => answer({ into: place, floor: floorFor(place, all[0]!, floor) })}
        />
      </Field>
      {into === 'new' && (
        <MapNameField
          value={answers.map}
          {...{ refusal, disabled }}
          onChange={(map) => answer({ map })}
        />
      )}
      {review.warning && (
        <p className="tone-warning" role="status">
          {review.warning}
        </p>
      )}
      {questions.map(controlFor)}
      {hasPicture && result?.lacksStart && (
        <Checkbox
          label="Add a hero start"
          disabled={disabled}
          checked={answers.addStart ?? false}
          onChange={(checked) => answer({ addStart: checked })}
        />
      )}
      {replaced.length > 0 && (
        <p className="tone-warning" role="status">
          The map replaces {replaced.map(floorLabel).join(', ')}, with{' '}
          {replaced.length > 1 ? 'their' : 'its'} entities.
        </p>
      )}
      {into === 'update' && (
        <p className="tone-warning" role="status">
          The layers and objects that came from the file are replaced, with your edits to them.
          Layers and entities that you added stay, and so does terrain that you painted where the
          file has not changed.
        </p>
      )}
      {hasPicture && (
        <TerrainMappings
          {...mapping}
          sources={sources}
          tiles={tiles}
          chosen={answers.terrain}
          onChange={(terrain) => answer({ terrain })}
        />
      )}
      <p className="muted">{review.note}</p>
      {classes.length > 0 && (
        <KindMappings
          {...mapping}
          classes={classes}
          chosen={answers.kinds}
          onChange={(kinds) => answer({ kinds })}
        />
      )}
    </div>
  );

  const floors = result?.applied.floors ?? [];
  const z = floors[shownFloor] ?? floors[0];
  const sourceOfTile = result?.applied.sourceOfTile;
  const outcome = (
    <div className="stack import-outcome">
      {hasPicture && result?.hasCells && z !== undefined && (
        <>
          <TrialPicture
            key={`${shown} ${shownFloor}`}
            world={result.world}
            z={z}
            onPick={
              sourceOfTile &&
              ((cells, how) =>
                answer({
                  terrain: withPicked(answers.terrain, result.world, z, cells, how, sourceOfTile),
                }))
            }
          />
          <p className="muted">
            Walls are striped red. Scroll to zoom.
            {sourceOfTile &&
              ' Click a tile to turn all like it into walls, or back. Shift+drag marks many as walls, and Ctrl+drag as floor.'}
          </p>
        </>
      )}
      {hasPicture && result && !blocks && (
        <p className="tone-warning">No walls are chosen, so the hero can walk on every tile.</p>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="tone-warning" role="status">
          {warning}
        </p>
      ))}
      {hasPicture && result?.hasCells === false && (
        <p className="muted">This map is too large to show here.</p>
      )}
      {trial && 'error' in trial && !refusal && (
        <p className="tone-error import-path" role="alert">
          {trial.error}
        </p>
      )}
      {plan.notes?.map((note) => (
        <p key={note} className="tone-warning import-path">
          {note}.
        </p>
      ))}
      {result && <Losses losses={result.applied.leftOut} />}
    </div>
  );

  const footer = (
    <>
      {disabled && (
        <progress
          className="grow"
          aria-label="Importing"
          value={partsDone}
          max={plans.reduce((sum, { partCount }) => sum + partCount, 0)}
        />
      )}
      <Answers
        disabled={disabled || refusal !== undefined || (trial && 'error' in trial)}
        onClick={() => void run().catch(reportError).finally(close)}
      >
        {into === 'update'
          ? 'Update'
          : (['Import', 'Replace floor'][replaced.length] ?? 'Replace floors')}
      </Answers>
    </>
  );
  return (
    <Dialog
      title={all.length > 1 ? `Import ${all.length} maps` : review.title}
      page={own(IMPORTER_PAGES, plans[0]!.importer)}
      width={hasPicture ? 940 : 500}
      footer={footer}
    >
      <div className="row import-heading">
        {all.length > 1 && (
          <Select
            label="Map on show"
            value={String(shown)}
            options={plans.map(({ file }, index) => ({
              value: String(index),
              label: file.replace(/^.*[\\/]/s, ''),
            }))}
            onChange={(index) => setShown(Number(index))}
          />
        )}
        {hasPicture && floors.length > 1 && (
          <Select
            label="Floor on show"
            value={String(floors.indexOf(z!))}
            options={floors.map((each, index) => ({
              value: String(index),
              label: `Floor ${each}`,
            }))}
            onChange={(index) => setShownFloor(Number(index))}
          />
        )}
        <p className="muted grow">{review.summary}</p>
      </div>
      <div className={hasPicture ? 'import-map' : 'stack'}>
        {form}
        {outcome}
      </div>
    </Dialog>
  );
}
