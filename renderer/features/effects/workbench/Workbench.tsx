import type { ProjectAsset } from '@shared/assets/asset';
import { EFFECT_RANGES, type Effect, type EffectNumber } from '@shared/assets/effect';
import { own } from '@shared/collections';
import { drawWith, updateEffect } from '@shared/edit/effects';
import { spritesOf } from '@shared/particles/pool';
import { withKey } from '@shared/tagging/names';
import { formatTags } from '@shared/tagging/values';
import { CUE_TYPES } from '@shared/world/cueTypes';
import { Pause, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { Button, IconButton } from '../../../ui/Button';
import { Checkbox, Field, Segmented } from '../../../ui/controls';
import { PictureButton } from '../../../ui/PictureButton';
import { NumberSlider } from '../../../ui/Slider';
import { AssetPicker } from '../../fields/AssetPicker';
import { CurveEditor, GradientEditor } from './CurveEditor';
import '../effects.css';
import { LiveEffect } from '../EffectView';

interface Knob {
  readonly key: EffectNumber;
  readonly label: string;
  readonly hint: string;
  /** The slider covers the useful values. One that is typed may go further. */
  readonly span: readonly [min: number, max: number, step: number];
}

const COUNT = { key: 'count', span: [1, 120, 1] } as const;
const PERIOD = { key: 'period', span: [0.05, 5, 0.05] } as const;

const BIRTHS: Record<Effect['mode'], readonly Knob[]> = {
  rate: [
    { ...COUNT, label: 'Rate', hint: 'Particles a second' },
    { ...PERIOD, label: 'Lasts', hint: 'Seconds that it flows for when an event plays it' },
  ],
  burst: [
    { ...COUNT, label: 'Count', hint: 'Particles in a burst' },
    { ...PERIOD, label: 'Every', hint: 'Seconds between the bursts of an emitter' },
  ],
};

// prettier-ignore
const KNOBS: readonly Knob[] = [
  { key: 'life', label: 'Life', hint: 'Seconds', span: [0.05, 5, 0.05] },
  { key: 'speed', label: 'Speed', hint: 'Tiles a second', span: [0, 12, 0.1] },
  { key: 'variation', label: 'Variation', hint: 'How far life and speed may fall short', span: [0, 1, 0.05] },
  { key: 'direction', label: 'Direction', hint: 'Degrees: 90 is up the screen', span: [0, 360, 5] },
  { key: 'spread', label: 'Spread', hint: 'Degrees', span: [0, 360, 5] },
  { key: 'gravity', label: 'Gravity', hint: 'Pulls down the screen, or up if it is below 0', span: [-20, 20, 0.1] },
  { key: 'drag', label: 'Drag', hint: 'How quickly they slow down', span: [0, 12, 0.1] },
  { key: 'radius', label: 'Radius', hint: 'Of the disc in which they are born, in tiles', span: [0, 3, 0.01] },
  { key: 'lift', label: 'Lift', hint: 'How far up the screen they are born, in tiles', span: [-1, 2, 0.05] },
  { key: 'size', label: 'Size', hint: 'In tiles, at the top of the curve', span: [0.01, 2, 0.01] },
];

const MODES = [
  { value: 'rate', label: 'Steady' },
  { value: 'burst', label: 'Burst' },
] as const;

interface EffectProps {
  readonly id: string;
  readonly effect: Effect;
}

function KnobRow({ id, effect, knob }: EffectProps & { readonly knob: Knob }): ReactNode {
  const editor = useEditor();
  const { key, label, hint, span } = knob;
  const change = (value: number, mergeKey?: string): void =>
    editor.edit(
      `Change ${label.toLowerCase()}`,
      (tx) => updateEffect(tx, id, { [key]: value }),
      mergeKey,
    );
  return (
    <div title={hint}>
      <Field label={label}>
        <NumberSlider
          label={label}
          min={span[0]}
          max={span[1]}
          step={span[2]}
          typed={EFFECT_RANGES[key]}
          integer={key === 'count'}
          value={effect[key]}
          onChange={change}
        />
      </Field>
    </div>
  );
}

/** A picture gives the query its type and tags. Each tag that is dropped lets more sprites tie. */
function SpriteQuery({ id, effect }: EffectProps): ReactNode {
  const editor = useEditor();
  const ties = spritesOf(
    useProject((project) => project.library),
    effect,
  );
  const { sprite } = effect;
  const ask = (sprite: Effect['sprite']): void =>
    editor.edit('Change Sprite', (tx) => updateEffect(tx, id, { sprite }));
  const pick = (picked: string): void =>
    editor.edit('Change Sprite', (tx) => drawWith(tx, id, picked));
  const found = ties.length === 1 ? '' : ` (${ties.length || 'no art'})`;
  return (
    <>
      <Field label="Sprite">
        <PictureButton
          label="Sprite"
          text={sprite ? `${sprite.type}${found}` : 'A round dot'}
          picker={<AssetPicker title="Choose a sprite" chosen={ties[0]?.id} onPick={pick} />}
          onClear={sprite && (() => ask(undefined))}
        >
          {ties[0] && <SpriteThumb asset={ties[0]} size={20} />}
        </PictureButton>
      </Field>
      {sprite && Object.keys(sprite.tags).length > 0 && (
        <div className="chips">
          {Object.entries(sprite.tags).map(([tag, value]) => (
            <Button
              key={tag}
              icon={X}
              title="Ask without this tag"
              onClick={() => ask({ ...sprite, tags: withKey(sprite.tags, tag, undefined) })}
            >
              {formatTags({ [tag]: value })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

export default function EffectWorkbench({ asset }: { readonly asset: ProjectAsset }): ReactNode {
  const editor = useEditor();
  const [isPlaying, setPlaying] = useState(true);
  const { id, type } = asset;
  const effect = asset.effect!;
  return (
    <section className="effect-bench" aria-label="Effect workbench">
      <div className="effect-stage">
        <LiveEffect effect={effect} isPlaying={isPlaying} />
        <div className="row">
          <IconButton
            icon={isPlaying ? Pause : Play}
            label={isPlaying ? 'Hold the effect' : 'Play the effect'}
            onClick={() => setPlaying(!isPlaying)}
          />
          <span className="studio-hint">
            {own(CUE_TYPES, type)
              ? `The game asks for it at each “${type}”.`
              : 'Place an emitter to play it, or give it a type such as “hit”.'}
          </span>
        </div>
      </div>
      <div className="effect-controls">
        <div className="effect-knobs">
          <Field label="Emits">
            <Segmented
              label="Emits"
              options={MODES}
              value={effect.mode}
              onChange={(mode) =>
                editor.edit('Change How It Emits', (tx) => updateEffect(tx, id, { mode }))
              }
            />
          </Field>
          {[...BIRTHS[effect.mode], ...KNOBS].map((knob) => (
            <KnobRow key={knob.key} id={id} effect={effect} knob={knob} />
          ))}
        </div>
        <div className="effect-curves">
          <CurveEditor
            label="Size over life"
            curve={effect.sizes}
            set={(tx, sizes) => updateEffect(tx, id, { sizes })}
          />
          <CurveEditor
            label="Opacity over life"
            curve={effect.opacities}
            set={(tx, opacities) => updateEffect(tx, id, { opacities })}
          />
          <GradientEditor
            label="Colour over life"
            curve={effect.colors}
            set={(tx, colors) => updateEffect(tx, id, { colors })}
          />
          <span className="studio-hint">Click adds a stop; right-click removes.</span>
          <SpriteQuery id={id} effect={effect} />
          <Checkbox
            label="Glows in the dark"
            checked={effect.glows === true}
            onChange={(glows) =>
              editor.edit('Change Glow', (tx) =>
                updateEffect(tx, id, { glows: glows || undefined }),
              )
            }
          />
        </div>
      </div>
    </section>
  );
}
