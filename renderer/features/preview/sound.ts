import type { Editor } from '../../editor/editor';
import { notify } from '../../ui/toasts';
import { gameRunner } from './runner';
import { previewStore } from './state';

/** The game is heard only while it has the keyboard, and is neither paused nor muted. */
export function soundWhileFocused(editor: Editor): void {
  const { audio, surface } = gameRunner(editor).game;
  let focused = false;
  const update = (): void => {
    const { muted, paused, phase } = previewStore.get(editor);
    audio.setAudible(focused && !muted && !paused && phase === 'ready');
  };
  for (const type of ['focus', 'blur']) {
    surface.element.addEventListener(type, () => {
      focused = type === 'focus';
      update();
    });
  }
  previewStore.watch(editor, update);
  audio.failed.subscribe((message) => notify(message, 'warning'));
}
