import { cached, fillCache } from '../support/cache.js';
import type { Progress } from '../support/progress.js';

/** The folder of a package that holds no build, such as a launcher: from the cache, or fetched without its dependencies. */
export async function openNpmPackage(name: string, version: string, progress: Progress): Promise<string> {
  const key = `packages/${name}/${version}`;
  const present = cached(key);
  if (present) return present;
  const [{ fetchPackage }, { openRegistry }] = await Promise.all([
    import('./fetch-release.js'),
    import('./registry.js'),
  ]);
  const registry = await openRegistry(progress, ({ spec, cause }) => `${spec} cannot be fetched: ${cause}`);
  const manifest = await registry.manifest(`${name}@${version}`);
  return fillCache(key, (scratch) => fetchPackage(registry, manifest, scratch, progress));
}
