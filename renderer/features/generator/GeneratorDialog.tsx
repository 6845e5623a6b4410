import { freeMapName, inNamedMap } from '@shared/edit/maps';
import { buildDungeon } from '@shared/generate/generate';
import { judgeStamps } from '@shared/generate/judge';
import { lockColors, type Plan } from '@shared/generate/plan';
import { describeReplaced, findReplaced } from '@shared/generate/replace';
import { describeContents, lacksArt, shortfallsOf } from '@shared/generate/summary';
import { plural } from '@shared/words';
import { TERRAIN } from '@shared/world/floor';
import { PinOff } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import type { Editor } from '../../editor/editor';
import { zoomToFit } from '../../editor/map/camera';
import { MapChoice, newMapRefusal, showChosenMap } from '../../editor/map/MapChoice';
import { showFloor } from '../../editor/map/state';
import { editorStore, useEditor, useProject } from '../../editor/store';
import { viewStore } from '../../editor/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { Answers } from '../../ui/DialogButtons';
import { useCloseDialog } from '../../ui/dialogs';
import { EmptyState } from '../../ui/Section';
import { notify } from '../../ui/toasts';
import './generator.css';
import { OptionsForm, SeedField } from './OptionsForm';
import { PlanPreview } from './PlanPreview';
import { usePlan } from './usePlan';

/** The map that was last generated. Until it is edited, another go is taken to replace it. */
const generatedStore = editorStore<{ readonly map?: string; readonly revision?: number }>({});

/** A map that was built by hand is replaced only on request. */
function suggestedMap(editor: Editor): string | undefined {
  const { world } = editor;
  const isPainted = world.floors.some(({ z }) => world.grid(z, TERRAIN).size > 0);
  const { map, revision } = generatedStore.get(editor);
  const isGenerated = map === world.map.id && revision === editor.history.revision;
  return isPainted && !isGenerated ? freeMapName(world, 'dungeon') : undefined;
}

function generate(editor: Editor, plan: Plan, clear: boolean, newMap?: string): void {
  editor.edit('Generate Dungeon', (tx) => buildDungeon(inNamedMap(tx, newMap), plan, clear));
  showChosenMap(editor, newMap);
  generatedStore.set(editor, { map: editor.world.map.id, revision: editor.history.revision });
  viewStore.set(editor, { mode: 'map', previewMaximized: false });
  showFloor(editor, 0);
  zoomToFit(editor, plan.entities[0]);
  notify(`Generated ${describeContents(plan)}.`, 'success');
}

export function GeneratorDialog(): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const { world } = useEditor();
  const settings = useProject((project) => project.settings);
  const floors = useProject((project) => project.floors);
  const saved = useProject((project) => project.stamps);
  const stamps = useMemo(() => judgeStamps({ settings, stamps: saved }), [settings, saved]);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [clear, setClear] = useState(false);
  const { options, plan, refusal, pins, setPins } = usePlan(world, stamps, leftOut);
  const [newMap, setNewMap] = useState(() => suggestedMap(editor));
  const isHere = newMap === undefined;
  const replaced = isHere ? describeReplaced(findReplaced(world, options.floors, clear)) : [];
  const hasOthers = isHere && floors.some(({ z }) => z < 0 || z >= options.floors);

  const footer = (
    <>
      <p className={`grow ${replaced.length > 0 ? 'tone-warning' : 'muted'}`}>
        {replaced.length > 0
          ? `Replaces ${replaced.join('; ')}. Art is kept, and Undo brings it all back.`
          : 'Nothing is replaced.'}
      </p>
      <Answers
        disabled={!plan || newMapRefusal(world, newMap) !== undefined}
        onClick={() => {
          generate(editor, plan!, clear, newMap);
          close();
        }}
      >
        Generate
      </Answers>
    </>
  );
  return (
    <Dialog
      title="Generate a dungeon"
      width={Math.max(1120, window.innerWidth * 0.75)}
      footer={footer}
    >
      <div className="generator">
        <div className="stack">
          <MapChoice value={newMap} suggested="dungeon" onChange={setNewMap} />
          {hasOthers && (
            <Checkbox label="Remove the other floors too" checked={clear} onChange={setClear} />
          )}
          <SeedField />
          <OptionsForm
            keyColors={lockColors(settings).length}
            stamps={stamps}
            leftOut={leftOut}
            onLeaveOut={setLeftOut}
          />
        </div>
        <div className="stack">
          {plan ? (
            <PlanPreview plan={plan} pins={pins} onPins={setPins} />
          ) : (
            <div className="grow">
              <EmptyState title="No dungeon" hint={refusal!} />
            </div>
          )}
          <div className="generator-summary" role="status">
            <div className="row">
              <p className="grow">
                {plan && <strong>{describeContents(plan)}. </strong>}
                {plan?.isProved && <span className="tone-success">Proved&nbsp;safe.</span>}
              </p>
              {pins.length > 0 ? (
                <Button icon={PinOff} onClick={() => setPins([], !plan)}>
                  Unpin {plural(pins.length, 'room')}
                </Button>
              ) : (
                plan && (
                  <span className="generator-hint muted">
                    Click a room to pin it, then roll again
                  </span>
                )
              )}
            </div>
            {plan && lacksArt(world, plan) && (
              <div className="row">
                <p className="grow tone-warning">The project has no art for some of this.</p>
                <CommandButton id="terrain.addStarterLooks" text="Add starter art" />
              </div>
            )}
            {(plan ? shortfallsOf(plan) : []).map((shortfall) => (
              <p key={shortfall} className="tone-warning">
                {shortfall}
              </p>
            ))}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
