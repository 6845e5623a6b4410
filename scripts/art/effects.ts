import { transact } from '@shared/document/transaction';
import { declareEffect, presetAsset } from '@shared/edit/effects';
import { idOf, type DrawnProject } from './assemble';

const STARTER_EFFECTS = ['dust', 'splash', 'sparks', 'glitter', 'embers', 'smoke'] as const;

export function withStarterEffects(drawn: DrawnProject): DrawnProject {
  transact(drawn.project, (tx) => {
    for (const preset of STARTER_EFFECTS) {
      const [asset, name] = [declareEffect(tx, presetAsset(preset)), `starter_${preset}`];
      tx.put('assets', { ...asset, id: idOf(name), name, starter: true });
    }
  });
  return drawn;
}
