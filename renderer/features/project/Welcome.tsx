import './project.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecentProject } from '@shared/ipc/project';
import { useCommands } from '../../editor/commands';
import { invoke } from '../../platform/ipc';
import { IconButton } from '../../ui/Button';
import { formatShortcut } from '../../ui/shortcuts';
import { refreshRecent, useRecent } from './recent';
import { describeTime } from './time';
import { Vault } from './Vault';

interface ChoiceProps {
  readonly command: string;
  readonly title: string;
  readonly hint: string;
  readonly suggested?: boolean;
}

function Choice({ command, title, hint, suggested }: ChoiceProps): ReactNode {
  const commands = useCommands();
  const { icon: Icon, shortcuts } = commands.find(command) ?? {};
  return (
    <button
      className={suggested ? 'welcome-choice suggested' : 'welcome-choice'}
      aria-label={title}
      aria-description={hint}
      onClick={() => commands.run(command)}
    >
      {Icon && <Icon size={20} strokeWidth={1.75} />}
      <span className="grow">
        <strong>{title}</strong>
        <span className="muted">{hint}</span>
      </span>
      {shortcuts?.[0] && <kbd>{formatShortcut(shortcuts[0])}</kbd>}
    </button>
  );
}

function Recent({ project }: { readonly project: RecentProject }): ReactNode {
  const { token, name, dir, time, missing, hasRecovery } = project;
  const note = missing ? 'Not found' : hasRecovery ? 'Has unsaved work' : describeTime(time);
  return (
    <li className="row">
      <button
        className="list-row grow"
        title={dir}
        disabled={missing}
        onClick={() => void invoke('project.openRecent', token)}
      >
        <strong className="truncate">{name}</strong>
        <span className="muted truncate grow">{dir}</span>
        <span className={hasRecovery ? 'tone-warning' : 'muted'}>{note}</span>
      </button>
      <IconButton
        icon={X}
        label={`Remove ${name} from this list`}
        onClick={() => void invoke('project.forgetRecent', token).then(refreshRecent)}
      />
    </li>
  );
}

export function Welcome(): ReactNode {
  const { recent } = useRecent();
  return (
    <main className="welcome">
      <div className="welcome-card">
        <Vault />
        <div className="welcome-body">
          <header>
            <h1>Undercroft</h1>
            <p className="muted">Paint a dungeon of many floors, and play it as you go.</p>
          </header>
          <div className={recent.length > 0 ? 'welcome-choices-brief' : 'stack'}>
            <Choice
              command="project.sample"
              title="Try the sample"
              hint="Your own copy of a ten-minute game, to play and take apart"
              suggested={recent.length === 0}
            />
            <Choice
              command="project.template"
              title="Start from a template"
              hint="A few rooms with a key, a monster and an exit, to build on"
            />
            <Choice
              command="project.new"
              title="Blank project"
              hint="An empty map with starter art, ready to paint"
            />
            <Choice
              command="project.open"
              title="Open a project"
              hint="Choose its folder, or drop the folder on this window"
            />
          </div>
          {recent.length > 0 && (
            <section className="welcome-recent" aria-label="Recent projects">
              <h2>Recent</h2>
              <ul className="scroll">
                {recent.map((project) => (
                  <Recent key={project.token} project={project} />
                ))}
              </ul>
            </section>
          )}
        </div>
      </div>
    </main>
  );
}
