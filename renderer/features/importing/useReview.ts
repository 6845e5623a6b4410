import { uniqueNamer } from '@shared/collections';
import type { ArtSource, Cutout } from '@shared/importers/art/cutout';
import { draftAssets, type Draft } from '@shared/importers/art/drafts';
import { chosenCutouts, type ArtChoices } from '@shared/importers/art/importer';
import { spriteVocabulary } from '@shared/importers/art/names';
import { framesByFile, newCutouts } from '@shared/importers/art/versions';
import { shifted } from '@shared/tagging/slices';
import { useMemo, useState } from 'react';
import { useEditor, useProject } from '../../editor/store';
import type { SlicerSettings } from './slicer/settings';

export type DraftEdit = Partial<Pick<Draft, 'name' | 'type' | 'tags'>> & {
  readonly skipped?: boolean;
};

export interface ReviewedDraft extends Draft {
  /** Stays the same when the guesses are made again, so that the user's own edits stay too. */
  readonly key: string;
  readonly skipped?: boolean;
}

export interface Cut {
  readonly cutouts: readonly Cutout[];
  readonly settings: SlicerSettings;
}

export interface DraftReview {
  readonly drafts: readonly ReviewedDraft[];
  readonly cuts: ReadonlyMap<ArtSource, Cut | undefined>;
  editDrafts(drafts: readonly ReviewedDraft[], edit: DraftEdit): void;
  cutSource(source: ArtSource, cut: Cut | undefined): void;
  /** The image that a draft comes from, if the slicer can cut it. */
  sheetOf(draft: Draft): ArtSource | undefined;
}

/** The guesses for an import, with what the user has changed laid over them. */
export function useReview(
  sources: readonly ArtSource[],
  { type, slices, layers, side, tileSize, replaces, drifts }: ArtChoices,
): DraftReview {
  const { world } = useEditor();
  const settings = useProject((project) => project.settings);
  const [cuts, setCuts] = useState<DraftReview['cuts']>(new Map());
  const [edits, setEdits] = useState<ReadonlyMap<string, DraftEdit>>(new Map());
  const sheets = useMemo(
    () =>
      new Map(
        sources.filter(({ pages }) => pages.length > 0).map((source) => [source.file, source]),
      ),
    [sources],
  );
  const guessed = useMemo(() => {
    const used = replaces && framesByFile(world.assets.values());
    const cutoutsOf = (source: ArtSource): readonly Cutout[] => {
      const chosen = chosenCutouts(source, { slices, layers });
      const cutouts =
        chosen !== source.cutouts
          ? chosen
          : ((cuts.get(source) ?? source.sheet)?.cutouts ?? chosen);
      const older = used?.get(replaces?.get(source.file) ?? '');
      const drift = drifts?.get(source.file) ?? { x: 0, y: 0 };
      const followed = older?.map((frame) => ({
        ...frame,
        rect: frame.rect && shifted(frame.rect, drift),
      }));
      return followed ? newCutouts(cutouts, followed) : cutouts;
    };
    const planned = sources.map((source) => ({
      folder: source.folder,
      cutouts: cutoutsOf(source),
    }));
    const unique = uniqueNamer([]);
    const vocabulary = spriteVocabulary({ settings, library: world.library });
    return draftAssets(planned, { ...vocabulary, ...(tileSize && { tileSize }) }, type, side).map(
      (draft) => ({
        ...draft,
        key: unique(`${draft.frames[0]!.file}\n${draft.name}`),
      }),
    );
  }, [sources, cuts, slices, layers, side, tileSize, replaces, drifts, settings, type, world]);
  const drafts = useMemo(
    () =>
      guessed.map((draft) =>
        edits.has(draft.key) ? { ...draft, ...edits.get(draft.key) } : draft,
      ),
    [guessed, edits],
  );
  return {
    drafts,
    cuts,
    editDrafts: (edited, edit) =>
      setEdits(
        (all) =>
          new Map([
            ...all,
            ...edited.map(({ key }) => [key, { ...all.get(key), ...edit }] as const),
          ]),
      ),
    cutSource: (source, cut) => setCuts((all) => new Map(all).set(source, cut)),
    sheetOf: (draft) => sheets.get(draft.frames[0]!.file),
  };
}
