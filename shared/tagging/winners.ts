import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import { terrainQuery } from '../assets/neighbours';
import type { TagValue, TagValues } from '../assets/tags';
import { own } from '../collections';
import { withKey } from './names';
import { NEIGHBOURHOODS } from './sides';
import { heldValues, poseQuery } from './sweep';
import { choicesOf } from './values';

/** Queries to spend on one type. An asset that they do not settle gets the benefit of the doubt. */
const QUERY_BUDGET = 30_000;
const FACINGS = Array.from({ length: 72 }, (_, index) => index * 5);

function terrainWinners(
  library: Library,
  type: string,
  facings: readonly (number | undefined)[],
): Set<Asset> {
  const themes = [undefined, ...choicesOf(library.tag('theme'))];
  const ties = themes.flatMap((theme) =>
    facings.flatMap((facing) =>
      NEIGHBOURHOODS.map((mask) => library.ties(terrainQuery(type, mask, theme, facing))),
    ),
  );
  return new Set([...new Set(ties)].flat());
}

/** What the game could want on a tag that an asset is silent about. Undefined is not asking. */
function valuesToAsk(library: Library, tag: string): readonly (TagValue | undefined)[] {
  if (tag === 'facing') return FACINGS;
  const values = choicesOf(library.tag(tag));
  return tag === 'state' && values.length > 0 ? values : [undefined, ...values];
}

/** An asset does best when asked for its own tags, so only its silences need to be tried out. */
function* bestChances(
  library: Library,
  tags: TagValues,
  missingTags: readonly string[],
): Generator<TagValues> {
  const [tag, ...rest] = missingTags;
  if (tag === undefined) {
    yield tags;
    return;
  }
  for (const asked of valuesToAsk(library, tag)) {
    yield* bestChances(library, withKey(tags, tag, asked), rest);
  }
}

/** The assets that no query of the game returns. `rivals` are the type's assets, by equal tags. */
export function neverWinning(
  library: Library,
  type: string,
  rivals: readonly (readonly Asset[])[],
  askedByTerrain: readonly (number | undefined)[],
): Asset[] {
  if (askedByTerrain.length > 0) {
    const winners = terrainWinners(library, type, askedByTerrain);
    return rivals.flat().filter((asset) => !winners.has(asset));
  }
  const held = [...heldValues(library.ofType(type)).keys()];
  let budget = QUERY_BUDGET;
  const canWin = (asset: Asset): boolean => {
    const missingTags = held.filter((tag) => own(asset.tags, tag) === undefined);
    if (missingTags.length === 0) return true;
    for (const wanted of bestChances(library, asset.tags, missingTags)) {
      if (budget-- <= 0 || library.match(poseQuery(library, type, wanted)) === asset) return true;
    }
    return false;
  };
  return rivals.flatMap((alike) => (canWin(alike[0]!) ? alike.slice(1) : alike));
}
