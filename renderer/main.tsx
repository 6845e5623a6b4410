// First, so that a feature's styles win over the controls' own.
import './ui/base.css';
import { firstSession } from './shell/firstSession';
import { createRoot } from 'react-dom/client';
import { invoke, onEvent, openDroppedFiles } from './platform/ipc';
import { followJobs } from './platform/jobs';
import { App } from './shell/App';
import { listenForKeys } from './shell/keyboard';
import { keepMenuCurrent } from './shell/menu';
import { followOpenProject, useOpenProject } from './shell/openProject';
import { commitDraft } from './ui/drafts';
import { useTheme } from './ui/theme';
import { notify, reportError } from './ui/toasts';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

function highlight(on: boolean): void {
  document.body.classList.toggle('is-drop-target', on);
}

/** The whole window takes dropped projects, images and maps. */
function acceptDroppedFiles(): void {
  // A drop that comes just after the pointer has entered another element follows no `dragover`.
  for (const type of ['dragenter', 'dragover'] as const)
    window.addEventListener(type, (event) => {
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

function applyTheme(): void {
  const theme = useTheme.getState().theme === 'light' ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  void invoke('app.setTheme', theme);
}

applyTheme();
useTheme.subscribe(applyTheme);
onEvent('app.command', (id) => {
  // The menu bar of macOS leaves the focus in a field.
  commitDraft(document.activeElement);
  useOpenProject.getState().commands.run(id);
});
onEvent('app.error', (message) => notify(message, 'error'));
onEvent('project.notice', ({ message, tone }) => notify(message, tone));
window.addEventListener('unhandledrejection', (event) => reportError(event.reason));
window.addEventListener('error', (event) => {
  if (event.error) reportError(event.error);
});
followJobs();
followOpenProject(firstSession);
acceptDroppedFiles();
listenForKeys();
keepMenuCurrent();
createRoot(document.getElementById('root')!).render(<App />);
