import { FolderOpen, Link, Scissors, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProjectAsset } from '@shared/assets/asset';
import { relinkFile, revealFile, sliceAsset } from '../../importing/actions';
import { useMissingFiles } from '../../importing/state';
import { Button, IconButton } from '../../ui/Button';
import { reportError } from '../../ui/toasts';

function run(action: (target: string) => Promise<unknown>, target: string): () => void {
  return () => void action(target).catch(reportError);
}

/** The first missing file of a selection. The next shows once it is relinked. */
export function MissingFile({ assets }: { readonly assets: readonly ProjectAsset[] }): ReactNode {
  const missing = useMissingFiles((state) => state.files);
  const file = assets.flatMap(({ frames }) => frames).find(({ file }) => missing.has(file))?.file;
  if (file === undefined) return null;
  return (
    <div className="studio-note" role="alert">
      <Unlink size={15} className="tone-error" />
      <span className="grow truncate" title={file}>
        Missing: {file}
      </span>
      <Button icon={Link} onClick={run(relinkFile, file)}>
        Relink…
      </Button>
    </div>
  );
}

export function SourceFile({ asset }: { readonly asset: ProjectAsset }): ReactNode {
  const { file, width, height } = asset.frames[0]!;
  return (
    <div className="row source-file muted">
      <span className="grow truncate" title={file}>
        {file}
      </span>
      <span className="numeric">
        {width}×{height}
      </span>
      <IconButton icon={Scissors} label="Slice as a sheet…" onClick={run(sliceAsset, asset.id)} />
      <IconButton icon={FolderOpen} label="Show in folder" onClick={run(revealFile, file)} />
    </div>
  );
}
