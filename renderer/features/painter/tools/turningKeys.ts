import { keyName } from '../../../editor/commands';
import type { Editor } from '../../../editor/editor';

/** Such as "X and Y flip, Z rotates". */
export function turningKeys(editor: Editor): string {
  const key = (turn: string): string => keyName(editor, `edit.${turn}`);
  return `${key('flipX')} and ${key('flipY')} flip, ${key('clockwise')} rotates`;
}
