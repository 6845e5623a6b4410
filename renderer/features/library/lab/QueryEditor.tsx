import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { neighbourTags } from '@shared/assets/neighbours';
import type { Query } from '@shared/assets/query';
import type { TagDefinition, TagValue } from '@shared/assets/tags';
import { own } from '@shared/collections';
import { withTags, type TagChanges } from '@shared/tagging/assets';
import { isSideTag } from '@shared/tagging/gameNames';
import { maskOf } from '@shared/tagging/sides';
import { rangeOf } from '@shared/tagging/sweep';
import { useProject } from '../../../editor/store';
import { IconButton } from '../../../ui/Button';
import { Chips, Field } from '../../../ui/controls';
import { Menu, MenuItem } from '../../../ui/Menu';
import { NumberField } from '../../../ui/NumberField';
import { Slider } from '../../../ui/Slider';
import { NeighbourPad } from '../tiles/NeighbourPad';
import { NumberTagControl } from '../vocabulary/NumberTagControl';

/** Weights matter by their ratios, so the slider goes up in roughly equal factors. */
const WEIGHT_STOPS = [0, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 30, 45, 60, 90, 120, 200, 400, 1000];

interface QueryProps {
  readonly query: Query;
  readonly onChange: (query: Query) => void;
}

interface EditorProps extends QueryProps {
  readonly colorOf: (tag: string) => string;
}

function wanting(query: Query, changes: TagChanges): Query {
  return { ...query, tags: withTags(query.tags ?? {}, changes) };
}

function Weight({
  label,
  tags,
  query,
  onChange,
}: QueryProps & { label: string; tags: readonly string[] }): ReactNode {
  const weight = own(query.weights ?? {}, tags[0] ?? '') ?? 1;
  const set = (to: number): void =>
    onChange({
      ...query,
      weights: { ...query.weights, ...Object.fromEntries(tags.map((tag) => [tag, to])) },
    });
  return (
    <>
      <Slider
        label={`Weight of ${label} slider`}
        value={WEIGHT_STOPS.findLastIndex((stop) => stop <= weight)}
        min={0}
        max={WEIGHT_STOPS.length - 1}
        onChange={(stop) => set(WEIGHT_STOPS[stop]!)}
      />
      <NumberField
        className="short"
        label={`Weight of ${label}`}
        value={weight}
        min={0}
        onCommit={set}
      />
    </>
  );
}

function Term({ tag, query, colorOf, onChange }: EditorProps & { tag: TagDefinition }): ReactNode {
  const { name } = tag;
  const value = own(query.tags ?? {}, name);
  if (value === undefined) return null;
  const label = `Wanted ${name}`;
  const set = (to: TagValue | undefined): void => onChange(wanting(query, { [name]: to }));
  return (
    <div className="lab-term stack" style={{ borderColor: colorOf(name) }}>
      <Field label={name}>
        <div className="row grow">
          {tag.kind === 'choice' ? (
            <Chips label={label} value={String(value)} options={tag.values} onChange={set} />
          ) : (
            <NumberTagControl tag={tag} label={label} value={Number(value)} onChange={set} />
          )}
        </div>
      </Field>
      <Field label="weight">
        <Weight label={name} tags={[name]} query={query} onChange={onChange} />
        <IconButton icon={X} label={`Stop asking for ${name}`} onClick={() => set(undefined)} />
      </Field>
    </div>
  );
}

function SidesTerm({ query, colorOf, onChange }: EditorProps): ReactNode {
  const mask = maskOf(query.tags ?? {});
  if (mask === undefined) return null;
  const sides = Object.keys(query.tags ?? {}).filter(isSideTag);
  return (
    <div className="lab-term row" style={{ borderColor: colorOf(sides[0]!) }}>
      <NeighbourPad
        masks={[mask]}
        onChange={(change) => onChange(wanting(query, neighbourTags(change(mask))))}
      />
      <div className="grow">
        {['edges', 'corners'].map((label) => (
          <div key={label}>
            <span className="studio-hint">Weight of {label}</span>
            <div className="row">
              <Weight
                label={label}
                tags={sides.filter((side) => side.includes('_') === (label === 'corners'))}
                query={query}
                onChange={onChange}
              />
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

function firstValue(tag: TagDefinition): TagValue | undefined {
  return tag.kind === 'choice' ? tag.values[0] : rangeOf(tag)[0];
}

export function QueryEditor(props: EditorProps): ReactNode {
  const { query, onChange } = props;
  const declared = useProject((project) => project.settings.tags);
  const plain = declared.filter(({ name }) => !isSideTag(name));
  const unused = plain.filter(
    (tag) => !Object.hasOwn(query.tags ?? {}, tag.name) && firstValue(tag) !== undefined,
  );
  return (
    <>
      {plain.map((tag) => (
        <Term key={tag.name} tag={tag} {...props} />
      ))}
      <SidesTerm {...props} />
      {unused.length > 0 && (
        <Menu label="Ask for another tag" icon={Plus} text>
          {unused.map((tag) => (
            <MenuItem
              key={tag.name}
              label={tag.name}
              onSelect={() => onChange(wanting(query, { [tag.name]: firstValue(tag) }))}
            />
          ))}
        </Menu>
      )}
    </>
  );
}
