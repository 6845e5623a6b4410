import type { ProjectAsset } from '@shared/assets/asset';
import { Library } from '@shared/assets/library';
import type { TagDefinition, TagValue } from '@shared/assets/tags';
import { groupBy, own } from '@shared/collections';
import { assetsOf } from '@shared/tagging/assets';
import { retag } from '@shared/tagging/retag';
import { heldValues } from '@shared/tagging/sweep';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Editor } from '../../../editor/editor';
import { useEditor, useProject } from '../../../editor/store';
import { Button, IconButton } from '../../../ui/Button';
import { Field } from '../../../ui/controls';
import { idsOf } from '../selection/state';
import { NumberTagControl } from '../vocabulary/NumberTagControl';
import { askForChoice } from '../vocabulary/prompts';

interface TagEditorProps {
  readonly tag: TagDefinition;
  readonly assets: readonly ProjectAsset[];
  readonly showsAll: boolean;
}

/** A gem is no variant of a monster: those that only other types have are left out. */
function variantsFor(
  library: Library,
  assets: readonly ProjectAsset[],
  values: readonly string[],
): string[] {
  const types = new Set(assets.map(({ type }) => type));
  const holders = groupBy(library.assets, ({ tags }) => own(tags, 'variant'));
  return values.filter((value) => holders.get(value)?.some(({ type }) => types.has(type)) ?? true);
}

function setTag(
  editor: Editor,
  assets: readonly ProjectAsset[],
  tag: string,
  value: TagValue | undefined,
  mergeKey?: string,
): void {
  const label = `${value === undefined ? 'Remove' : 'Set'} ${tag}`;
  editor.edit(
    label,
    (tx) => retag(tx, assetsOf(tx.project, idsOf(assets)), () => ({ [tag]: value })),
    mergeKey,
  );
}

export function TagEditor({ tag, assets, showsAll }: TagEditorProps): ReactNode {
  const editor = useEditor();
  const { name } = tag;
  const held = new Set(assets.map(({ tags }) => own(tags, name)));
  const [common] = held.size === 1 ? held : [];
  if (tag.kind !== 'choice') {
    return (
      <Field label={name}>
        <NumberTagControl
          tag={tag}
          label={name}
          value={typeof common === 'number' ? common : undefined}
          placeholder={held.size > 1 ? 'mixed' : 'any'}
          onChange={(value, mergeKey) => setTag(editor, assets, name, value, mergeKey)}
        />
        <IconButton
          icon={X}
          label={`Remove ${name}`}
          disabled={held.size === 1 && common === undefined}
          onClick={() => setTag(editor, assets, name, undefined)}
        />
      </Field>
    );
  }
  const offered =
    name === 'variant' && !showsAll
      ? variantsFor(editor.world.library, assets, tag.values)
      : tag.values;
  const values = new Set([...offered, ...[...held].filter((value) => value !== undefined)]);
  return (
    <Field label={name}>
      <div className="chips" role="group" aria-label={name}>
        {[...values].map((value) => (
          <Button
            key={value}
            aria-pressed={value === common || (held.has(value) && 'mixed')}
            onClick={() => setTag(editor, assets, name, value === common ? undefined : value)}
          >
            {value}
          </Button>
        ))}
        <IconButton
          icon={Plus}
          label={`New ${name}…`}
          onClick={() => askForChoice(editor, name, idsOf(assets))}
        />
      </div>
    </Field>
  );
}

/** Tags that assets hold but the project does not declare, as after a merge. */
export function StrayTags({ assets }: Pick<TagEditorProps, 'assets'>): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const strays = [...heldValues(assets).keys()].filter((name) => !library.tag(name));
  return strays.map((name) => (
    <Field key={name} label={name}>
      <span className="grow tone-warning">Not declared, so never matched</span>
      <IconButton
        icon={X}
        label={`Remove ${name}`}
        onClick={() => setTag(editor, assets, name, undefined)}
      />
    </Field>
  ));
}
