import type { ReactNode } from 'react';
import { Panel } from 'react-resizable-panels';
import { AssetInspector } from '../library/AssetInspector';
import { AssetsView } from '../library/AssetsView';
import { MapStatus } from '../painter/MapStatus';
import { MapSidebar } from '../panels/MapSidebar';
import { Preview } from '../preview/Preview';
import { ProblemsSummary } from '../problems/ProblemsSummary';
import { SaveStatus } from '../project/SaveStatus';
import { Guard } from '../ui/Guard';
import { Split, Splitter } from '../ui/Split';
import { MapWorkspace } from './MapWorkspace';
import { TopBar } from './TopBar';
import { useView } from './view';

export function Workspace(): ReactNode {
  const isMap = useView((view) => view.mode === 'map');
  const previewMaximized = useView((view) => view.previewMaximized);
  return (
    <div className={previewMaximized ? 'workspace is-playing' : 'workspace'}>
      <TopBar />
      <main>
        <Split id="workspace" orientation="horizontal">
          <Panel id="work" minSize={480} className="work-area">
            {isMap ? (
              <MapWorkspace />
            ) : (
              <Guard name="The asset library">
                <AssetsView />
              </Guard>
            )}
          </Panel>
          <Splitter label="Side panel width" />
          <Panel
            id="side"
            defaultSize={344}
            minSize={280}
            groupResizeBehavior="preserve-pixel-size"
          >
            <Split id="side" orientation="vertical">
              <Panel
                id="preview"
                defaultSize={300}
                minSize={200}
                groupResizeBehavior="preserve-pixel-size"
              >
                <div className="pane preview-pane">
                  <Guard name="The preview">
                    <Preview />
                  </Guard>
                </div>
              </Panel>
              <Splitter label="Preview height" />
              <Panel id="inspector" minSize={140} className="pane side-area">
                <Guard key={String(isMap)} name="The side panel">
                  {isMap ? <MapSidebar /> : <AssetInspector />}
                </Guard>
              </Panel>
            </Split>
          </Panel>
        </Split>
      </main>
      <footer className="status-bar">
        <Guard name="The status bar">
          <div className="row grow">{isMap && <MapStatus />}</div>
          <ProblemsSummary />
          <SaveStatus />
        </Guard>
      </footer>
    </div>
  );
}
