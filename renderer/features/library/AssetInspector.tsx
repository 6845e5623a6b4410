import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { LOOP_TYPES } from '@shared/edit/sounds';
import { setType, typesFor } from '@shared/tagging/assets';
import { declareCueType } from '@shared/tagging/declare';
import { isSideTag, tagsThatMatter } from '@shared/tagging/gameNames';
import { plural } from '@shared/words';
import { CUE_TYPES } from '@shared/world/cueTypes';
import { ChevronDown, ChevronUp, MousePointerClick } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useEditor, useProject } from '../../editor/store';
import { AssetThumb } from '../../editor/Thumb';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/controls';
import { EmptyState } from '../../ui/Section';
import { TextField } from '../../ui/TextField';
import { renameAll } from './actions';
import './inspector/inspector.css';
import { FacingEditor, NeighbourEditor } from './inspector/PoseEditors';
import { MissingFile, SourceFile } from './inspector/SourceFile';
import { StrayTags, TagEditor } from './inspector/TagEditor';
import { MediaPicture } from './media/kinds';
import { followType, idsOf, usePrimaryOfAnyKind, useSelectedOfAnyKind } from './selection/state';

/** The value that all the items share. Undefined where they differ. */
function commonValue<T, V>(items: readonly T[], read: (item: T) => V): V | undefined {
  const values = new Set(items.map(read));
  return values.size === 1 ? [...values][0] : undefined;
}

function Identity({ assets }: { readonly assets: readonly ProjectAsset[] }): ReactNode {
  const editor = useEditor();
  useProject((project) => project.settings);
  const areSounds = assets.every(({ sound }) => sound);
  const answerCues = assets.every(({ sound, effect }) => sound ?? effect);
  const asked = [...(answerCues ? Object.keys(CUE_TYPES) : []), ...(areSounds ? LOOP_TYPES : [])];
  function changeType(type: string): void {
    editor.edit('Change Type', (tx) =>
      setType(tx, idsOf(assets), answerCues ? declareCueType(tx, type) : type),
    );
    followType(editor, type);
  }
  return (
    <div className="stack grow identity">
      <TextField
        label="Name"
        value={assets.length === 1 ? assets[0]!.name : ''}
        placeholder={`${plural(assets.length, 'asset')}: type to rename`}
        onCommit={(name) => renameAll(editor, assets, name)}
      />
      <Select
        label="Type"
        value={commonValue(assets, ({ type }) => type)}
        options={[...new Set([...asked, ...typesFor(editor.world, assets)])]}
        onChange={changeType}
      />
    </div>
  );
}

export function AssetInspector(): ReactNode {
  const assets = useSelectedOfAnyKind();
  const primary = usePrimaryOfAnyKind();
  const { world } = useEditor();
  const declared = useProject((project) => project.settings.tags);
  const [showsAll, showAll] = useState(false);
  if (!primary) {
    const hint = 'Select assets in the grid to give them a name, a type and tags.';
    return <EmptyState icon={MousePointerClick} title="Nothing selected" hint={hint} />;
  }
  const wanted = tagsThatMatter(world, assets);
  const hasOthers = declared.some(({ name }) => !wanted.has(name));
  const tags = declared.filter(({ name }) => showsAll || wanted.has(name));
  const hasDial = tags.some(({ name, kind }) => name === 'facing' && kind === 'periodic');
  const plainTags = tags.filter(({ name }) => !isSideTag(name) && !(hasDial && name === 'facing'));
  return (
    <section className="asset-inspector stack padded scroll grow" aria-label="Asset inspector">
      <MissingFile assets={assets} />
      <div className="row">
        <div className="portrait checker">
          {isSprite(primary) ? (
            <AssetThumb asset={primary} size={48} />
          ) : (
            <MediaPicture asset={primary} size={48} />
          )}
        </div>
        <Identity assets={assets} />
      </div>
      <div className="pose-editors">
        {hasDial && <FacingEditor assets={assets} />}
        {tags.some(({ name }) => isSideTag(name)) && <NeighbourEditor assets={assets} />}
      </div>
      {plainTags.map((tag) => (
        <TagEditor key={tag.name} tag={tag} assets={assets} showsAll={showsAll} />
      ))}
      <StrayTags assets={assets} />
      <div className="row">
        <CommandButton id="assets.newTag" text="New tag…" variant="ghost" className="flush" />
        {hasOthers && (
          <Button
            variant="ghost"
            icon={showsAll ? ChevronUp : ChevronDown}
            onClick={() => showAll(!showsAll)}
          >
            {showsAll ? 'Fewer tags' : 'All tags'}
          </Button>
        )}
      </div>
      {isSprite(primary) && <SourceFile asset={primary} />}
    </section>
  );
}
