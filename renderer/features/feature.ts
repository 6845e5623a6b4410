import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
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

/** Something that the command palette finds by name. */
export interface Findable {
  /** Unique among all features. With a command's id, it takes that command's place and shows its key. */
  readonly id: string;
  readonly name: string;
  /** What it is and where it lies, such as `monster · crypt · Floor 1`. It is searched too. */
  readonly detail: string;
  readonly icon?: LucideIcon;
  /** Takes the icon's place. Its side is in CSS pixels. */
  picture?(size: number): ReactNode;
  /** There may be thousands like it, so it follows the others that match. */
  readonly isPlentiful?: boolean;
  choose(): void;
}

/** What each part of the editor adds to the whole. */
export interface Feature {
  readonly commands?: readonly AnyCommand[];
  /** Commands that come and go. */
  changingCommands?(editor: Editor | undefined): readonly AnyCommand[];
  /** Asked once each time that the command palette opens. */
  findables?(editor: Editor): readonly Findable[];
  readonly tools?: readonly Tool[];
  readonly panels?: readonly Panel[];
  /** Runs once for each project that is opened, before it is shown. */
  attach?(editor: Editor): void;
}
