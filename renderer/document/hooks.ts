import { createContext, useContext } from 'react';
import type { Project } from '@shared/document/project';
import { useDocumentStore, type OpenDocument } from './store';

export const DocumentContext = createContext<OpenDocument | undefined>(undefined);

/** For components of the workspace and its dialogs. It does not render again on an edit. */
export function useDocument(): OpenDocument {
  const document = useContext(DocumentContext);
  if (!document) throw new Error('No project is open.');
  return document;
}

/**
 * Renders again when the selected value changes. Select what keeps its identity, such as `settings`,
 * `library`, `floors`, `entities` or one record, and derive the rest with `useMemo`.
 */
export function useProject<T>(select: (project: Project) => T): T {
  const { world } = useDocument();
  return useDocumentStore(() => select(world));
}
