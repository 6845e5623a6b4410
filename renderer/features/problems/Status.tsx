import { silencedText } from '@shared/check/policy';
import { isArtNote, summaryOf } from '@shared/check/problem';
import { plural } from '@shared/words';
import { CircleCheck, CircleX, ImageOff, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../editor/commands';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { Tooltip } from '../../ui/Tooltip';
import { spotText } from './actions';
import { isTabShown, useCheck } from './state';
import './problems.css';
import { PROVING, tellingOf } from './verdicts';

export const SEVERITY_ICONS = { error: CircleX, warning: TriangleAlert, note: Info };

export function ProblemsSummary(): ReactNode {
  const [editor, commands] = [useEditor(), useCommands()];
  const report = useCheck((state) => state.report);
  const isStale = useCheck((state) => state.isStale);
  const settings = useProject((project) => project.settings);
  const isOpen = useWatched(() => isTabShown(editor, 'Problems'));
  const worst = report?.problems[0]?.severity;
  const silenced = report && silencedText(settings, report);
  const artNotes = (!worst && report?.notes.filter(isArtNote).length) || 0;
  const Icon = artNotes > 0 ? ImageOff : worst ? SEVERITY_ICONS[worst] : CircleCheck;
  return (
    <Tooltip label="Problems" shortcut={commands.find('problems.show')?.shortcuts?.[0]}>
      <button
        type="button"
        className="status-button problems-summary numeric"
        aria-expanded={isOpen}
        aria-busy={isStale}
        onClick={() => commands.run('problems.show')}
      >
        {report && (
          <Icon size={13} className={`tone-${worst ?? (artNotes > 0 ? 'warning' : 'success')}`} />
        )}
        {artNotes > 0
          ? plural(artNotes, 'art gap')
          : report
            ? summaryOf(report.problems)
            : 'Checking…'}
        {silenced && ` (${silenced})`}
      </button>
    </Tooltip>
  );
}

export function VerdictBadge(): ReactNode {
  const [editor, commands] = [useEditor(), useCommands()];
  const report = useCheck((state) => (state.isStale ? undefined : state.report));
  const isOpen = useWatched(() => isTabShown(editor, 'Proof'));
  const { icon: Icon, tone, word, headline, detail } = report ? tellingOf(report) : PROVING;
  const at = report?.doubt?.at;
  const place = at ? ` (${spotText(editor.world, at)})` : '';
  return (
    <Tooltip label={`${headline}. ${detail}${place}`}>
      <button
        type="button"
        className={`status-button verdict-badge verdict-${tone}`}
        aria-expanded={isOpen}
        onClick={() => commands.run('proof.show')}
      >
        <Icon size={13} />
        {word}
      </button>
    </Tooltip>
  );
}
