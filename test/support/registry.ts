import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { packed } from './archives.js';

/**
 * An npm registry on the loopback interface, for the length of a test. Each package is a map of its files.
 * `fault(request, response, tarball)` may answer in its place, and then returns true. `dist` overrides that field.
 * `times` has the dates of releases, by `NAME@VERSION`. `tags` may be a function of the package's name and its versions.
 */
export async function mockRegistry(packages, { tags = {}, dist = {}, times = {} } = {}) {
  const releases = packages.map((files) => ({ manifest: JSON.parse(files['package.json']), tarball: packed(files) }));
  const registry = { url: '', requests: [], fault: undefined };

  const packument = (name) => {
    const versions = releases.flatMap(({ manifest, tarball }, index) => {
      const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
      const entry = { ...manifest, dist: { tarball: `${registry.url}tarballs/${index}`, integrity, ...dist } };
      return manifest.name === name ? [[manifest.version, entry]] : [];
    });
    const listed = versions.map(([version]) => version);
    const time = Object.fromEntries(listed.map((version) => [version, times[`${name}@${version}`]]));
    const own = typeof tags === 'function' ? tags(name, listed) : tags;
    return (
      versions.length > 0 && JSON.stringify({ name, 'dist-tags': own, time, versions: Object.fromEntries(versions) })
    );
  };

  const server = createServer((request, response) => {
    registry.requests.push(request);
    const path = decodeURIComponent(request.url).slice(1);
    const tarball = releases[path.replace('tarballs/', '')]?.tarball;
    if (registry.fault?.(request, response, tarball)) return;
    const body = tarball ?? packument(path);
    response.writeHead(body ? 200 : 404).end(body || '{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  registry.url = `http://127.0.0.1:${server.address().port}/`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return Object.assign(registry, { close });
}
