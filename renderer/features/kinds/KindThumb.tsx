import { idleParts } from '@shared/draw/entities';
import { sampleOf } from '@shared/tagging/gaps';
import type { EntityKind } from '@shared/world/entity';
import { useMemo, type ReactNode } from 'react';
import { KindIcon } from '../../editor/kindMark';
import { FigureThumb } from '../../editor/SpriteThumb';
import { useEditor, useProject } from '../../editor/store';

/** A kind's art, or its marker where it has none. */
export function KindThumb({
  kind,
  size,
  variant,
}: {
  readonly kind: EntityKind;
  readonly variant?: string;
  readonly size: number;
}): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const settings = useProject((project) => project.settings);
  const parts = useMemo(() => {
    const entity = sampleOf(kind.name, variant === undefined ? {} : { variant });
    return idleParts(editor.world, entity);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the world's art changes with these two
  }, [editor, kind.name, variant, library, settings]);
  if (parts.some(({ asset }) => asset)) return <FigureThumb parts={parts} size={size} />;
  return (
    <span className="kind-marker" style={{ width: size, height: size }}>
      <KindIcon kind={kind} size={Math.round(size * 0.75)} />
    </span>
  );
}
