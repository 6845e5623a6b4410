import { assetKind, isSprite } from '@shared/assets/asset';
import { own } from '@shared/collections';
import type { Editor } from '../../editor/editor';
import { SpriteThumb } from '../../editor/SpriteThumb';
import { showMode } from '../../editor/view';
import type { Findable } from '../feature';
import { MediaPicture } from './media/kinds';
import { reveal } from './selection/state';

export function findableAssets(editor: Editor): Findable[] {
  return editor.world.library.all.map((asset) => ({
    id: `asset ${asset.id}`,
    name: asset.name,
    detail: [`${assetKind(asset)} asset`, asset.type, own(asset.tags, 'variant') ?? []]
      .flat()
      .join(' · '),
    isPlentiful: true,
    picture: (size) =>
      isSprite(asset) ? (
        <SpriteThumb asset={asset} size={size} />
      ) : (
        <MediaPicture asset={asset} size={size} />
      ),
    choose() {
      reveal(editor, [asset.id]);
      showMode(editor, 'assets');
    },
  }));
}
