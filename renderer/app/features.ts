import { exportingFeature } from '../exporting/feature';
import { generatorFeature } from '../generator/feature';
import { importingFeature } from '../importing/feature';
import { libraryFeature } from '../library/feature';
import { painterFeature } from '../painter/feature';
import { panelsFeature } from '../panels/feature';
import { previewFeature } from '../preview/feature';
import { problemsFeature } from '../problems/feature';
import { projectFeature } from '../project/feature';
import { appFeature } from './appFeature';
import type { Feature } from './feature';

export const FEATURES: readonly Feature[] = [
  appFeature,
  projectFeature,
  importingFeature,
  exportingFeature,
  painterFeature,
  panelsFeature,
  generatorFeature,
  problemsFeature,
  libraryFeature,
  previewFeature,
];
