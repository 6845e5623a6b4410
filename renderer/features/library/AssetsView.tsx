import { assetKind, isSprite } from '@shared/assets/asset';
import { filesOf } from '@shared/importing/follow';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Panel } from 'react-resizable-panels';
import { SpriteThumb } from '../../editor/SpriteThumb';
import { useCommands } from '../../editor/commands';
import { useProject } from '../../editor/store';
import { Guard } from '../../ui/Guard';
import { Split, Splitter } from '../../ui/Split';
import { Tabs } from '../../ui/Tabs';
import { spokenName } from '../fields/labels';
import { AnimationTab } from './animation/AnimationTab';
import { AssetBrowser } from './browser/AssetBrowser';
import { TypeList } from './browser/TypeList';
import { CharacterTab } from './character/CharacterTab';
import { CoverageTab } from './coverage/CoverageTab';
import { FacingTab } from './facing/FacingTab';
import { LabTab } from './lab/LabTab';
import './library.css';
import { MediaWorkbench } from './media/kinds';
import { MarksTab } from './pivot/MarksTab';
import { PivotTab } from './pivot/PivotTab';
import { useCarry } from './selection/carry';
import { useLibrary, usePrimaryOfAnyKind, type WorkbenchTab } from './selection/state';
import { SheetPane } from './sheet/SheetPane';
import { SlicedSheets } from './sheet/SlicedSheets';
import { TABS } from './tabs';
import { TilesTab } from './tiles/TilesTab';
import { TagsTab } from './vocabulary/TagsTab';

const BENCHES: Record<WorkbenchTab, ComponentType> = {
  facing: FacingTab,
  tiles: TilesTab,
  pivot: PivotTab,
  animation: AnimationTab,
  character: CharacterTab,
  lab: LabTab,
  coverage: CoverageTab,
  tags: TagsTab,
  marks: MarksTab,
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

/** The tab of a selected sound, effect or clip. */
const MEDIA_TAB = 'media';

function Workbench(): ReactNode {
  const tab = useLibrary((state) => state.tab);
  const primary = usePrimaryOfAnyKind();
  const commands = useCommands();
  const media = primary && !isSprite(primary) ? primary : undefined;
  const Bench = BENCHES[tab];
  return (
    <Tabs
      label="Workbench"
      value={media ? MEDIA_TAB : tab}
      options={media ? [{ value: MEDIA_TAB, label: spokenName(assetKind(media)) }, ...TABS] : TABS}
      onChange={(chosen) => commands.run(`assets.tab.${chosen}`)}
    >
      <Guard key={media?.id ?? tab} name="The workbench">
        {media ? <MediaWorkbench asset={media} /> : <Bench />}
      </Guard>
    </Tabs>
  );
}

export function AssetsView(): ReactNode {
  const shown = useLibrary((state) => state.sheet);
  const assets = useProject((project) => project.assets);
  // An undo or a deletion can take the sheet away.
  const sheet = useMemo(
    () => (shown !== undefined && filesOf(assets.values()).has(shown) ? shown : undefined),
    [assets, shown],
  );
  const layout = sheet === undefined ? 'studio' : 'sheet';
  return (
    <Split id="assets" orientation="horizontal">
      <Panel
        id="types"
        className="pane"
        defaultSize={window.innerWidth < 1600 ? 164 : 208}
        minSize={120}
        groupResizeBehavior="preserve-pixel-size"
      >
        <SlicedSheets />
        <TypeList />
      </Panel>
      <Splitter label="Type list width" />
      <Panel id="studio" minSize={340}>
        <Split key={layout} id={layout} orientation="vertical">
          <Panel
            id="browser"
            className="pane"
            defaultSize={sheet === undefined ? '39%' : '54%'}
            minSize={130}
          >
            {sheet === undefined ? <AssetBrowser /> : <SheetPane key={sheet} file={sheet} />}
          </Panel>
          <Splitter label="Workbench height" />
          <Panel id="workbench" className="pane workbench" minSize={sheet === undefined ? 240 : 34}>
            <Workbench />
          </Panel>
        </Split>
        <CarriedSprite />
      </Panel>
    </Split>
  );
}
