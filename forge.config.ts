import { MakerDeb } from '@electron-forge/maker-deb';
import { MakerZIP } from '@electron-forge/maker-zip';
import { FusesPlugin } from '@electron-forge/plugin-fuses';
import type { ForgeConfig } from '@electron-forge/shared-types';
import { FuseV1Options, FuseVersion } from '@electron/fuses';
import { RELEASE } from './electron/launch/release';
import { packagerOptionsFor } from './scripts/lib/packagerOptions';

/** Every dependency is bundled, so the app needs no node_modules. */
const SHIPPED = [
  '/package.json',
  '/LICENSE',
  '/assets',
  '/dist/node',
  '/dist/preload.cjs',
  '/dist/renderer',
  '/dist/player',
];

function isShipped(path: string): boolean {
  const holds = (outer: string, inner: string): boolean => `${inner}/`.startsWith(`${outer}/`);
  return SHIPPED.some((shipped) => holds(shipped, path) || holds(path, shipped));
}

const config: ForgeConfig = {
  packagerConfig: {
    ...packagerOptionsFor(process.platform),
    appBundleId: 'app.undercroft.editor',
    appCategoryType: 'public.app-category.developer-tools',
    icon: 'assets/icons/icon',
    asar: true,
    prune: false,
    ignore: (path) => !isShipped(path),
    download: { checksums: RELEASE.checksums },
    // Set by scripts/package.mjs where the official download is out of reach.
    electronZipDir: process.env.UNDERCROFT_ELECTRON_ZIP_DIR,
  },
  makers: [
    new MakerZIP({}, ['linux', 'darwin', 'win32']),
    new MakerDeb({
      options: {
        genericName: 'Dungeon editor',
        icon: 'assets/icons/icon.png',
        section: 'graphics',
        categories: ['Development', 'Graphics'],
        // Electron links against ALSA, which the maker only recommends.
        depends: ['libasound2 | libasound2t64'],
      },
    }),
  ],
  plugins: [
    new FusesPlugin({
      version: FuseVersion.V1,
      [FuseV1Options.RunAsNode]: false,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
      [FuseV1Options.EnableNodeCliInspectArguments]: false,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
      [FuseV1Options.OnlyLoadAppFromAsar]: true,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
    }),
  ],
};

export default config;
