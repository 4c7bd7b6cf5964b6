// The text of a ledger: JSON with one build, variable or group a line. docs/formats.md describes it.
import { z } from 'zod';
import { CHILDREN, HOLDINGS } from '../observe/observation.js';
import { METHODS } from '../scan/extraction.js';
import { byCodePoint } from '../support/text.js';
import {
  type BuildsByName,
  buildKey,
  EVIDENCE_KINDS,
  type Ledger,
  type LedgerBuild,
  type LedgerVariable,
  releasesOf,
} from './ledger.js';
import { fromRanges, toRanges } from './ranges.js';

/** Format 2 adds constants and tokens. A ledger without them is still written as format 1. */
const FORMATS = [1, 2] as const;

const strings = z.array(z.string());
const whereabouts = { seen: strings.min(1), on: z.record(z.string(), strings).optional() };
const storedGroups = z.array(z.strictObject({ ...whereabouts, names: strings })).default([]);
const storedVariable = z.strictObject({
  name: z.string(),
  evidence: z.array(z.enum(EVIDENCE_KINDS)).min(1),
  ...whereabouts,
  observed: z
    .strictObject({
      children: z.array(z.enum(CHILDREN)),
      varies: z.boolean(),
      holds: z.array(z.enum(HOLDINGS)),
      toolValues: strings,
    })
    .optional(),
});
const storedLedger = z.strictObject({
  format: z.literal(
    FORMATS,
    `this release reads formats ${FORMATS.join(' and ')}; a later format needs a later harness-env`,
  ),
  harness: z.string(),
  builds: z.array(
    z.strictObject({
      version: z.string(),
      platform: z.string(),
      sha256: z.string().regex(/^[0-9a-f]{64}$/),
      method: z.enum(METHODS).optional(),
      observed: z.boolean(),
      listsConstants: z.literal(true).optional(),
    }),
  ),
  variables: z.array(storedVariable),
  prefixes: strings,
  withheld: z.array(z.strictObject({ name: z.string(), from: z.array(z.enum(CHILDREN)) })),
  plantings: z.array(strings),
  lists: z.array(strings),
  constants: storedGroups,
  tokens: storedGroups,
});

type Whereabouts = Pick<z.infer<typeof storedVariable>, 'seen' | 'on'>;

/** Turns a set of builds into its ranges and back. Most variables share their set, so each is worked out once. */
function whereaboutsCodec(builds: LedgerBuild[]): {
  encode: (keys: ReadonlySet<string>) => Whereabouts;
  decode: (whereabouts: Whereabouts) => ReadonlySet<string>;
} {
  const keyed = builds.map((build) => ({ ...build, key: buildKey(build) }));
  const releases = releasesOf({ builds });
  const platforms = [...new Set(builds.map((build) => build.platform))].sort(byCodePoint);
  const releasesOn = (platform: string): string[] =>
    releasesOf({ builds: builds.filter((build) => build.platform === platform) });

  function encode(keys: ReadonlySet<string>): Whereabouts {
    const versions = new Set(keyed.filter(({ key }) => keys.has(key)).map(({ version }) => version));
    const seen = toRanges(releases, (version) => versions.has(version));
    if (keyed.every(({ key, version }) => keys.has(key) === versions.has(version))) return { seen };
    const on = platforms
      .map((platform) => {
        const ranges = toRanges(releasesOn(platform), (version) => keys.has(buildKey({ version, platform })));
        return [platform, ranges] as const;
      })
      .filter(([, ranges]) => ranges.length > 0);
    return { seen, on: Object.fromEntries(on) };
  }

  function decode({ seen, on }: Whereabouts): ReadonlySet<string> {
    const versions = new Set(fromRanges(releases, seen));
    if (!on) return new Set(keyed.filter(({ version }) => versions.has(version)).map(({ key }) => key));
    return new Set(
      Object.entries(on).flatMap(([platform, ranges]) =>
        fromRanges(releasesOn(platform), ranges).map((version) => buildKey({ version, platform })),
      ),
    );
  }

  return {
    encode: memoized(encode, (keys) => keys),
    decode: memoized(decode, ({ seen, on }) => JSON.stringify([seen, on])),
  };
}

