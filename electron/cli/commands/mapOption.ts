import { Option } from 'commander';

export interface MapOptions {
  readonly map?: string;
}

/** `--map NAME`. `help` says what the map is for. */
export function mapOption(help: string, byDefault = 'the first'): Option {
  return new Option('--map <name>', `${help} (default: ${byDefault})`);
}
