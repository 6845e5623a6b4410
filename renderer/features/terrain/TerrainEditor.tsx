import type { Asset } from '@shared/assets/asset';
import { terrainQuery } from '@shared/assets/neighbours';
import { Supply } from '@shared/check/conditions';
import { entitiesByMap } from '@shared/check/problems';
import { Project } from '@shared/document/project';
import { addFacings, canLieUnder, updateTerrain, type TerrainChanges } from '@shared/edit/terrains';
import { messageOf } from '@shared/errors';
import { parseCondition } from '@shared/world/condition';
import {
  facingsOf,
  isBaseTerrain,
  isStairs,
  WAYS,
  type TerrainRow,
  type TerrainTable,
} from '@shared/world/terrain';
import type { Library } from '@shared/assets/library';
import { fold } from '@shared/words';
import { Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { AssetThumb } from '../../editor/Thumb';
import { Button, IconButton } from '../../ui/Button';
import { ColorField } from '../../ui/ColorField';
import { Checkbox, Field, Select } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { NumberField } from '../../ui/NumberField';
import { PictureButton } from '../../ui/PictureButton';
import { TextField, SearchField } from '../../ui/TextField';
import { LogicEditor } from '../fields/LogicEditor';
import { PictureGrid } from '../fields/PictureGrid';
import { askToDelete, terrainOptions } from './actions';
import { describeTerrain } from './brushes';
import { TerrainThumb } from './TerrainThumb';

interface EditorProps {
  readonly table: TerrainTable;
  readonly row: TerrainRow;
}

interface PartProps extends EditorProps {
  readonly change: (changes: TerrainChanges, mergeKey?: string) => void;
}

function artOf(library: Library, { type = '', facing }: TerrainRow): Asset | undefined {
  return library.match(terrainQuery(type, 255, undefined, facing));
}

function TypePicker({ row, change }: PartProps): ReactNode {
  const library = useProject((project) => project.library);
  const types = useProject((project) => project.settings.types);
  const close = useCloseDialog();
  const [search, setSearch] = useState('');
  return (
    <Dialog title={`Choose the art of “${row.name}”`} width={760}>
      <SearchField label="Search types" value={search} onChange={setSearch} />
      <PictureGrid
        items={types.filter((type) => fold(type).includes(fold(search.trim())))}
        labelOf={(type) => type}
        pictureOf={(type) => <AssetThumb asset={artOf(library, { ...row, type })} size={48} />}
        isChosen={(type) => type === row.type}
        onPick={(type) => (change({ type }), close())}
      />
    </Dialog>
  );
}

function Art(props: PartProps): ReactNode {
  const { row, change } = props;
  const art = artOf(
    useProject((project) => project.library),
    row,
  );
  return (
    <>
      <Field label="Art">
        <PictureButton
          label="Art"
          text={row.type ?? 'None'}
          picker={<TypePicker {...props} />}
          onClear={row.type ? () => change({ type: undefined }) : undefined}
        >
          {art && <AssetThumb asset={art} size={24} />}
        </PictureButton>
      </Field>
      {row.type && !art && (
        <p className="muted">No art yet. Under Assets, give some tiles the type “{row.type}”.</p>
      )}
    </>
  );
}

function Looks(props: PartProps): ReactNode {
  const { table, row, change } = props;
  const joins = row.joins ?? [];
  const unders = table.rows.filter(({ value }) => canLieUnder(table, value, row.value));
  const apart = table.rows.filter(({ value }) => !table.joins(row.value, value));
  return (
    <section className="stack" aria-label="Looks">
      <h3 className="heading">Looks</h3>
      <Field label="Colour">
        <ColorField
          label="Colour"
          value={row.color}
          onChange={(color, key) => change({ color }, key)}
        />
      </Field>
      <Art {...props} />
      <Field label="Drawn over">
        <Select
          label="Drawn over"
          value={String(row.under ?? '')}
          options={[{ value: '', label: 'Nothing' }, ...terrainOptions(unders)]}
          onChange={(under) => change({ under: under ? Number(under) : undefined })}
        />
      </Field>
      <Field label="Joins">
        <Select
          label="Joins"
          value=""
          options={[{ value: '', label: 'Has no edge against…' }, ...terrainOptions(apart)]}
          onChange={(other) => change({ joins: [...joins, Number(other)] })}
        />
      </Field>
      <div className="chips">
        {joins.map((value) => (
          <Button
            key={value}
            icon={X}
            aria-label={`Stop joining ${table.at(value).name}`}
            onClick={() => change({ joins: joins.filter((other) => other !== value) })}
          >
            {table.at(value).name}
          </Button>
        ))}
      </div>
    </section>
  );
}

const SWITCHES = [
  ['blocksWalking', 'Blocks walking'],
  ['blocksShots', 'Blocks shots'],
  ['blocksSight', 'Blocks sight'],
  ['invisible', 'Invisible in the game'],
  ['drops', 'Drops to the floor below'],
  ['oneWay', 'One way only'],
] as const;

/** `plain` is the amount that has no effect. */
const AMOUNTS = [
  { key: 'hurts', label: 'Hurts', unit: 'hearts', plain: 0, min: 0, max: 100, step: 1 },
  { key: 'speed', label: 'Speed', unit: '× normal', plain: 1, min: 0.05, max: 10, step: 0.1 },
  {
    key: 'grip',
    label: 'Grip',
    unit: '× normal; lower is slippery',
    plain: 1,
    min: 0.01,
    max: 10,
    step: 0.1,
  },
  { key: 'push', label: 'Pushes', unit: 'tiles a second', plain: 0, min: 0, max: 30, step: 1 },
] as const;

function Traits({ table, row, change }: PartProps): ReactNode {
  const editor = useEditor();
  const facings = facingsOf(table.rows, row).length;
  const problem = row.needs && whyNotMet(row.needs, editor.world);
  return (
    <>
      <div className="terrain-switches">
        {SWITCHES.map(([key, label]) => (
          <Checkbox
            key={key}
            label={label}
            checked={row[key] ?? false}
            onChange={(on) => change({ [key]: on })}
          />
        ))}
      </div>
      {AMOUNTS.map(({ key, unit, plain, ...field }) => (
        <Field key={key} label={field.label}>
          <NumberField
            {...field}
            className="short"
            value={row[key] ?? plain}
            onCommit={(amount) => change({ [key]: amount === plain ? undefined : amount })}
          />
          <span className="muted">{unit}</span>
        </Field>
      ))}
      <Field label="Needs">
        <LogicEditor
          label="Needs"
          type="condition"
          text={row.needs ?? ''}
          onChange={(needs) => change({ needs: needs.trim() || undefined })}
        />
      </Field>
      {problem && <p className="tone-warning">Nobody can pass: {problem}.</p>}
      {row.facing !== undefined && (
        <Field label="Faces">
          <Select
            label="Faces"
            value={WAYS[row.facing / 90]}
            options={WAYS}
            disabled={facings > 1}
            onChange={(way) => change({ facing: WAYS.indexOf(way) * 90 })}
          />
          {facings < WAYS.length && (
            <Button onClick={() => editor.edit('Add Facings', (tx) => addFacings(tx, row.value))}>
              Add other ways
            </Button>
          )}
        </Field>
      )}
      {facings > 1 && <p className="muted">Its {facings} facings share their looks and traits.</p>}
    </>
  );
}

function whyNotMet(needs: string, world: Project): string | undefined {
  try {
    const supply = new Supply(world.settings, entitiesByMap(world));
    const lack = supply.lackOf(parseCondition(needs), world.map.id);
    return lack && `it ${lack}`;
  } catch (error) {
    return messageOf(error);
  }
}

export function TerrainEditor({ table, row }: EditorProps): ReactNode {
  const editor = useEditor();
  const isBase = isBaseTerrain(row.value);
  const change: PartProps['change'] = (changes, mergeKey) =>
    editor.edit('Edit Terrain', (tx) => updateTerrain(tx, row.value, changes), mergeKey);
  const props = { table, row, change };
  return (
    <div className="terrain-editor scroll">
      <header className="row">
        <TerrainThumb
          row={row}
          size={48}
          cells={row.facing === undefined && !isStairs(row.value) ? 3 : 1}
        />
        <TextField
          label="Name"
          className="grow"
          value={row.name}
          onCommit={(name) => change({ name })}
        />
        <span className="muted">Symbol in text maps</span>
        <TextField
          label="Symbol"
          className="short"
          disabled={isBase}
          value={row.symbol}
          onCommit={(symbol) => change({ symbol })}
        />
        <IconButton
          icon={Trash2}
          label="Delete terrain"
          disabled={isBase}
          onClick={() => askToDelete(row)}
        />
      </header>
      <Looks {...props} />
      <section className="stack" aria-label="Traits">
        <h3 className="heading">In the game</h3>
        {isBase ? (
          <p className="muted">
            {isStairs(row.value) ? 'Leads to another floor.' : describeTerrain(row)} It plays the
            same in every project.
          </p>
        ) : (
          <Traits {...props} />
        )}
      </section>
    </div>
  );
}
