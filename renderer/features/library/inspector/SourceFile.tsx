import type { ProjectAsset } from '@shared/assets/asset';
import { filesOf } from '@shared/importing/follow';
import { FolderOpen, Link, Scissors, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMissingFiles } from '../../../editor/files';
import { useEditor } from '../../../editor/store';
import { invoke } from '../../../platform/ipc';
import { Button, IconButton } from '../../../ui/Button';
import { CutText } from '../../../ui/CutText';
import { sliceAsset } from '../../importing/actions';
import { relinkFile } from '../../importing/hotReload';

/** The first missing file of a selection. The next shows once it is relinked. */
export function MissingFile({ assets }: { readonly assets: readonly ProjectAsset[] }): ReactNode {
  const editor = useEditor();
  const missing = useMissingFiles((state) => state.files);
  const file = [...filesOf(assets)].find((each) => missing.has(each));
  if (file === undefined) return null;
  return (
    <div className="studio-note" role="alert">
      <Unlink size={15} className="tone-error" />
      <span className="grow truncate" title={file}>
        Missing: {file}
      </span>
      <Button icon={Link} onClick={() => void relinkFile(editor, file)}>
        Relink…
      </Button>
    </div>
  );
}

export function SourceFile({ asset }: { readonly asset: ProjectAsset }): ReactNode {
  const editor = useEditor();
  const { file, width, height } = asset.frames[0]!;
  return (
    <div className="row source-file muted">
      <span className="grow" title={file}>
        <CutText text={file} kept={20} />
      </span>
      <span className="numeric">
        {width}×{height}
      </span>
      <IconButton
        icon={Scissors}
        label="Slice as a sheet…"
        onClick={() => void sliceAsset(editor, asset.id)}
      />
      <IconButton
        icon={FolderOpen}
        label="Show in folder"
        onClick={() => void invoke('images.reveal', file)}
      />
    </div>
  );
}
