import { z } from 'zod';
import { DAEMON, POLICIES, UNKNOWN } from '../../runtime/table.js';
import { listOf, lowerCase, names } from './schema.js';

/** An agent's id becomes an identifier in the Rust and Go packages, which already have these. */
const RESERVED_IDS: readonly string[] = [
  ...[UNKNOWN, DAEMON, ...POLICIES],
  ...['agent', 'policy', 'options', 'overrides', 'dropped', 'classified', 'releases', 'rules-version'],
  ...['classify', 'detect-agent', 'explain', 'explain-with', 'sanitize', 'sanitize-with'],
  ...['scrub-process-env', 'unset-args'],
  ...['self', 'some', 'none', 'rule', 'ground', 'name-set', 'git-run'],
];

/** Why a folder's name can't be an agent's id. It also names a static list, beside `ID-strict.sh`. */
export function misfitOfAgentId(id: string | undefined): string | undefined {
  if (id === undefined) return 'a profile belongs in the folder of its agent, not in shared/';
  if (!/^(?=.{2,40}$)[a-z][a-z0-9]+(-[a-z][a-z0-9]*)*$/.test(id)) {
    return `"${id}" is no id for an agent; name its folder with up to 40 letters and digits, in words that start with a letter and are joined by "-"`;
  }
  const isTaken = RESERVED_IDS.includes(id) || id.endsWith('-strict');
  return isTaken ? `"${id}" has another meaning in the generated packages; rename the agent's folder` : undefined;
}

function wordsLike(pattern: RegExp, what: string): z.ZodType<string[]> {
  return listOf(z.string().regex(pattern, { error: ({ input }) => `"${input}" is not ${what}` }));
}

const storedLaunch = z
  .strictObject({
    commands: wordsLike(/^\w[\w.+-]{0,99}(?<!\.exe|\.cmd)$/i, "a command's name, without a folder, .exe or .cmd"),
    packages: wordsLike(/^(@[\w.-]{1,99}\/)?\w[\w.-]{0,99}$/, "an npm package's name, without a version"),
    folders: wordsLike(/^(?=.{1,200}$)[\w@.+-]+(\/[\w@.+-]+)*$/, 'a run of folder names, joined by "/"'),
    otherPrograms: wordsLike(/^[\w.+-]{1,100}$/, "the start of a file's name"),
  })
  .refine(
    ({ commands, packages, folders }) => commands.length + packages.length + folders.length > 0,
    '"launch" needs "commands", "packages" or "folders"',
  );

export const storedProfile = z.strictObject({
  title: z.string().trim().min(1, 'a title needs some text').max(100).optional(),
  launch: storedLaunch.optional(),
  markers: names,
  reads: names,
  foreignProviders: listOf(lowerCase),
  subscription: listOf(z.strictObject({ keys: names, unless: names })),
  clouds: listOf(z.strictObject({ switches: names, needs: names })),
});
