import { reportError } from '../ui/toasts';
import { openDroppedFiles } from '../platform/ipc';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

function highlight(on: boolean): void {
  document.body.classList.toggle('is-drop-target', on);
}

/** The whole window takes dropped projects, images and maps. */
export function acceptDroppedFiles(): void {
  window.addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  window.addEventListener('dragleave', (event) =>
    highlight(carriesFiles(event) && event.relatedTarget !== null),
  );
  window.addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    highlight(false);
    openDroppedFiles([...event.dataTransfer!.files]).catch(reportError);
  });
}
