import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { freeFloor } from '@shared/formats/tiled/add/floor';
import { markedWalls } from '@shared/formats/tiled/add/terrain';
import type { TiledMap } from '@shared/formats/tiled/model';
import { LIMITS } from '@shared/limits';
import { plural } from '@shared/words';
import { floorLabel } from '@shared/world/floor';
import { currentProject } from '../document/store';
import { Button } from '../ui/Button';
import { Field, Select } from '../ui/controls';
import { Dialog } from '../ui/Dialog';
import { useCloseDialog } from '../ui/dialogs';
import { NumberField } from '../ui/NumberField';
import { notify, reportError } from '../ui/toasts';
import { addMap, foreseeLosses, type OfferedMap } from './addMap';
import './tiled.css';

const NO_WALLS = 'none';
const WALL_NAMES = /^(walls?|collisions?|solids?|blocking|obstacles?)$/i;

function summaryOf({ layers, tiles, objects, tileSize }: TiledMap): string {
  const size = `${tileSize.width}×${tileSize.height} px cells`;
  const parts = [
    plural(layers.length, 'tile layer'),
    plural(tiles.length, 'tile'),
    plural(objects.length, 'object'),
  ];
  return [...parts, size].join(' · ');
}

/** The index of the layer that most likely blocks, as the value of an option. */
function likelyWalls(map: TiledMap): string {
  const path = markedWalls(map) ?? map.layers.find(({ name }) => WALL_NAMES.test(name))?.path;
  const index = map.layers.findIndex((layer) => layer.path === path);
  return index < 0 ? NO_WALLS : String(index);
}

function Losses({ losses }: { readonly losses: readonly string[] }): ReactNode {
  if (losses.length === 0) return <p className="tone-success">All of this map carries over.</p>;
  return (
    <section className="stack">
      <h3 className="row tiled-heading">
        <TriangleAlert size={14} className="tone-warning" />
        Will be left out
      </h3>
      <ul className="tiled-losses scroll" aria-label="Will be left out" tabIndex={0}>
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </section>
  );
}

export function TiledDialog({ offer }: { readonly offer: OfferedMap }): ReactNode {
  const { map } = offer;
  const close = useCloseDialog();
  const [losses] = useState(() => foreseeLosses(map));
  const [floors] = useState(() => currentProject().floors);
  const [floor, setFloor] = useState(() => freeFloor(currentProject(), map));
  const [walls, setWalls] = useState(() => likelyWalls(map));
  const [slabsDone, setSlabsDone] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const busy = slabsDone !== undefined;
  const replaced = floors.find(({ z }) => z === floor);

  async function run(): Promise<void> {
    running.current = new AbortController();
    setSlabsDone(0);
    const choices = { floor, walls: map.layers[Number(walls)]?.path };
    await addMap(offer, choices, running.current.signal, setSlabsDone);
    notify(`Imported the map as floor ${floor}.`, 'success');
  }

  const footer = (
    <>
      {busy && (
        <progress className="grow" aria-label="Importing" value={slabsDone} max={offer.slabs} />
      )}
      <Button onClick={close}>Cancel</Button>
      <Button
        variant="primary"
        disabled={busy}
        onClick={() => void run().catch(reportError).finally(close)}
      >
        {replaced ? 'Replace floor' : 'Import'}
      </Button>
    </>
  );
  const layers = map.layers.map(({ path }, index) => {
    return { value: String(index), label: path || `Layer ${index + 1}` };
  });
  return (
    <Dialog
      title={map.name ? `Import “${map.name}”` : 'Import Tiled map'}
      width={500}
      footer={footer}
    >
      <p className="muted">{summaryOf(map)}</p>
      <Field label="Walls layer">
        <Select
          label="Walls layer"
          value={walls}
          options={[{ value: NO_WALLS, label: 'None' }, ...layers]}
          disabled={busy}
          onChange={setWalls}
        />
      </Field>
      <Field label="Floor">
        <NumberField
          label="Floor"
          integer
          min={-LIMITS.floor}
          max={LIMITS.floor}
          value={floor}
          disabled={busy}
          onCommit={setFloor}
        />
      </Field>
      <p className="muted">
        Tiles on the walls layer block. Every other cell that has a tile becomes floor.
      </p>
      {replaced && (
        <p className="tone-warning" role="status">
          The map replaces {floorLabel(replaced)}, with its entities.
        </p>
      )}
      <Losses losses={losses} />
    </Dialog>
  );
}
