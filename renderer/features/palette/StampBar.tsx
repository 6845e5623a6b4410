import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import './palette.css';
import { copyInHand, editedStamp, stopEditingStamp } from './stampEditing';

/** Over the map while a placed stamp is selected or being edited. */
export function StampBar(): ReactNode {
  const editor = useEditor();
  const copy = useWatched(() => copyInHand(editor));
  const { stampId, copyId } = editedStamp.use();
  const stamp = useProject(({ stamps }) => stamps.get(copy?.copyOf.stamp ?? stampId ?? ''));
  if (!stamp || (copyId && !copy)) return null;
  const message = !copy
    ? `Click the map to place a copy of “${stamp.name}” to edit.`
    : copy.id === copyId
      ? `Change this copy of “${stamp.name}” with any tool.`
      : `A copy of “${stamp.name}”`;
  return (
    <div className="stamp-bar row wrap" role="group" aria-label="Placed stamp">
      <span className="truncate">{message}</span>
      <div className="row">
        {copy && <CommandButton id="stamp.update" text="Update stamp from this copy" />}
        {copy && <CommandButton id="stamp.unlink" />}
        {stampId && (
          <IconButton icon={X} label="Stop editing" onClick={() => stopEditingStamp(editor)} />
        )}
      </div>
    </div>
  );
}