function memoized<In, Out>(compute: (input: In) => Out, keyOf: (input: In) => unknown): (input: In) => Out {
  const results = new Map<unknown, Out>();
  return (input) => {
    const key = keyOf(input);
    const result = results.get(key) ?? compute(input);
    results.set(key, result);
    return result;
  };
}

export function parseLedger(text: string): Ledger {
  const { data, error } = storedLedger.safeParse(JSON.parse(text));
  if (error) throw new Error(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
  const { decode } = whereaboutsCodec(data.builds);
  const variables = new Map<string, LedgerVariable>();
  for (const { name, evidence, observed, ...where } of data.variables) {
    if (variables.has(name)) throw new Error(`${name} has two lines`);
    variables.set(name, { evidence, builds: decode(where), observed });
  }
  const withheld: Ledger['withheld'] = {};
  for (const child of CHILDREN) {
    const names = data.withheld.filter(({ from }) => from.includes(child)).map(({ name }) => name);
    if (names.length > 0) withheld[child] = names;
  }
  const { harness, builds, prefixes, plantings, lists } = data;
  const byName = (groups: z.infer<typeof storedGroups>): BuildsByName =>
    new Map(groups.flatMap(({ names, ...where }) => names.map((name) => [name, decode(where)])));
  return {
    harness,
    builds,
    variables,
    prefixes,
    withheld,
    plantings,
    lists,
    constants: byName(data.constants),
    tokens: byName(data.tokens),
  };
}

/** Thousands of constants share a few sets of builds, so each set is spelt once, above its names. */
function groupLines(byName: BuildsByName, encode: (keys: ReadonlySet<string>) => Whereabouts): string[] {
  const groups = new Map<string, string[]>();
  for (const [name, builds] of [...byName].sort(([a], [b]) => byCodePoint(a, b))) {
    const fields = JSON.stringify(encode(builds)).slice(1, -1);
    if (!groups.has(fields)) groups.set(fields, []);
    groups.get(fields)?.push(`\n      ${JSON.stringify(name)}`);
  }
  return [...groups]
    .sort(([a], [b]) => byCodePoint(a, b))
    .map(([fields, names]) => `{${fields},"names":[${names.join(',')}\n    ]}`);
}

export function renderLedger(ledger: Ledger): string {
  const { encode } = whereaboutsCodec(ledger.builds);
  const sections: Omit<z.infer<typeof storedLedger>, 'format' | 'harness' | 'constants' | 'tokens'> = {
    builds: ledger.builds,
    variables: [...ledger.variables]
      .sort(([a], [b]) => byCodePoint(a, b))
      .map(([name, { evidence, builds, observed }]) => ({ name, evidence, ...encode(builds), observed })),
    prefixes: ledger.prefixes,
    withheld: [...new Set(Object.values(ledger.withheld).flat())]
      .sort(byCodePoint)
      .map((name) => ({ name, from: CHILDREN.filter((child) => ledger.withheld[child]?.includes(name)) })),
    plantings: ledger.plantings,
    lists: ledger.lists,
  };
  const field = (key: string, items: string[]): string =>
    `  "${key}": [${items.map((item) => `\n    ${item}`).join(',')}${items.length > 0 ? '\n  ' : ''}]`;
  const format = ledger.builds.some(({ listsConstants }) => listsConstants) ? 2 : 1;
  const fields = [
    ...Object.entries<unknown[]>(sections).map(([key, items]) =>
      field(
        key,
        items.map((item) => JSON.stringify(item)),
      ),
    ),
    ...(format === 1
      ? []
      : (['tokens', 'constants'] as const).map((key) => field(key, groupLines(ledger[key], encode)))),
  ];
  return `{\n  "format": ${format},\n  "harness": ${JSON.stringify(ledger.harness)},\n${fields.join(',\n')}\n}\n`;
}
