import { HARNESSES, type Harness } from '../harnesses/index.js';
import type { Form, Signature, Stamp } from '../harnesses/packaging.js';
import { Refusal } from '../support/errors.js';
import { isVersion } from '../support/versions.js';
import { findFooter } from './bun/footer.js';
import type { Container } from './container/index.js';
import { type Block, blocksOf, executableHaystack, type Haystack, holdsAny, MARGIN } from './identify-search.js';
import { findBlob } from './sea/locate.js';

export interface Identity {
  harness: Harness;
  version: string;
}

/** A sound file that is some other program. */
export class NoHarness extends Refusal {}

const PROGRAMS = { script: 'a file', bun: 'a Bun program', sea: 'a Node program', native: 'a program' };

/** A real stamp is among the first places with its words. A file that only repeats them stays quick to refuse. */
const MAX_PLACES_PER_BLOCK = 100;

function stampedIn({ bytes, start, end }: Block, { near, version }: Stamp): string | undefined {
  let at = bytes.indexOf(near, start);
  for (let places = 0; at >= 0 && at < end && places < MAX_PLACES_PER_BLOCK; places++) {
    const found = version.exec(bytes.toString('latin1', Math.max(0, at - MARGIN), at + MARGIN))?.[1];
    if (found && isVersion(found)) return found;
    at = bytes.indexOf(near, at + 1);
  }
  return undefined;
}

function stampedVersion(haystack: Haystack, { stamps }: Signature): string | undefined {
  for (const block of blocksOf(haystack)) {
    const found = stamps.map((stamp) => stampedIn(block, stamp)).find(Boolean);
    if (found) return found;
  }
  return undefined;
}

/** The most frequent candidate that nothing else accounts for, and of equals the highest. */
function bareVersion(haystack: Haystack, { bareVersion: patterns }: Signature): string | undefined {
  if (!patterns) return undefined;
  const counts = new Map<string, number>();
  const foreign = new Set<string | undefined>();
  for (const { bytes, start, end } of blocksOf(haystack)) {
    const text = bytes.toString('latin1');
    for (const { 0: version, index } of text.matchAll(patterns.candidates)) {
      if (index >= start && index < end) counts.set(version, (counts.get(version) ?? 0) + 1);
    }
    for (const [, version] of text.matchAll(patterns.foreign)) foreign.add(version);
  }
  // A lone candidate is the build's own, even where a dependency happens to share it.
  const own = [...counts].filter(([version]) => counts.size === 1 || !foreign.has(version));
  own.sort(([a, m], [b, n]) => n - m || b.localeCompare(a, 'en', { numeric: true }));
  return own[0]?.[0];
}

/** Tells harness and version from a build's own bytes. `path` names it in a refusal. */
export function identify(path: string, haystack: Haystack): Identity {
  let resembled: Harness | undefined;
  for (const harness of HARNESSES) {
    for (const signature of harness.packaging.signatures.filter(({ forms }) => forms.includes(haystack.form))) {
      if (!holdsAny(haystack, signature.marks)) continue;
      if (signature.forkMarks && holdsAny(haystack, signature.forkMarks)) continue;
      // A single executable may have all of its names in an archive. The scan doubts those.
      if (haystack.form !== 'sea' && !holdsAny(haystack, harness.namespaces)) continue;
      const version = stampedVersion(haystack, signature) ?? bareVersion(haystack, signature);
      if (version) return { harness, version };
      resembled ??= harness;
    }
  }
  if (resembled) {
    throw new Refusal(
      `${path} resembles ${resembled.title} but states no version; name its package folder, or ${resembled.id}@VERSION`,
    );
  }
  const titles = HARNESSES.map(({ title }) => title).join(', ');
  throw new NoHarness(
    `${path} is ${PROGRAMS[haystack.form]} that is not a known harness (${titles}), or only a part of one; name a harness's binary, bundle or package`,
  );
}

/** For an executable whose package says what it is. What a Bun or Node program holds is left to the scan to doubt. */
export function requireHarness(container: Container, harness: Harness): void {
  const shipsAs = (form: Form): boolean => harness.packaging.signatures.some(({ forms }) => forms.includes(form));
  if ((shipsAs('bun') && findFooter(container)) || (shipsAs('sea') && findBlob(container))) return;
  if (holdsAny(executableHaystack(container), harness.namespaces)) return;
  throw new Refusal(
    `${container.file.path} is another program, not ${harness.title} as its package says; install the package again`,
  );
}
