import { existsSync } from 'node:fs';
import { HARNESSES, type Harness } from '../harnesses/index.js';
import { mainPackagesOf } from '../harnesses/packaging.js';
import { Refusal } from '../support/errors.js';
import { isVersion } from '../support/versions.js';
import { splitPlatform } from '../unpack/platform.js';

/** `wanted` is a version, a range or a dist-tag. */
export type Target =
  | { kind: 'path'; path: string }
  | { kind: 'installed'; harness: Harness }
  | { kind: 'release'; harness: Harness; wanted: string; platform?: string };

/** What npm would not take for a path, a URL or an alias. */
const VERSION_OR_TAG = /^[\w^~<>=*][\w^~<>=*|+. -]*$/;
const ARCHIVE_NAME = /\.(tgz|tar|tar\.gz)$/i;

function harnessNamed(name: string): Harness | undefined {
  return HARNESSES.find(({ id, packaging }) => [id, ...mainPackagesOf(packaging)].includes(name.toLowerCase()));
}

/** Under a package's former name, a range or `latest` means one of the releases that had that name. */
function wantedUnder(name: string, { packaging: { formerPackage } }: Harness, wanted: string): string {
  if (name.toLowerCase() !== formerPackage?.name || isVersion(wanted)) return wanted;
  const ranges = wanted === 'latest' ? ['*'] : wanted.split('||');
  return ranges.map((range) => `${range.trim()} ${formerPackage.releases}`).join(' || ');
}

/** A harness's name wins over a file of that name, which `./NAME` reaches. */
export function parseTarget(text: string): Target {
  const [, name = '', wanted] = /^(@?[^@]+)(?:@(.*))?$/s.exec(text) ?? [];
  const harness = harnessNamed(name);
  if (harness && wanted === undefined) return { kind: 'installed', harness };
  if (harness && wanted !== undefined && VERSION_OR_TAG.test(wanted) && !ARCHIVE_NAME.test(wanted)) {
    const { stem, platform } = splitPlatform(wanted.replace(/^[v=](?=\d)/, ''));
    return { kind: 'release', harness, wanted: wantedUnder(name, harness, stem), platform };
  }
  if (existsSync(text)) return { kind: 'path', path: text };
  if (harness)
    throw new Refusal(`${text} names no version or tag; write it as ${harness.id}@latest or ${harness.id}@1.2.3`);
  const ids = HARNESSES.map(({ id }) => id).join(', ');
  throw new Refusal(`"${text}" does not exist and is no harness; give a path, HARNESS@VERSION, or one of ${ids}`);
}
