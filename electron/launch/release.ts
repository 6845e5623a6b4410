// Two data files of the `electron` package, none of its code: they are bundled into the CLI.
/* eslint-disable no-restricted-imports */
import checksums from 'electron/checksums.json';
import manifest from 'electron/package.json';
import type { Release } from './official';

/** The Electron that the lock file pins. */
export const RELEASE: Release = { version: manifest.version, checksums };
