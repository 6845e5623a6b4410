import { useState, type ReactNode } from 'react';
import { Panel } from 'react-resizable-panels';
import { CommandButton } from '../editor/CommandButton';
import { useEditor, useProject } from '../editor/store';
import { useView, viewStore } from '../editor/view';
import type { Slot } from '../features/feature';
import { Guard } from '../ui/Guard';
import { Later } from '../ui/Later';
import { Split, Splitter } from '../ui/Split';
import { Tabs } from '../ui/Tabs';
import { panelsIn } from './features';
import { MenuBar } from './MenuBar';

/** Until it is dragged, the sidebar has this many pixels, or this share of a wide window. */
const SIDEBAR_WIDTH = 344;
const SIDEBAR_SHARE = 0.26;
/** The preview starts as high as a game screen of that width, with the bars above and below it. */
const PREVIEW_SHAPE = 9 / 17;
const PREVIEW_BARS = 52;

function TopBar(): ReactNode {
  const name = useProject((project) => project.settings.name);
  return (
    <>
      <MenuBar />
      <nav className="segmented" aria-label="Mode">
        <CommandButton id="view.map" text variant="ghost" />
        <CommandButton id="view.assets" text variant="ghost" />
      </nav>
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
      <Panels slot="topBar" />
      <span className="project-name truncate grow">{name}</span>
      <CommandButton id="help.commands" />
      <CommandButton id="view.lightTheme" />
      <CommandButton id="game.play" text />
      <CommandButton id="export.dialog" text="Export" variant="primary" />
    </>
  );
}

function Panels({ slot, only }: { readonly slot: Slot; readonly only?: string }): ReactNode {
  return panelsIn(slot)
    .filter(({ name }) => name === (only ?? name))
    .map(({ name, Content }) => (
      <Guard key={name} name={name}>
        <Content />
      </Guard>
    ));
}

function MapSidebar(): ReactNode {
  const editor = useEditor();
  const tab = useView((view) => view.sidebar);
  return (
    <Tabs
      label="Palette"
      value={tab}
      options={panelsIn('sidebar').map(({ name }) => name)}
      onChange={(sidebar) => viewStore.set(editor, { sidebar })}
    >
      <Panels slot="sidebar" only={tab} />
    </Tabs>
  );
}

function PreviewPane(): ReactNode {
  return (
    <div className="pane preview-pane">
      <Panels slot="preview" />
    </div>
  );
}

function MapWorkspace(): ReactNode {
  const previewLarge = useView((view) => view.previewLarge);
  const problemsOpen = useView((view) => view.problemsOpen);
  return (
    <Split id="map" orientation="horizontal">
      <Panel
        id="tools"
        defaultSize={216}
        minSize={190}
        maxSize={400}
        groupResizeBehavior="preserve-pixel-size"
      >
        <div className="pane tool-column">
          <Later>
            <Panels slot="toolColumn" />
          </Later>
        </div>
      </Panel>
      <Splitter label="Tool column width" />
      <Panel id="centre" minSize={240}>
        <Split id="problems" orientation="vertical">
          <Panel id="canvas" minSize={160}>
            <Split id="large-preview" orientation="vertical">
              {previewLarge && (
                <>
                  <Panel id="game" defaultSize="53%" minSize={140}>
                    <PreviewPane />
                  </Panel>
                  <Splitter label="Preview height" />
                </>
              )}
              <Panel id="map" minSize={120}>
                <div className="map-area">
                  <Panels slot="map" />
                </div>
              </Panel>
            </Split>
          </Panel>
          {problemsOpen && (
            <>
              <Splitter label="Problems height" />
              <Panel id="problems" defaultSize={190} minSize={80} className="pane">
                <Panels slot="underMap" />
              </Panel>
            </>
          )}
        </Split>
      </Panel>
    </Split>
  );
}

/** The map and the preview come first, and the controls around them `Later`. */
export function Workspace(): ReactNode {
  const isMap = useView((view) => view.mode === 'map');
  const previewMaximized = useView((view) => view.previewMaximized);
  const previewInSidebar = useView((view) => !view.previewLarge) || !isMap;
  const [sideWidth] = useState(() =>
    Math.max(SIDEBAR_WIDTH, Math.round(window.innerWidth * SIDEBAR_SHARE)),
  );
  return (
    <div className={previewMaximized ? 'workspace is-playing' : 'workspace'}>
      <header className="top-bar">
        <Later>
          <TopBar />
        </Later>
      </header>
      <main>
        <Split id="workspace" orientation="horizontal">
          <Panel id="work" minSize={480} className="work-area">
            {isMap ? <MapWorkspace /> : <Panels slot="assets" />}
          </Panel>
          <Splitter label="Side panel width" />
          <Panel
            id="side"
            defaultSize={sideWidth}
            minSize={280}
            groupResizeBehavior="preserve-pixel-size"
          >
            <Split id="side" orientation="vertical">
              {previewInSidebar && (
                <>
                  <Panel
                    id="preview"
                    defaultSize={Math.round(sideWidth * PREVIEW_SHAPE) + PREVIEW_BARS}
                    minSize={140}
                    collapsible
                    collapsedSize={30}
                    groupResizeBehavior="preserve-pixel-size"
                  >
                    <PreviewPane />
                  </Panel>
                  <Splitter label="Preview height" />
                </>
              )}
              <Panel id="inspector" minSize={140} className="pane side-area">
                <Later>{isMap ? <MapSidebar /> : <Panels slot="assetInspector" />}</Later>
              </Panel>
            </Split>
          </Panel>
        </Split>
      </main>
      <footer className="status-bar">
        <Later>
          <div className="row grow">{isMap && <Panels slot="mapStatus" />}</div>
          <Panels slot="status" />
        </Later>
      </footer>
    </div>
  );
}
