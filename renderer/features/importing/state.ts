import { Emitter } from '@shared/emitter';
import { editorPart } from '../../editor/editor';

/** Tells the ids of the assets that an import has just added. */
export const imported = editorPart(() => new Emitter<readonly string[]>());
