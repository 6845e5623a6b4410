import { Plus, Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addKind } from '@shared/edit/kinds';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { askForText } from '../../ui/prompts';
import { EmptyState } from '../../ui/Section';
import { KindEditor } from './KindEditor';
import './kinds.css';

export function KindsDialog(): ReactNode {
  const editor = useEditor();
  const kinds = useProject((project) => project.settings.kinds);
  const [index, setIndex] = useState(0);
  const kind = kinds[index] ?? kinds.at(-1);
  function create(name: string): void {
    editor.edit('Add Kind', (tx) => addKind(tx, name));
    setIndex(editor.world.settings.kinds.length - 1);
  }
  return (
    <Dialog
      title="Your entity kinds"
      width={760}
      footer={
        <Button variant="primary" onClick={useCloseDialog()}>
          Done
        </Button>
      }
    >
      <div className="kinds">
        <div className="stack">
          <Button
            icon={Plus}
            onClick={() =>
              void askForText({ title: 'New kind', label: 'Name', action: 'Add', onSubmit: create })
            }
          >
            New kind
          </Button>
          <ul className="scroll">
            {kinds.map((each, at) => (
              <li key={each.name}>
                <button
                  type="button"
                  className="list-row"
                  aria-current={each === kind}
                  onClick={() => setIndex(at)}
                >
                  <span className="truncate">{each.name}</span>
                </button>
              </li>
            ))}
          </ul>
        </div>
        {kind ? (
          <KindEditor kind={kind} />
        ) : (
          <EmptyState
            icon={Shapes}
            title="No kinds of your own yet"
            hint="Make a kind for anything that your game needs, such as a chest, a sign or a switch. Its entities and their fields go into the pack."
          />
        )}
      </div>
    </Dialog>
  );
}
