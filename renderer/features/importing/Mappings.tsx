import type { ProjectAsset } from '@shared/assets/asset';
import { groupBy } from '@shared/collections';
import type { ObjectClass, TerrainSource } from '@shared/importing/importer';
import { fold } from '@shared/words';
import { allKinds } from '@shared/world/kinds';
import type { Settings } from '@shared/world/settings';
import { isVoid, STARTER_TERRAINS, terrainRows } from '@shared/world/terrain';
import type { ReactNode } from 'react';
import { Select } from '../../ui/controls';
import { FramesThumb } from './slicer/FramesThumb';
import { tintOf } from './TrialPicture';

type Mapping = ReadonlyMap<string, string>;

/** With no name, the key is dropped. */
function mapped(all: Mapping, key: string, name: string | undefined): Mapping {
  const changed = new Map(all);
  if (name) changed.set(key, name);
  else changed.delete(key);
  return changed;
}

interface MappingProps {
  readonly settings: Settings;
  readonly chosen: Mapping;
  readonly onChange: (chosen: Mapping) => void;
  readonly disabled: boolean;
}

/** A terrain to choose for each source. Those that are proposed come first. */
export function TerrainMappings({
  sources,
  tiles,
  settings,
  chosen,
  onChange,
  disabled,
}: MappingProps & {
  readonly sources: readonly TerrainSource[];
  /** By key, the art of the sources that are one tile. */
  readonly tiles: ReadonlyMap<string, ProjectAsset>;
}): ReactNode {
  const held = terrainRows(settings);
  const isNew = ({ name }: { name: string }): boolean =>
    !held.some((row) => fold(row.name) === fold(name));
  const rows = [...held.filter(({ value }) => !isVoid(value)), ...STARTER_TERRAINS.filter(isNew)];
  const listed = sources
    .filter(({ key, unlisted }) => !unlisted || chosen.has(key))
    .sort((a, b) => Number(!a.proposed) - Number(!b.proposed));
  return (
    <section className="stack import-mappings" aria-label="Terrain">
      <h3 className="heading">Walls and other terrain</h3>
      {listed.map(({ key, label, own }) => {
        const added =
          own && !rows.some(({ name }) => fold(name) === fold(own.name))
            ? [{ ...own, value: -1 }]
            : [];
        const row = [...rows, ...added].find(
          ({ name }) => fold(name) === fold(chosen.get(key) ?? ''),
        );
        return (
          <div key={key} className="row">
            <span className="import-swatch" style={{ background: row && tintOf(row) }} />
            {tiles.has(key) && <FramesThumb frames={tiles.get(key)!.frames} size={24} />}
            <span className="grow" title={label}>
              {label}
            </span>
            <Select
              label={label}
              disabled={disabled}
              value={row?.name ?? chosen.get(key) ?? ''}
              options={[
                { value: '', label: '–' },
                ...rows.map(({ name }) => name),
                ...added.map(({ name }) => ({ value: name, label: `${name} (new)` })),
              ]}
              onChange={(name) => onChange(mapped(chosen, key, name))}
            />
          </div>
        );
      })}
    </section>
  );
}

/** A kind to choose for each class of objects. Those that play as nothing come first. */
export function KindMappings({
  classes,
  settings,
  chosen,
  onChange,
  disabled,
}: MappingProps & { readonly classes: readonly ObjectClass[] }): ReactNode {
  const kinds = allKinds(settings).map(({ name }) => name);
  return (
    <section className="stack import-mappings" aria-label="Objects">
      <h3 className="heading">Objects</h3>
      {Array.from(
        groupBy(
          classes.toSorted((a, b) => Number(!!a.plays) - Number(!!b.plays)),
          ({ name }) => name,
        ),
        ([name, counts]) => (
          <div key={name} className="row">
            <span className="grow" title={name}>
              {name}{' '}
              <span className="muted">×{counts.reduce((sum, { count }) => sum + count, 0)}</span>
            </span>
            <Select
              label={`Kind for ${name}`}
              disabled={disabled}
              value={chosen.get(name) ?? ''}
              options={[
                {
                  value: '',
                  label: counts[0]!.plays ? `Plays as ${counts[0]!.plays}` : 'Its own kind',
                },
                ...kinds.filter((kind) => kind !== name),
              ]}
              onChange={(kind) => onChange(mapped(chosen, name, kind))}
            />
          </div>
        ),
      )}
    </section>
  );
}
