// The `env` option of a child process. Spawning libraries are bundled and minified, so it is told by its company.

import { NOTHING, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';

const SPAWN_OPTIONS = new Set(
  'args argv cmd cols command cwd detached execArgv extendEnv maxBuffer shell stdin stdio stdout windowsHide'.split(
    ' ',
  ),
);
const SPAWNING = new Set('execFile execFileSync execSync execa execaSync fork spawn spawnSync'.split(' '));

function hasKey({ terms }: Walk, object: Term, matches: (key: string) => boolean): boolean {
  if (terms.kind(object) !== TermKind.object) return false;
  for (let index = 0; index < terms.propertyCount(object); index++) {
    const key = terms.textOf(terms.keyAt(object, index));
    if (key !== undefined && matches(key)) return true;
  }
  return false;
}

const isEnv = (key: string): boolean => key === 'env';
const isSpawnOption = (key: string): boolean => SPAWN_OPTIONS.has(key);

/** `{ cwd, env }` is a spawn's options wherever it goes. Any other `env` must prove itself by the names in it. */
function noteOption(walk: Walk, options: Term, env: Term): void {
  (hasKey(walk, options, isSpawnOption) ? walk.starts.childEnvironments : walk.starts.envOptions).push(env);
}

export function noteSpawnLikeObject(walk: Walk, object: Term): void {
  if (hasKey(walk, object, isEnv)) noteOption(walk, object, walk.terms.member(object, 'env'));
}

/** `options.env = value` */
export function noteEnvOption(walk: Walk, options: Term, key: Term, value: Term): void {
  if (walk.terms.textOf(key) === 'env') noteOption(walk, walk.terms.definition(options), value);
}

/** `spawn(command, args, options)` under its own name, and `anything(command, { env })`. */
export function noteSpawnOptions(walk: Walk, { callee, builtin, method, args }: CallSite): void {
  const { terms } = walk;
  // A WebAssembly module takes its imports in an object that is called `env` too.
  if (args.length === 0 || builtin?.startsWith('WebAssembly.')) return;
  const name = method ?? terms.memberName(terms.definition(callee)) ?? builtin ?? '';
  // With one argument, `exec` is a regular expression's.
  const spawns = SPAWNING.has(name) || (name === 'exec' && args.length > 1);
  for (let position = spawns ? 0 : 1; position < args.length; position++) {
    const options = args[position] ?? NOTHING;
    if (spawns || hasKey(walk, terms.definition(options), isEnv))
      walk.starts.childEnvironments.push(terms.member(options, 'env'));
  }
}
