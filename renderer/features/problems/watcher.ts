import type { Report } from '@shared/check/report';
import { sameValue } from '@shared/collections';
import { isMapBusy } from '../../draw/frameBudget';
import { editorPart, type Editor } from '../../editor/editor';
import { filesStore, missingStore } from '../../editor/files';
import { syncDocument } from '../../editor/mirror';
import { viewStore } from '../../editor/view';
import { whenIdle } from '../../platform/idle';
import { invoke } from '../../platform/ipc';
import { reportError } from '../../ui/toasts';
import { checkStore, isTabShown } from './state';

/** In milliseconds, from the last edit to the check. */
const DELAY = 120;

/** Keeps `useCheck` true to a project. The main process does the work, on its mirror. */
class Watcher {
  private timer?: number;
  /** The check of the project as it is now, once that has been asked for. */
  private running?: Promise<Report | undefined>;
  /** What has been asked for, of what is worked out from that check. */
  private readonly asked = new Set<string>();

  constructor(private readonly editor: Editor) {
    const invalidate = (): void => this.invalidate();
    editor.world.changed.subscribe(invalidate);
    editor.mapChanged.subscribe(invalidate);
    missingStore.watch(editor, invalidate);
    filesStore.watch(editor, (now, before) => {
      if (!sameValue(now.damaged, before.damaged)) invalidate();
    });
    for (const store of [checkStore, viewStore]) store.watch(editor, () => this.fetchShown());
    editor.onClose(() => clearTimeout(this.timer));
    whenIdle(() => editor.signal.aborted || this.running || invalidate());
  }

  /** The report on the project as it is now. Undefined if an edit comes first. */
  report(): Promise<Report | undefined> {
    clearTimeout(this.timer);
    if (this.running) return this.running;
    const running: Promise<Report | undefined> = this.check().then((report) => {
      if (!report || running !== this.running) return undefined;
      checkStore.set(this.editor, { report, isStale: false });
      return report;
    });
    return (this.running = running);
  }

  private async check(): Promise<Report | undefined> {
    const { editor } = this;
    await syncDocument(editor);
    if (editor.signal.aborted) return undefined;
    const { files, ruined } = missingStore.get(editor);
    const map = editor.world.map.id;
    return invoke('check.run', { map, missingFiles: [...files], ruinedFiles: ruined });
  }

  /** A check takes a core, which a drag's frames need. */
  private checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      if (isMapBusy()) this.checkSoon();
      else this.report().catch(reportError);
    }, DELAY);
  }

  private invalidate(): void {
    this.checkSoon();
    this.running = undefined;
    this.asked.clear();
    if (!checkStore.get(this.editor).isStale) checkStore.set(this.editor, { isStale: true });
  }

  private fetchShown(): void {
    const { isStale, showSolution } = checkStore.get(this.editor);
    if (!showSolution) this.asked.delete('solution');
    if (isStale) return;
    if (showSolution) this.fetch('solution');
    if (isTabShown(this.editor, 'Progression')) this.fetch('progression');
  }

  private fetch(part: 'solution' | 'progression'): void {
    const { editor, asked, running } = this;
    if (asked.size === asked.add(part).size) return;
    invoke(`check.${part}`).then((result) => {
      // A graph that has not changed is not laid out again.
      if (result && running === this.running && !sameValue(result, checkStore.get(editor)[part]))
        checkStore.set(editor, { [part]: result });
    }, reportError);
  }
}

export const watcher = editorPart((editor) => new Watcher(editor));
