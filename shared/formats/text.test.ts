import { expect, test } from 'vitest';
import { decodeText, parseJson } from './text';

const TEXT = '{ "имя": "🗝" }\nsecond\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16 from Notepad', utf16(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with no mark', utf16(TEXT)],
])('reads %s', (_, bytes) => expect(decodeText(bytes, 'a.txt')).toBe(TEXT));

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
