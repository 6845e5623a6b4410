import { Binary, Globe, Grid3x3, Package } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportFormat } from '@shared/ipc/export';

const ICONS = { package: Package, globe: Globe, binary: Binary, grid: Grid3x3 };

interface FormatChoiceProps {
  readonly formats: readonly ExportFormat[];
  readonly value: string;
  readonly onChange: (format: string) => void;
}

export function FormatChoice({ formats, value, onChange }: FormatChoiceProps): ReactNode {
  return (
    <div className="export-formats" role="radiogroup" aria-label="Format">
      {formats.map(({ name, label, hint, icon }) => {
        const Icon = ICONS[icon];
        return (
          <label key={name}>
            <input
              type="radio"
              name="export-format"
              aria-label={label}
              checked={name === value}
              onChange={() => onChange(name)}
            />
            <strong className="row">
              <Icon size={15} />
              {label}
            </strong>
            <span className="muted">{hint}</span>
          </label>
        );
      })}
    </div>
  );
}
