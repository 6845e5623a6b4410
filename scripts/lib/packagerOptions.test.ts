import { expect, test } from 'vitest';
import { packagerOptionsFor } from './packagerOptions';

test('the packager signs the macOS app ad hoc, and fails if it cannot', () => {
  const { osxSign } = packagerOptionsFor('darwin');
  expect(osxSign).toMatchObject({
    identity: '-',
    identityValidation: false,
    continueOnError: false,
  });
  expect(osxSign.optionsForFile('Undercroft.app').hardenedRuntime).toBe(false);
});

test('the macOS app takes projects, art and maps, and is the default for none', () => {
  const [projects, files] = packagerOptionsFor('darwin').extendInfo.CFBundleDocumentTypes;
  expect(projects.LSItemContentTypes).toContain('public.folder');
  expect(files.CFBundleTypeExtensions).toEqual(expect.arrayContaining(['png', 'aseprite', 'tmx']));
  expect([projects.LSHandlerRank, files.LSHandlerRank]).toEqual(['Alternate', 'Alternate']);
});

test('other systems get only the program’s name', () => {
  expect(packagerOptionsFor('win32')).toEqual({ executableName: 'Undercroft' });
  expect(packagerOptionsFor('linux')).toEqual({ executableName: 'undercroft' });
});
