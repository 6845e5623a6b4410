import { createRoot } from 'react-dom/client';
import { invoke, onEvent } from './platform/ipc';
import { followJobs } from './platform/jobs';
import { App } from './shell/App';
import { acceptDroppedFiles } from './shell/drop';
import { listenForKeys } from './shell/keyboard';
import { keepMenuCurrent } from './shell/menu';
import { followOpenProject, useOpenProject } from './shell/openProject';
import { useTheme } from './ui/theme';
import { notify, reportError } from './ui/toasts';
import './ui/base.css';

function applyTheme(): void {
  const theme = useTheme.getState().theme === 'light' ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  void invoke('app.setTheme', theme);
}

applyTheme();
useTheme.subscribe(applyTheme);
onEvent('app.command', (id) => useOpenProject.getState().commands.run(id));
onEvent('app.error', (message) => notify(message, 'error'));
onEvent('project.notice', ({ message, tone }) => notify(message, tone));
window.addEventListener('unhandledrejection', (event) => reportError(event.reason));
window.addEventListener('error', (event) => {
  if (event.error) reportError(event.error);
});
followJobs();
followOpenProject();
acceptDroppedFiles();
listenForKeys();
keepMenuCurrent();
createRoot(document.getElementById('root')!).render(<App />);
