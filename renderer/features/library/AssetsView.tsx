import type { ComponentType, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Panel } from 'react-resizable-panels';
import { SpriteThumb } from '../../editor/SpriteThumb';
import { useEditor } from '../../editor/store';
import { Guard } from '../../ui/Guard';
import { Split, Splitter } from '../../ui/Split';
import { Tabs } from '../../ui/Tabs';
import { AnimationTab } from './animation/AnimationTab';
import { AssetBrowser } from './browser/AssetBrowser';
import { TypeList } from './browser/TypeList';
import { CharacterTab } from './character/CharacterTab';
import { CoverageTab } from './coverage/CoverageTab';
import { FacingTab } from './facing/FacingTab';
import { LabTab } from './lab/LabTab';
import { PivotTab } from './pivot/PivotTab';
import { useCarry } from './selection/carry';
import { libraryStore, useLibrary, type WorkbenchTab } from './selection/state';
import { TABS } from './tabs';
import { TilesTab } from './tiles/TilesTab';
import { TagsTab } from './vocabulary/TagsTab';
import './library.css';

const BENCHES: Record<WorkbenchTab, ComponentType> = {
  facing: FacingTab,
  tiles: TilesTab,
  pivot: PivotTab,
  animation: AnimationTab,
  character: CharacterTab,
  lab: LabTab,
  coverage: CoverageTab,
  tags: TagsTab,
};

function CarriedSprite(): ReactNode {
  const carried = useCarry((state) => state.carried);
  if (!carried) return null;
  return createPortal(
    <div className="carried-sprite" style={{ left: carried.x, top: carried.y }}>
      <SpriteThumb asset={carried.asset} size={48} />
    </div>,
    document.body,
  );
}

function Workbench(): ReactNode {
  const editor = useEditor();
  const tab = useLibrary((state) => state.tab);
  const Bench = BENCHES[tab];
  return (
    <Tabs
      label="Workbench"
      value={tab}
      options={TABS}
      onChange={(tab) => libraryStore.set(editor, { tab })}
    >
      <Guard key={tab} name="The workbench">
        <Bench />
      </Guard>
    </Tabs>
  );
}

export function AssetsView(): ReactNode {
  return (
    <Split id="assets" orientation="horizontal">
      <Panel
        id="types"
        className="pane"
        defaultSize={164}
        minSize={120}
        groupResizeBehavior="preserve-pixel-size"
      >
        <TypeList />
      </Panel>
      <Splitter label="Type list width" />
      <Panel id="studio" minSize={340}>
        <Split id="studio" orientation="vertical">
          <Panel id="browser" className="pane" defaultSize="39%" minSize={130}>
            <AssetBrowser />
          </Panel>
          <Splitter label="Workbench height" />
          <Panel id="workbench" className="pane workbench" minSize={240}>
            <Workbench />
          </Panel>
        </Split>
        <CarriedSprite />
      </Panel>
    </Split>
  );
}
