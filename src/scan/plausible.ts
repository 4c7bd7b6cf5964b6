// A short list that looks complete is worse than none. Each reader checks what it can; this is the net under all three.
import { statSync } from 'node:fs';
import { type Harness, isInNamespaces } from '../harnesses/index.js';
import { Refusal } from '../support/errors.js';
import { counted } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import type { Extraction } from './extraction.js';

/** Every real release is larger than this, and even the first ones have more names of their own. */
const REAL_BUILD_BYTES = 2 ** 20;
const FEWEST_OWN_NAMES = 2;

function implausible({ entry, harness }: Build, yields: string): Refusal {
  return new Refusal(
    `${entry} yields ${yields}, so it is damaged or is not ${harness.title}; fetch or install the build again`,
  );
}

function firstOwnNames(harness: Harness, names: string[]): Set<string> {
  const own = new Set<string>();
  for (const name of names) {
    if (isInNamespaces(harness, name)) own.add(name);
    if (own.size === FEWEST_OWN_NAMES) break;
  }
  return own;
}

/** Refuses a result that no sound build of the harness would give. */
export function requirePlausible(build: Build, { proven, literals }: Extraction): void {
  const used = Object.values(proven).flat();
  const own = firstOwnNames(build.harness, used.concat(literals));
  if (used.length === 0 && own.size === 0) throw implausible(build, 'no variable');

  const size = build.files.reduce((sum, path) => sum + statSync(path).size, 0);
  if (size >= REAL_BUILD_BYTES && own.size < FEWEST_OWN_NAMES) {
    throw implausible(build, `${counted(own.size, 'name')} in the harness's namespaces`);
  }
}
