import { declareSoundFields, hasSoundFields } from '@shared/edit/sounds';
import { Music } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';

/** Offered until maps, floors and rooms have their fields for music and ambience. */
export function AddSoundFields(): ReactNode {
  const editor = useEditor();
  const isWanted = useProject(
    ({ settings, library }) =>
      !hasSoundFields(settings) && library.media('sound').assets.length > 0,
  );
  if (!isWanted) return null;
  return (
    <div>
      <Button
        variant="ghost"
        className="flush"
        icon={Music}
        onClick={() => editor.edit('Add Music and Ambience', declareSoundFields)}
      >
        Add music and ambience
      </Button>
    </div>
  );
}
