import { Option } from 'commander';
import type { Consent } from '../../outputs/writeOutputs';

export interface OverwriteOptions {
  readonly overwrite?: boolean;
}

export function overwriteOption(): Option {
  return new Option('--overwrite', 'also replace files that Undercroft did not write');
}

export function consentOf({ overwrite }: OverwriteOptions): Consent | undefined {
  return overwrite ? () => undefined : undefined;
}
