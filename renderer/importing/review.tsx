import { inFile } from '@shared/errors';
import { importTextMap } from '@shared/formats/textMap';
import { problemIn, type FileProblem } from '@shared/importing/clip';
import type { StagedImport } from '@shared/ipc/images';
import { invoke } from '../app/ipc';
import { useView } from '../app/view';
import { currentDocument, edit } from '../document/store';
import { showFloor, usePainter } from '../painter/state';
import { showDialog } from '../ui/dialogs';
import { notify } from '../ui/toasts';
import { commitImport, type Approval } from './commit';
import { ImportDialog } from './ImportDialog';

/** A map has no guesses to approve, so it comes straight in. Rows with no floor go to the shown one. */
function addTextMap({ file, text }: StagedImport['textMaps'][number]): FileProblem[] {
  try {
    const { z } = usePainter.getState();
    const floors = edit('Import text map', (tx) => importTextMap(tx, text, file, z));
    showFloor(floors[0] ?? z);
    useView.setState({ mode: 'map' });
    notify(`Imported ${floors.length === 1 ? 'floor' : 'floors'} ${floors.join(', ')}.`, 'success');
    return [];
  } catch (error) {
    return [problemIn(file, inFile(file, error))];
  }
}

/** Takes files that have been read through approval and into the project. */
export async function reviewImport(staged: StagedImport, type?: string): Promise<void> {
  const { sprites } = currentDocument();
  const { sources, textMaps } = staged;
  try {
    const problems = [...staged.problems, ...textMaps.flatMap(addTextMap)];
    if (sources.length > 0 || problems.length > 1) {
      let approval: Approval | undefined;
      await showDialog(
        <ImportDialog
          staged={{ ...staged, problems }}
          type={type}
          onApprove={(given) => (approval = given)}
        />,
      );
      if (approval) await commitImport(staged.token, approval);
    } else if (problems[0]) {
      notify(`${problems[0].file}: ${problems[0].message}`, 'error');
    } else if (textMaps.length === 0) {
      notify(
        'There is no new art there. Undercroft reads PNG, BMP, Aseprite and JSON sheets.',
        'warning',
      );
    }
  } finally {
    for (const { file } of sources) sprites.forget(file);
    await invoke('import.release', staged.token);
  }
}
