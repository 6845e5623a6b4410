import { FlaskConical, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Library } from '@shared/assets/library';
import { terrainQuery } from '@shared/assets/neighbours';
import type { Query } from '@shared/assets/query';
import { isSideTag, terrainFacings } from '@shared/tagging/gameNames';
import { poseQuery } from '@shared/tagging/sweep';
import { choicesOf } from '@shared/tagging/values';
import type { Settings } from '@shared/world/settings';
import { useProject } from '../../../editor/store';
import { IconButton } from '../../../ui/Button';
import { EmptyState } from '../../../ui/Section';
import { seriesColor } from '../facing/colors';
import { useFocusType } from '../selection/state';
import { TypeSelect } from '../selection/TypeSelect';
import { QueryEditor } from './QueryEditor';
import { Ranking } from './Ranking';
import { SweepStrip } from './SweepStrip';
import './lab.css';

/** Open to the south: the face of a wall. */
const FRONT_MASK = 0b00010000;

/** A query as the game would put it for the type, with the game's weights. */
function gameQuery(library: Library, settings: Settings, type: string): Query {
  const facings = terrainFacings(settings, type);
  if (facings.length === 0) return poseQuery(library, type, {});
  return terrainQuery(type, FRONT_MASK, choicesOf(library.tag('theme'))[0], facings[0]);
}

export function LabTab(): ReactNode {
  const library = useProject((project) => project.library);

  const settings = useProject((project) => project.settings);
  const type = useFocusType();
  const [edited, setEdited] = useState<Query>();
  const query = useMemo(
    () => (edited?.type === type ? edited : gameQuery(library, settings, type)),
    [edited, library, settings, type],
  );
  // The eight sides are asked for as one, and share a colour.
  const groupOf = (tag: string): string => (isSideTag(tag) ? '' : tag);
  const groups = [...new Set(Object.keys(query.tags ?? {}).map(groupOf))];
  const colorOf = (tag: string): string => seriesColor(groups.indexOf(groupOf(tag)));
  return (
    <div className="bench lab-bench">
      <div className="bench-picture">
        {library.first(type) ? (
          <>
            <SweepStrip
              query={query}
              onWant={(tag, value) =>
                setEdited({ ...query, tags: { ...query.tags, [tag]: value } })
              }
            />
            <Ranking query={query} colorOf={colorOf} />
          </>
        ) : (
          <EmptyState
            icon={FlaskConical}
            title={`No ${type} art`}
            hint="Import some, or pick another type."
          />
        )}
      </div>
      <div className="bench-controls">
        <div className="row">
          <TypeSelect />
          <IconButton
            icon={RotateCcw}
            label="Back to the game's query"
            disabled={query !== edited}
            onClick={() => setEdited(undefined)}
          />
        </div>
        <QueryEditor query={query} colorOf={colorOf} onChange={setEdited} />
        <p className="studio-hint">The lowest score wins. Nothing here changes the project.</p>
      </div>
    </div>
  );
}
