import type { ProjectAsset } from '../../assets/asset';
import { checkSoundSize, sniffSound, SOUND_EXTENSIONS } from '../../assets/sound';
import { addSounds, declareSoundFields, LOOP_TYPES } from '../../edit/sounds';
import { assetName } from '../../importing/assetName';
import type { Choices, Importer } from '../../importing/importer';
import { fold } from '../../words';
import { guessSoundTags, guessSoundType } from './names';

interface FoundSound {
  readonly file: string;
  readonly name: string;
  readonly folder: string;
  readonly seconds: number;
}

export interface SoundChoices extends Choices {
  readonly type?: string;
}

/** A file comes in as it is. One that a sound of the type plays already adds nothing. */
export const soundImporter: Importer<readonly FoundSound[], never, SoundChoices> = {
  name: 'sound',
  extensions: SOUND_EXTENSIONS,
  searchesFolders: true,
  recognises: ({ ends }) => sniffSound(ends) !== undefined,
  checkSize: checkSoundSize,
  async read({ path, stem, folder }, host) {
    const seconds = await host.soundLength();
    return { content: [{ file: path, name: stem, folder: folder.split('/').at(-1)!, seconds }] };
  },
  join: (contents) => contents.flat(),
  images: (content) => content.map(({ file }) => file),
  bringsFloors: () => false,
  apply(content, { tx, paths, choices }) {
    const { settings, library } = tx.project;
    const known: ProjectAsset[] = [];
    const drafts = content.flatMap(({ name, folder, seconds, ...found }): ProjectAsset[] => {
      const file = paths.get(found.file)!;
      const type = choices.type ?? guessSoundType(name, folder, seconds);
      const twin = library.all.find(
        (asset) =>
          asset.sound?.file === file && fold(asset.type) === fold(choices.type ?? asset.type),
      );
      if (twin) known.push(twin);
      const tags = guessSoundTags(name, type, settings);
      return twin
        ? []
        : [{ id: '', name: assetName(name, 'sound'), type, tags, frames: [], sound: { file } }];
    });
    const assets = addSounds(tx, drafts);
    if (LOOP_TYPES.some((loop) => assets.some(({ type }) => type === loop))) declareSoundFields(tx);
    return { assets, shown: [...assets, ...known], floors: [], leftOut: [] };
  },
};
