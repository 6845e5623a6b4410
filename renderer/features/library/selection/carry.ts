import type { PointerEvent, RefCallback } from 'react';
import type { ProjectAsset } from '@shared/assets/asset';
import type { Transaction } from '@shared/document/transaction';
import type { Point } from '@shared/math/geometry';
import type { Editor } from '../../../editor/editor';
import { editorStore } from '../../../editor/store';
import { trackDrag, type ScreenPointer } from '../../../ui/drag';

/** What a drop would do, and the place that its target lights up meanwhile. */
export interface Landing {
  readonly label: string;
  readonly facing?: number;
  readonly cell?: Point;

  apply(tx: Transaction, asset: ProjectAsset): void;
}

interface CarryState {
  readonly carried?: Point & { readonly asset: ProjectAsset };
  readonly landing?: Landing;
}

type Target = (pointer: ScreenPointer, element: Element) => Landing | undefined;

const carryStore = editorStore<CarryState>({});
export const useCarry = carryStore.use;

const targets = new WeakMap<Element, Target>();

/** A ref that lets sprites from the grid be dropped on its element. */
export function takesSprites(target: Target): RefCallback<Element> {
  return (element) => void (element && targets.set(element, target));
}

function landingAt(pointer: ScreenPointer): Landing | undefined {
  let element = document.elementFromPoint(pointer.clientX, pointer.clientY);
  while (element && !targets.has(element)) element = element.parentElement;
  return element ? targets.get(element)?.(pointer, element) : undefined;
}

/** Drags a sprite out of the grid. */
export function carry(
  editor: Editor,
  press: PointerEvent,
  asset: ProjectAsset,
  onClick: () => void,
): void {
  trackDrag(press, {
    move(pointer) {
      const carried = { asset, x: pointer.clientX, y: pointer.clientY };
      carryStore.set(editor, { carried, landing: landingAt(pointer) });
    },
    end(outcome) {
      const { landing } = carryStore.get(editor);
      carryStore.set(editor, { carried: undefined, landing: undefined });
      if (outcome === 'click') onClick();
      if (outcome === 'drop' && landing)
        editor.edit(landing.label, (tx) => landing.apply(tx, asset));
    },
  });
}
