import {
  Compass,
  Crosshair,
  Film,
  FlaskConical,
  Grid3x3,
  ListChecks,
  PersonStanding,
  Scan,
  Tags,
} from 'lucide-react';
import type { Option } from '../../ui/controls';
import type { WorkbenchTab } from './selection/state';

export const TABS: readonly Option<WorkbenchTab>[] = [
  { value: 'facing', label: 'Facing', icon: Compass },
  { value: 'tiles', label: 'Tiles', icon: Grid3x3 },
  { value: 'pivot', label: 'Pivot', icon: Crosshair },
  { value: 'animation', label: 'Animation', icon: Film },
  { value: 'character', label: 'Character', icon: PersonStanding },
  { value: 'lab', label: 'Match lab', icon: FlaskConical },
  { value: 'coverage', label: 'Coverage', icon: ListChecks },
  { value: 'tags', label: 'Tags', icon: Tags },
  { value: 'marks', label: 'Hitboxes', icon: Scan },
];
