import { transact } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import { updateKind } from '@shared/edit/kinds';
import { updateMap } from '@shared/edit/maps';
import { NIGHT, TORCHLIGHT } from '@shared/world/light';
import { editProject } from '../electron/storage/edit';
import { entity } from './world';

/** Gives a project a dark map, a darker floor, a red room, two steady torches and a lantern. */
export function darken(dir: string): Promise<unknown> {
  return editProject(dir, (project) => {
    transact(project, (tx) => {
      updateMap(tx, 'main', { darkness: { ...NIGHT, amount: 0.5 } });
      updateFloor(tx, 0, { darkness: NIGHT });
      updateKind(tx, 'hero_start', { light: { ...TORCHLIGHT, cone: 80, flicker: 0 } });
      tx.put('entities', { ...entity('light', 4, 0), light: { flicker: 0 } });
      tx.put('entities', { ...entity('light', 10, 4), light: { flicker: 0, color: '#40c0ff' } });
      tx.put('entities', { ...entity('room', 8, 3), darkness: { amount: 1, color: '#601010' } });
    });
  });
}
