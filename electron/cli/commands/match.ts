import { MEDIA_KINDS, type AssetKind } from '@shared/assets/asset';
import type { Library } from '@shared/assets/library';
import { Option, type Command } from 'commander';
import type { Query } from '@shared/assets/query';
import { inFile } from '@shared/errors';
import { parseNumber } from '@shared/math/numbers';
import { parseAssignment, type Assignment } from '@shared/tagging/fromText';
import { unknownName } from '@shared/tagging/names';
import { parseWantedValue, requireTag } from '@shared/tagging/values';
import type { WorldSource } from '@shared/world/source';
import { withSource } from '../../inspecting/source';
import { printResult, say, UsageError, type OutputOptions } from './output';

interface Options extends OutputOptions {
  readonly kind?: AssetKind;
}

interface WantedTag extends Assignment {
  readonly weight: number;
}

interface Ranked {
  readonly id: string;
  readonly name: string;
  readonly score: number;
  /** Each wanted tag's part of the score. */
  readonly shares: Readonly<Record<string, number>>;
}

function readWantedTag(argument: string): WantedTag {
  const assignment = parseAssignment(argument);
  const [text, weightText = '1', ...rest] = assignment?.text.split(':') ?? [];
  if (!assignment || !text || rest.length > 0) {
    throw new UsageError(`"${argument}" is not of the form tag=value or tag=value:weight`);
  }
  const weight = parseNumber(weightText);
  if (weight === undefined || weight < 0) {
    throw new UsageError(`the weight in "${argument}" must be a number, 0 or more`);
  }
  return { tag: assignment.tag, text, weight };
}

/** Without a kind, the first that the type has any of. */
function libraryOf({ library }: WorldSource, type: string, kind?: AssetKind): Library {
  const libraries = [library, ...MEDIA_KINDS.map((each) => library.media(each))];
  return libraries.find((each) => (kind ? each.kind === kind : each.first(type))) ?? library;
}

function queryOf(
  { settings }: WorldSource,
  library: Library,
  type: string,
  wantedTags: WantedTag[],
): Query {
  if (!settings.types.includes(type) && !library.first(type)) {
    throw unknownName('type', type, settings.types);
  }
  const tags = wantedTags.map(
    ({ tag, text }) => [tag, parseWantedValue(requireTag(settings, tag), text)] as const,
  );
  return {
    type,
    tags: Object.fromEntries(tags),
    weights: Object.fromEntries(wantedTags.map(({ tag, weight }) => [tag, weight])),
  };
}

function rank(library: Library, query: Query): Ranked[] {
  return library.rank(query).map(({ asset, score }) => ({
    id: asset.id,
    name: asset.name,
    score,
    shares: Object.fromEntries(library.explain(query, asset).map((part) => [part.tag, part.score])),
  }));
}

function lineOf({ name, score }: Ranked): string {
  return `${String(Math.round(score * 1000) / 1000).padStart(8)}  ${name}`;
}

async function run(path: string, type: string, args: string[], options: Options): Promise<void> {
  const wantedTags = args.map(readWantedTag);
  const twice = wantedTags.find(
    ({ tag }, index) => wantedTags.findIndex((w) => w.tag === tag) < index,
  );
  if (twice) throw new UsageError(`the tag "${twice.tag}" is given twice`);
  const matches = await withSource(path, async ({ world }) => {
    try {
      const library = libraryOf(world, type, options.kind);
      return rank(library, queryOf(world, library, type, wantedTags));
    } catch (error) {
      throw inFile(path, error);
    }
  });
  if (matches.length === 0) say(`The type "${type}" has no assets.`);
  printResult(options, { matches }, () => matches.map(lineOf));
}

export function define(command: Command): void {
  command
    .description("rank a type's assets for a query, best (lowest score) first")
    .argument('<source>', 'a project folder or a pack')
    .argument('<type>', 'an asset type, such as head')
    .argument('[tag=value[:weight]...]', 'wanted tags; the weight is 1 unless given')
    .addOption(
      new Option('--kind <kind>', 'for a type that has assets of several kinds').choices([
        'sprite',
        ...MEDIA_KINDS,
      ]),
    )
    .action(run);
}
