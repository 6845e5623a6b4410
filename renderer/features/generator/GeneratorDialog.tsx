import { useMemo, useState, type ReactNode } from 'react';
import { inNamedMap } from '@shared/edit/maps';
import { InputError } from '@shared/errors';
import { buildDungeon } from '@shared/generate/generate';
import type { GeneratorOptions } from '@shared/generate/options';
import { keyColors, planDungeon, type Plan } from '@shared/generate/plan';
import { describeReplaced, findReplaced } from '@shared/generate/replace';
import { describeContents, shortfallsOf } from '@shared/generate/summary';
import type { Settings } from '@shared/world/settings';
import type { Editor } from '../../editor/editor';
import { zoomToFit } from '../../editor/map/camera';
import { MapChoice, newMapRefusal, showChosenMap } from '../../editor/map/MapChoice';
import { showFloor } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { viewStore } from '../../editor/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { EmptyState } from '../../ui/Section';
import { notify } from '../../ui/toasts';
import { OptionsForm } from './OptionsForm';
import { PlanPreview } from './PlanPreview';
import { useGeneratorOptions } from './state';
import './generator.css';

function tryPlan(settings: Settings, options: GeneratorOptions): { plan?: Plan; refusal?: string } {
  try {
    return { plan: planDungeon(settings, options) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: `${error.message}.` };
    throw error;
  }
}

function generate(editor: Editor, plan: Plan, clear: boolean, newMap?: string): void {
  editor.edit('Generate dungeon', (tx) => buildDungeon(inNamedMap(tx, newMap), plan, clear));
  showChosenMap(editor, newMap);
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
  const options = useGeneratorOptions();
  const [clear, setClear] = useState(false);
  const { plan, refusal } = useMemo(() => tryPlan(settings, options), [settings, options]);
  const [newMap, setNewMap] = useState<string>();
  const isHere = newMap === undefined;
  const replaced = isHere ? describeReplaced(findReplaced(world, options.floors, clear)) : [];
  const hasOthers = isHere && floors.some(({ z }) => z < 0 || z >= options.floors);

  const footer = (
    <>
      <p className={`grow ${replaced.length > 0 ? 'tone-warning' : 'muted'}`}>
        {replaced.length > 0
          ? `Replaces ${replaced.join(', ')}. Art is kept, and Undo brings it all back.`
          : 'Nothing is replaced.'}
      </p>
      <Button onClick={close}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!plan || newMapRefusal(world, newMap) !== undefined}
        onClick={() => {
          generate(editor, plan!, clear, newMap);
          close();
        }}
      >
        Generate
      </Button>
    </>
  );
  return (
    <Dialog title="Generate a dungeon" width={940} footer={footer}>
      <div className="generator">
        <div className="stack">
          <MapChoice value={newMap} suggested="dungeon" onChange={setNewMap} />
          <OptionsForm keyColors={keyColors(settings).length} />
          {hasOthers && (
            <Checkbox label="Remove the other floors too" checked={clear} onChange={setClear} />
          )}
          <div className="generator-summary stack" role="status">
            {plan && <strong>{describeContents(plan)}</strong>}
            {(plan ? shortfallsOf(plan) : []).map((shortfall) => (
              <p key={shortfall} className="tone-warning">
                {shortfall}
              </p>
            ))}
          </div>
        </div>
        {plan ? <PlanPreview plan={plan} /> : <EmptyState title="No dungeon" hint={refusal!} />}
      </div>
    </Dialog>
  );
}
