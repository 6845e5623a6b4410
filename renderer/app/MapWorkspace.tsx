import type { ReactNode } from 'react';
import { Panel } from 'react-resizable-panels';
import { MapView } from '../painter/MapView';
import { Toolbar } from '../painter/Toolbar';
import { FloorsPanel } from '../panels/FloorsPanel';
import { LayersPanel } from '../panels/LayersPanel';
import { MapInsets } from '../panels/MapInsets';
import { ProblemsPanel } from '../problems/ProblemsPanel';
import { Guard } from '../ui/Guard';
import { Split, Splitter } from '../ui/Split';
import { useView } from './view';

export function MapWorkspace(): ReactNode {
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
          <Guard name="The toolbar">
            <Toolbar />
          </Guard>
          <Guard name="The floor list">
            <FloorsPanel />
          </Guard>
          <Guard name="The layer list">
            <LayersPanel />
          </Guard>
        </div>
      </Panel>
      <Splitter label="Tool column width" />
      <Panel id="centre" minSize={240}>
        <Split id="problems" orientation="vertical">
          <Panel id="canvas" minSize={160}>
            <div className="map-area">
              <Guard name="The map">
                <MapView />
              </Guard>
              <Guard name="The minimap">
                <MapInsets />
              </Guard>
            </div>
          </Panel>
          {problemsOpen && (
            <>
              <Splitter label="Problems height" />
              <Panel id="problems" defaultSize={150} minSize={80} className="pane">
                <Guard name="The problem list">
                  <ProblemsPanel />
                </Guard>
              </Panel>
            </>
          )}
        </Split>
      </Panel>
    </Split>
  );
}
