import type { ProjectAsset } from '@shared/assets/asset';
import { isTerrainType } from '@shared/tagging/gameNames';
import { paintedLayout } from '@shared/tagging/layoutGuess';
import { siblingsOf } from '@shared/tagging/sibling';
import { guessTemplates, TILE_TEMPLATES } from '@shared/tagging/templates';
import { freeTheme, isBuilt, putSet, setMembers, type SetName } from '@shared/tagging/terrainSet';
import { choicesOf } from '@shared/tagging/values';
import { plural } from '@shared/words';
import { Terrain, terrainTable } from '@shared/world/terrain';
import { useMemo, useState, type ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/controls';
import { useLibrary, useSelectedAssets } from '../selection/state';
import {
  madeStore,
  makePlacedSet,
  makeSet,
  makeVariants,
  placementsOf,
  renameLastSet,
  setSources,
  setTypes,
  type LastSet,
} from './making';
import { TemplateCard } from './TemplateCard';
import { TestRoom } from './TestRoom';
import './tiles.css';
import { WeightField } from './WeightField';

interface SetMakerProps {
  readonly selected: readonly ProjectAsset[];
  /** The set that was just made of them. */
  readonly made?: LastSet;
}

function SetMaker({ selected, made }: SetMakerProps): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const library = useProject((project) => project.library);
  const [chosen, setChosen] = useState<Partial<SetName>>({});
  const near = useMemo(() => placementsOf(editor, selected), [editor, selected]);
  const fitting = useMemo(() => {
    const others = [guessTemplates(selected), paintedLayout(selected) ?? []]
      .flat()
      .filter((each) => !near.some(({ template }) => template.id === each.id));
    return [...near, ...others.map((template) => ({ template, assets: selected }))];
  }, [near, selected]);
  const siblings = useMemo(
    () => siblingsOf({ library, settings }, selected),
    [library, settings, selected],
  );
  const table = terrainTable(settings);
  const types = setTypes(settings);
  // Tiles that follow no layout are most often a floor.
  const likely =
    siblings[0]?.like.type ??
    table.at(fitting.length === 1 ? Terrain.Floor : Terrain.Wall).type ??
    '';
  const type =
    chosen.type ??
    made?.type ??
    selected.find((asset) => isTerrainType(settings, asset.type))?.type ??
    likely;
  const theme =
    chosen.theme ??
    (made?.type === type ? made.theme : undefined) ??
    freeTheme(editor.world, type, selected);
  const themes = new Set([
    ...choicesOf(library.tag('theme')),
    theme,
    freeTheme(editor.world, type),
  ]);

  const rivals = setMembers(editor.world, { type, theme }).filter(
    (other) => !selected.includes(other) && !isBuilt(other),
  );
  const areVariants = selected.length > 0 && near.length === 0;

  function choose(changes: Partial<SetName>): void {
    setChosen({ ...chosen, ...changes });
    if (made) renameLastSet(editor, made, { type, theme, ...changes });
  }

  return (
    <>
      {fitting.length > 0 && (
        <div className="row set-name">
          <span className="muted">Use as</span>
          <Select
            label="Terrain of the set"
            value={type}
            options={types}
            onChange={(type) => choose({ type })}
          />
          <span className="muted">in</span>
          <Select
            label="Theme of the set"
            value={theme}
            options={[...themes]}
            onChange={(theme) => choose({ theme })}
          />
        </div>
      )}
      {areVariants && rivals.length > 0 && (
        <Button onClick={() => makeVariants(editor, selected, { type, theme })}>
          Use in place of the {plural(rivals.length, 'other tile')} of this set
        </Button>
      )}
      {fitting.length === 0 && (
        <CommandButton id="assets.learn" text="Learn from a room on the map…" />
      )}
      <p className="studio-hint">
        {fitting.length + siblings.length > 1
          ? made
            ? 'If the room looks wrong, click one that looks right.'
            : 'Click the layout that the sheet follows.'
          : 'Drag a tile onto the place in the room that it suits. Or select a whole set, and click its layout.'}
      </p>
      <div className="template-cards">
        {siblings.map(({ like, sample, plan }) => (
          <button
            key={sample.id}
            type="button"
            className="studio-card template-card"
            title="Copy that set's tagging onto the selected tiles"
            onClick={() =>
              makeSet(editor, { type, theme }, undefined, (tx, name) =>
                putSet(tx, plan, name, selected),
              )
            }
          >
            <SpriteThumb asset={sample} size={48} />
            <span>
              Like {like.theme ?? 'the first'} {like.type}
            </span>
          </button>
        ))}
        {fitting.map((placement) => (
          <TemplateCard
            key={placement.template.id}
            template={placement.template}
            sample={near.includes(placement) ? placement : undefined}
            applied={placement.template.id === made?.layout}
            onClick={() => makePlacedSet(editor, placement, { type, theme })}
          />
        ))}
        {TILE_TEMPLATES.filter(
          (each) => !fitting.some(({ template }) => template.id === each.id),
        ).map((template) => (
          <TemplateCard key={template.id} template={template} />
        ))}
      </div>
    </>
  );
}

export function TilesTab(): ReactNode {
  const all = useSelectedAssets();
  const selected = useMemo(() => setSources(all), [all]);
  const made = madeStore.use((state) => state.made);
  const isCurrent = useLibrary((state) => state.selection === made?.selection);
  return (
    <div className="bench tiles-bench">
      <TestRoom made={made} />
      <div className="bench-controls">
        <WeightField selected={all} />
        <SetMaker
          key={selected.map(({ id }) => id).join()}
          selected={selected}
          made={isCurrent ? made : undefined}
        />
      </div>
    </div>
  );
}
