// The text of a ledger: JSON with one build, variable or group a line. docs/formats.md describes it.
import { z } from 'zod';
import { CHILDREN, HOLDINGS, VALUE_SHAPES } from '../observe/observation.js';
import { METHODS } from '../scan/extraction.js';
import { byCodePoint } from '../support/text.js';
import { EFFECT_KINDS } from '../trace/effects.js';
import { type BuildsByName, EVIDENCE_KINDS, type Ledger, type LedgerEffect, type LedgerVariable } from './ledger.js';
import { whereaboutsCodec } from './whereabouts.js';

/**
 * Format 2 adds constants and tokens, 3 modes and traces, and 4 the shapes of values. A ledger is written in the lowest
 * that holds it.
 */
const FORMATS = [1, 2, 3, 4] as const;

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
      differs: z.boolean().optional(),
      shapes: z.array(z.enum(VALUE_SHAPES)).optional(),
      holds: z.array(z.enum(HOLDINGS)),
      toolValues: strings,
      modes: strings.optional(),
    })
    .optional(),
});
const storedLedger = z.strictObject({
  format: z.literal(
    FORMATS,
    `this release reads formats ${FORMATS[0]} to ${FORMATS.at(-1)}; a later format needs a later harness-env`,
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
      modes: strings.optional(),
      missedModes: z.record(z.string(), z.string()).optional(),
      traced: z.enum(['release', 'names']).optional(),
      measured: z.array(z.enum(EFFECT_KINDS)).optional(),
    }),
  ),
  variables: z.array(storedVariable),
  prefixes: strings,
  withheld: z.array(z.strictObject({ name: z.string(), from: z.array(z.enum(CHILDREN)) })),
  plantings: z.array(strings),
  lists: z.array(strings),
  constants: storedGroups,
  tokens: storedGroups,
  effects: z
    .array(z.strictObject({ name: z.string(), kind: z.enum(EFFECT_KINDS), details: strings.min(1), ...whereabouts }))
    .default([]),
  tried: z
    .array(z.strictObject({ ...whereabouts, switched: z.strictObject(whereabouts).optional(), names: strings }))
    .default([]),
});

type Stored = z.infer<typeof storedLedger>;

/** The ranges of traces run over the traced builds alone, so that a release that is only scanned changes none. */
function traceCodec({ builds }: Pick<Ledger, 'builds'>): ReturnType<typeof whereaboutsCodec> {
  return whereaboutsCodec(builds.filter(({ traced }) => traced));
}

function parseTraces(data: Stored): Pick<Ledger, 'tried' | 'switched' | 'effects'> {
  const { decode } = traceCodec(data);
  const effects = new Map<string, LedgerEffect[]>();
  for (const { name, kind, details, ...where } of data.effects) {
    effects.set(name, [...(effects.get(name) ?? []), { kind, details, builds: decode(where) }]);
  }
  return {
    effects,
    tried: new Map(data.tried.flatMap((group) => group.names.map((name) => [name, decode(group)]))),
    switched: new Map(
      data.tried.flatMap(({ names, switched }) => (switched ? names.map((name) => [name, decode(switched)]) : [])),
    ),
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
    ...parseTraces(data),
  };
}

/** Thousands of constants share a few sets of builds, so each set is spelt once, above its names. */
function groupLines(byName: BuildsByName, encode: (keys: ReadonlySet<string>, name: string) => object): string[] {
  const groups = new Map<string, string[]>();
  for (const [name, builds] of [...byName].sort(([a], [b]) => byCodePoint(a, b))) {
    const fields = JSON.stringify(encode(builds, name)).slice(1, -1);
    if (!groups.has(fields)) groups.set(fields, []);
    groups.get(fields)?.push(`\n      ${JSON.stringify(name)}`);
  }
  return [...groups]
    .sort(([a], [b]) => byCodePoint(a, b))
    .map(([fields, names]) => `{${fields},"names":[${names.join(',')}\n    ]}`);
}

function traceLines(ledger: Ledger): Record<'effects' | 'tried', string[]> {
  const { encode } = traceCodec(ledger);
  const effects = [...ledger.effects].flatMap(([name, own]) =>
    own.map(({ kind, details, builds }) => JSON.stringify({ name, kind, details, ...encode(builds) })),
  );
  const tried = groupLines(ledger.tried, (builds, name) => {
    const switched = ledger.switched.get(name);
    return { ...encode(builds), switched: switched && encode(switched) };
  });
  return { effects: effects.sort(byCodePoint), tried };
}

function formatOf({ builds, variables }: Ledger): (typeof FORMATS)[number] {
  if ([...variables.values()].some(({ observed }) => observed?.shapes)) return 4;
  if (builds.some(({ modes, traced }) => modes ?? traced)) return 3;
  return builds.some(({ listsConstants }) => listsConstants) ? 2 : 1;
}

export function renderLedger(ledger: Ledger): string {
  const { encode } = whereaboutsCodec(ledger.builds);
  const sections: Omit<Stored, 'format' | 'harness' | 'constants' | 'tokens' | 'effects' | 'tried'> = {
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
  const format = formatOf(ledger);
  const fields = [
    ...Object.entries<unknown[]>(sections).map(([key, items]) =>
      field(
        key,
        items.map((item) => JSON.stringify(item)),
      ),
    ),
    ...(format >= 3 ? Object.entries(traceLines(ledger)).map(([key, lines]) => field(key, lines)) : []),
    ...(format === 1
      ? []
      : (['tokens', 'constants'] as const).map((key) => field(key, groupLines(ledger[key], encode)))),
  ];
  return `{\n  "format": ${format},\n  "harness": ${JSON.stringify(ledger.harness)},\n${fields.join(',\n')}\n}\n`;
}
