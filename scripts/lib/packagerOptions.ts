import type { ForgePackagerOptions } from '@electron-forge/shared-types';
import { IMPORTERS } from '../../shared/importers/list';

/**
 * The packager signs after its last change to the app; the fuses' own signature comes too early,
 * and macOS calls such an app damaged. With no certificate, `-` signs ad hoc.
 */
const AD_HOC_SIGNATURE = {
  identity: '-',
  identityValidation: false,
  continueOnError: false,
  preAutoEntitlements: false,
  preEmbedProvisioningProfile: false,
  // The hardened runtime would refuse Electron's frameworks, which then belong to no team.
  optionsForFile: () => ({ hardenedRuntime: false, timestamp: 'none' }),
};

/** What the Dock icon and Open With accept. `Alternate` takes no type away from its own app. */
const DOCUMENT_TYPES = [
  {
    CFBundleTypeName: 'Undercroft project',
    CFBundleTypeRole: 'Editor',
    LSHandlerRank: 'Alternate',
    LSItemContentTypes: ['public.folder', 'public.json'],
  },
  {
    CFBundleTypeName: 'Art or map',
    CFBundleTypeRole: 'Viewer',
    LSHandlerRank: 'Alternate',
    CFBundleTypeExtensions: [...new Set(IMPORTERS.flatMap(({ extensions }) => extensions))],
  },
];

export function packagerOptionsFor(platform: NodeJS.Platform): ForgePackagerOptions {
  const executableName = platform === 'linux' ? 'undercroft' : 'Undercroft';
  if (platform !== 'darwin') return { executableName };
  const extendInfo = { CFBundleDocumentTypes: DOCUMENT_TYPES };
  return { executableName, osxSign: AD_HOC_SIGNATURE, extendInfo };
}
