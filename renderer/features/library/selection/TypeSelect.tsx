import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../../editor/store';
import { Select } from '../../../ui/controls';
import { showType, useFocusType } from './state';

/** Picks the type that the workbench shows. */
export function TypeSelect(): ReactNode {
  const editor = useEditor();
  const types = useProject((project) => project.settings.types);
  return (
    <Select
      label="Type shown"
      value={useFocusType()}
      options={types}
      onChange={(type) => showType(editor, type)}
    />
  );
}
