import semver from 'semver';
import type { Mode, Scene } from '../../drive.js';
import { packaging } from '../packaging.js';
import { execArgs, launch } from './launch.js';

/** Before platform packages, the launcher lies in the build's own package. */
const isPackagedApart = (version: string): boolean => semver.gte(version, '0.99.0');

/** Where the launcher looks for the executable. One that came without its package is linked to both known places. */
function vendorLinks({ entry, platform }: Scene, folder: string): Record<string, string> {
  const [vendor] = /^.*\/vendor(?=\/)/.exec(entry) ?? [];
  if (vendor) return { [`${folder}/vendor`]: vendor };
  const target = `${folder}/vendor/${platform.includes('arm64') ? 'aarch64' : 'x86_64'}-unknown-linux-musl`;
  return { [`${target}/bin/codex`]: entry, [`${target}/codex/codex`]: entry };
}

export const launcher: Mode = {
  name: 'launcher',
  terminal: false,
  releases: '>=0.20.0',
  npmPackage: (version) => (isPackagedApart(version) ? { name: packaging.mainPackage, version } : undefined),
  launch(scene) {
    const start = launch(scene, execArgs());
    if (!isPackagedApart(scene.version))
      return { ...start, starter: [scene.node, `${scene.buildFolder}/bin/codex.js`] };
    const folder = `${scene.modules}/${packaging.mainPackage}-${scene.platform.replace('-musl', '')}`;
    return {
      ...start,
      starter: [scene.node, `${scene.modules}/${packaging.mainPackage}/bin/codex.js`],
      files: { ...start.files, [`${folder}/package.json`]: '{}' },
      links: vendorLinks(scene, folder),
    };
  },
};
