import { SaxesParser } from 'saxes';
import { InputError, messageOf } from '../../errors';
import { parseSheetJson, type SheetJson } from './sheetJson';

// Each format is put into TexturePacker's form, whose schema then checks every number.

type Fields = Map<string, string>;

function libGdxFrame(name: string, fields: Fields): object {
  const numbers = (...keys: string[]): number[] =>
    keys.flatMap((key) => fields.get(key)?.split(',').map(Number) ?? []);
  const [x, y, w = NaN, h = NaN] = fields.has('bounds') ? numbers('bounds') : numbers('xy', 'size');
  const [left = 0, bottom = 0] = numbers('offsets', 'offset');
  const [width = w, height = h] = [...numbers('offsets').slice(2), ...numbers('orig')];
  const [index = -1] = numbers('index');
  const turn = fields.get('rotate') ?? 'false';
  if (!['false', '0', 'true', '90', '270'].includes(turn))
    throw new InputError(`the region "${name}" is turned by ${turn}°, which cannot be imported`);
  return {
    filename: index < 0 ? name : `${name}_f${index}`,
    frame: { x, y, w, h },
    rotated: turn === 'true' || turn === '90' ? 'anticlockwise' : turn === '270',
    spriteSourceSize: { x: left, y: height - h - bottom },
    sourceSize: { w: width, h: height },
  };
}

/** Both the old form and that of 1.9.13. A blank line ends a page, and `key: value` follows a name. */
export function parseLibGdx(text: string): SheetJson[] {
  const pages = text
    .trim()
    .split(/\n\s*\n/)
    .flatMap((block) => {
      const named: [name: string, fields: Fields][] = [];
      for (const line of block.split('\n').map((each) => each.trim())) {
        const colon = line.indexOf(':');
        if (colon < 0) named.push([line, new Map()]);
        else named.at(-1)?.[1].set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
      }
      const frames = named.slice(1).map((region) => libGdxFrame(...region));
      return frames.length > 0 ? { image: named[0]![0], frames } : [];
    });
  if (pages.length === 0) throw new InputError('this atlas lists no regions');
  return parseSheetJson({ textures: pages });
}

function sparrowFrame(attributes: Record<string, string>): object {
  const number = (key: string, fallback = NaN): number => Number(attributes[key] ?? fallback);
  const rotated = attributes.rotated === 'true';
  // A turned region is listed at the size that it has in the sheet.
  const [w, h] = rotated
    ? [number('height'), number('width')]
    : [number('width'), number('height')];
  const size = { w: number('frameWidth', 0) || w, h: number('frameHeight', 0) || h };
  const hasPivot = attributes.pivotX !== undefined || attributes.pivotY !== undefined;
  return {
    // Adobe Animate numbers the frames of a symbol `walk0000`.
    filename: attributes.name?.replace(/(?<=\p{L}) ?(\d{4})$/u, '_f$1'),
    frame: { x: number('x'), y: number('y'), w, h },
    rotated,
    spriteSourceSize: { x: 0 - number('frameX', 0), y: 0 - number('frameY', 0) },
    sourceSize: size,
    pivot: hasPivot
      ? { x: number('pivotX', 0) / size.w, y: number('pivotY', 0) / size.h }
      : undefined,
  };
}

/** Sparrow's XML, which Starling, HaxeFlixel and Kenney's packs use too. */
export function parseSparrow(text: string): SheetJson[] {
  const parser = new SaxesParser();
  const frames: object[] = [];
  let image: string | undefined;
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'TextureAtlas') image = attributes.imagePath;
    if (name === 'SubTexture') frames.push(sparrowFrame(attributes));
  });
  try {
    parser.write(text).close();
  } catch (error) {
    throw new InputError(`this atlas is not valid XML (${messageOf(error)})`);
  }
  if (frames.length === 0) throw new InputError('this atlas lists no SubTexture');
  return parseSheetJson({ frames, meta: { image } });
}
