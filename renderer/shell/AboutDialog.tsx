import type { ReactNode } from 'react';
import type { AppInfo } from '@shared/ipc/app';
import { Dialog } from '../ui/Dialog';

export function AboutDialog({ info }: { readonly info: AppInfo }): ReactNode {
  return (
    <Dialog title="About Undercroft" width={380}>
      <div className="about">
        <h1>Undercroft</h1>
        <p>An editor for top-down dungeons with many floors.</p>
        <p className="muted">
          Version {info.version} · Electron {info.electron} · MIT licence
        </p>
      </div>
    </Dialog>
  );
}
