import { Binary, Globe, Grid3x3, Package, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { EXPORT_FORMATS, type ExportFormat } from '@shared/pack/summary';

const FORMATS: Record<ExportFormat, { name: string; icon: LucideIcon; hint: string }> = {
  pack: { name: 'Pack', icon: Package, hint: 'One file that your game streams.' },
  web: { name: 'Web', icon: Globe, hint: 'Plays in a browser, or on itch.io.' },
  hha: { name: 'Handmade Hero', icon: Binary, hint: 'The art as a .hha file, with a C header.' },
  tiled: { name: 'Tiled', icon: Grid3x3, hint: 'A map a floor, for Godot, Unity or Phaser.' },
};

interface FormatChoiceProps {
  readonly value: ExportFormat;
  readonly onChange: (format: ExportFormat) => void;
}

export function FormatChoice({ value, onChange }: FormatChoiceProps): ReactNode {
  return (
    <div className="export-formats" role="radiogroup" aria-label="Format">
      {EXPORT_FORMATS.map((format) => {
        const { name, icon: Icon, hint } = FORMATS[format];
        return (
          <label key={format}>
            <input
              type="radio"
              name="export-format"
              aria-label={name}
              checked={format === value}
              onChange={() => onChange(format)}
            />
            <strong className="row">
              <Icon size={15} />
              {name}
            </strong>
            <span className="muted">{hint}</span>
          </label>
        );
      })}
    </div>
  );
}
