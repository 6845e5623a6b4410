import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { FEATURES } from './app/features';
import { listenForKeys } from './commands/keyboard';
import { keepMenuCurrent } from './commands/menu';
import { setDynamicCommands } from './commands/registry';

setDynamicCommands(
  'features',
  FEATURES.flatMap((feature) => feature.commands),
);
for (const feature of FEATURES) feature.start?.();
listenForKeys();
keepMenuCurrent();
createRoot(document.getElementById('root')!).render(<App />);
