import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { presetAsset } from '@shared/edit/effects';
import { declaredMedia } from '@shared/tagging/declare';
import { idOf } from './assemble';

const STARTER_EFFECTS = ['dust', 'splash', 'sparks', 'glitter', 'embers', 'smoke'] as const;

export function addStarterEffects(project: Project): void {
  transact(project, (tx) => {
    for (const preset of STARTER_EFFECTS) {
      const [asset, name] = [declaredMedia(tx, presetAsset(preset)), `starter_${preset}`];
      tx.put('assets', { ...asset, id: idOf(name), name, starter: true });
    }
  });
}
