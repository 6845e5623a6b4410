import { expect, test } from 'vitest';
import { asUtf8, decodeText, parseJson } from './text';

const TEXT = '{ "имя": "🗝" }\nsecond\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16 from Notepad', utf16(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
])('reads %s', (_, bytes) => expect(decodeText(bytes, 'a.txt')).toBe(TEXT));

test.each([utf16('#@.\n'), utf16('#@.\n').swap16(), utf16(TEXT)])(
  'names the cause for UTF-16 with no mark',
  (bytes) => expect(() => decodeText(bytes, 'a.txt')).toThrow('or UTF-16 with a byte order mark'),
);

test('keeps text that only looks like a fault or a declaration', () => {
  const text = '<meta charset="koi8-r"> é \ufffd';
  expect(decodeText(Buffer.from(text), 'a.txt')).toBe(text);
});

test('gives UTF-8 from the encoding that XML declares, and from pieces cut mid-letter', () => {
  const join = (pieces: Iterable<Uint8Array>) => Buffer.concat([...pieces]).toString();
  const xml = '<?xml version="1.0" encoding="windows-1252"?><map name="café"/>';
  expect(join(asUtf8([Buffer.from(xml, 'latin1')], 'declaration'))).toBe(xml);
  expect(join(asUtf8([utf16(xml)], 'declaration'))).toBe(xml);
  const marked = utf16(`\ufeff${TEXT}`);
  expect(join(asUtf8([marked.subarray(0, 9), marked.subarray(9)]))).toBe(TEXT);
});

test('names the line of a byte from another encoding', () => {
  expect(() => decodeText(Buffer.from('one\ncafé!', 'latin1'), 'a.txt')).toThrow(
    'a.txt:2: is not UTF-8',
  );
});

test('names the line of a JSON error and of a conflict marker', () => {
  expect(() => parseJson('{\n"a": 1,\n}', 'a.json')).toThrow('a.json:3: is not valid JSON');
  expect(() => parseJson('{\n<<<<<<< HEAD\n}', 'a.json')).toThrow('a.json:2: has a merge conflict');
  expect(() => parseJson(' \n', 'a.json')).toThrow('a.json: is empty');
});
