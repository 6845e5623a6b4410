import type { ComponentType } from 'react';
import type { AnyCommand } from '../editor/commands';
import type { Editor } from '../editor/editor';
import type { Tool } from '../editor/map/tool';

/** The places in the workspace that a panel can take. */
export type Slot =
  | 'topBar'
  | 'toolColumn'
  | 'map'
  | 'underMap'
  | 'sidebar'
  | 'assets'
  | 'assetInspector'
  | 'preview'
  | 'mapStatus'
  | 'status';

export interface Panel {
  readonly slot: Slot;
  /** A tab's label, and the subject of the message if the panel fails. */
  readonly name: string;
  readonly Content: ComponentType;
}

/** What each part of the editor adds to the whole. */
export interface Feature {
  readonly commands?: readonly AnyCommand[];
  /** Commands that come and go. */
  changingCommands?(editor: Editor | undefined): readonly AnyCommand[];
  readonly tools?: readonly Tool[];
  readonly panels?: readonly Panel[];
  /** Runs once for each project that is opened, before it is shown. */
  attach?(editor: Editor): void;
}
