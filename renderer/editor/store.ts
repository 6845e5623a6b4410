import { createContext, useContext, useSyncExternalStore } from 'react';
import { createStore, useStore } from 'zustand';
import type { Project } from '@shared/document/project';
import type { Unsubscribe } from '@shared/emitter';
import { stateChanged } from '../platform/appStore';
import { editorPart, type Editor } from './editor';

export const EditorContext = createContext<Editor | undefined>(undefined);

/** For components of the workspace and its dialogs. It does not render again on an edit. */
export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('No project is open.');
  return editor;
}

/** Renders again when the value changes, whatever state it reads. It must keep its identity. */
export function useWatched<T>(read: () => T): T {
  return useSyncExternalStore(stateChanged.subscribe, read);
}

/** Select `settings`, `library`, `floors`, `entities` or one record, and derive the rest with `useMemo`. */
export function useProject<T>(select: (project: Project) => T): T {
  const editor = useEditor();
  return useWatched(() => select(editor.world));
}

export interface EditorStore<S> {
  get(editor: Editor): S;
  set(editor: Editor, changes: Partial<S> | ((state: S) => Partial<S>)): void;
  watch(editor: Editor, listener: (state: S, previous: S) => void): Unsubscribe;
  /** The hook. */
  readonly use: <T = S>(select?: (state: S) => T) => T;
}

/** Defines a zustand store that each editor has one of. The `carried` keys pass to the next project. */
export function editorStore<S extends object>(
  initial: S,
  carried: readonly (keyof S)[] = [],
): EditorStore<S> {
  const storeOf = editorPart((editor) => {
    const store = createStore<S>(() => ({ ...initial, ...editor.setup.carried.get(initial) }));
    store.subscribe(() => stateChanged.emit());
    editor.onClose(() => {
      const kept = carried.map((key) => [key, store.getState()[key]]);
      editor.setup.carried.set(initial, Object.fromEntries(kept) as object);
    });
    return store;
  });
  return {
    get: (editor) => storeOf(editor).getState(),
    set: (editor, changes) => storeOf(editor).setState(changes),
    watch: (editor, listener) => storeOf(editor).subscribe(listener),
    use: function useEditorStore(select) {
      return useStore(storeOf(useEditor()), select!);
    },
  };
}
