import { create } from 'zustand';
import { FileSprites } from '@shared/assets/fileSprites';
import { History, type Gesture } from '@shared/document/history';
import type { Project } from '@shared/document/project';
import type { Transaction } from '@shared/document/transaction';
import type { Scene } from '@shared/world/source';
import { readImage } from '../importing/readImage';

/** The open project. It is also a `Scene`, ready to draw. */
export interface OpenDocument extends Scene {
  /** Differs for each project that is opened; the workspace is rebuilt when it does. */
  readonly key: number;
  /** For display, and as a key for view settings. */
  readonly dir: string;
  readonly world: Project;
  readonly sprites: FileSprites;
  readonly history: History;
}

interface DocumentState {
  readonly document?: OpenDocument;
  /** Counts changes to the project and its history, which both live outside React state. */
  readonly changes: number;
}

export const useDocumentStore = create<DocumentState>(() => ({ changes: 0 }));

let opened = 0;

function noteChange(): void {
  useDocumentStore.setState(({ changes }) => ({ changes: changes + 1 }));
}

export function openDocument(project: Project, dir: string): OpenDocument {
  const history = new History(project);
  const document = {
    key: ++opened,
    dir,
    world: project,
    sprites: new FileSprites(readImage),
    history,
  };
  project.changed.subscribe(noteChange);
  history.changed.subscribe(noteChange);
  useDocumentStore.setState({ document });
  return document;
}

export function closeDocument(): void {
  useDocumentStore.setState({ document: undefined });
}

export function currentDocument(): OpenDocument {
  const { document } = useDocumentStore.getState();
  if (!document) throw new Error('No project is open.');
  return document;
}

export function currentProject(): Project {
  return currentDocument().world;
}

/** Runs `attach` for each project that is opened, and the function that it returns when that one closes. */
export function withEachDocument(attach: (document: OpenDocument) => (() => void) | void): void {
  let detach: (() => void) | void;
  useDocumentStore.subscribe(({ document }, previous) => {
    if (document === previous.document) return;
    if (detach) detach();
    detach = document && attach(document);
  });
}

/** The entry point for every edit: one undo step, all or nothing. */
export function edit<T>(label: string, change: (tx: Transaction) => T, mergeKey?: string): T {
  return currentDocument().history.run(label, change, mergeKey);
}

/** An edit that lasts for a drag. Flush its transaction to show each stage. */
export function beginGesture(label: string): Gesture {
  return currentDocument().history.begin(label);
}
