// One file of classification/. Files are read with YAML's failsafe schema, in which every scalar is a string, so
// that a variable called TRUE or NULL stays a name.
import { z } from 'zod';
import { EVIDENCE_KINDS } from '../../ledger/ledger.js';
import { EFFECT_KINDS } from '../../trace/effects.js';
import { CLASSES, HARMS } from '../classification.js';

/** Each format only adds to the one before, so one schema reads all. */
export const FORMATS = { first: '1', second: '2', third: '3', fourth: '4', fifth: '5' };
const FORMAT = FORMATS.fifth;
/** The keys of an entry that format 1 lacks. */
export const SECOND_FORMAT_KEYS = ['harm', 'staysWith', 'values', 'defaults', 'modeSwitch'];

export const lowerCase = z.string().trim().toLowerCase();

export const variableName = z
  .string()
  .regex(/^[!-~]{1,200}$/, { error: ({ input }) => `"${input}" is no name: 1 to 200 ASCII characters, no spaces` })
  .regex(/^[^=,]*$/, { error: 'a name holds no "=" and no ","' })
  .regex(/[^*]$/, { error: 'a name is no pattern; a prefix is written as a family' });

export const variableClass = lowerCase.pipe(
  z.enum(CLASSES, { error: ({ input }) => `unknown class "${input}"; the classes are ${CLASSES.join(', ')}` }),
);

export const harm = lowerCase.pipe(
  z.enum(HARMS, { error: ({ input }) => `unknown harm "${input}"; a harm was ${HARMS.join(', ')}` }),
);

export const link = z.url({ protocol: /^https?$/, error: 'a link starts with https://' });

/** A key with nothing after it is an empty list. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => value || [], z.array(item).default([])).default([]);
}

export const names = listOf(variableName);
const value = z.string().regex(/^[ -~]{0,200}$/, 'a value is up to 200 ASCII characters on one line');
const reason = z.string().trim().max(2000);
const grounds = { reason: reason.min(1, 'it needs a reason'), harm: harm.optional(), link: link.optional() };

export const storedDecision = z.strictObject({
  name: variableName.optional(),
  names,
  family: variableName.optional(),
  class: variableClass,
  reason: reason.optional(),
  harm: harm.optional(),
  link: link.optional(),
  beside: names,
  staysWith: names,
  values: listOf(value),
  defaults: listOf(value),
  provider: lowerCase.optional(),
  readBy: listOf(lowerCase),
  despiteRestriction: z.string().trim().min(1, 'say why it is right to drop a restriction').max(2000).optional(),
  residue: z.stringbool().default(false),
  modeSwitch: z.stringbool().default(false),
  guardsServer: z.stringbool().optional(),
  matches: names,
  nearMisses: names,
});
export type StoredDecision = z.infer<typeof storedDecision>;

export const storedSet = z.strictObject({
  lead: variableName,
  names: z.array(variableName).min(1, 'a set needs "names"'),
  beside: names,
  unless: names,
  ...grounds,
});

export const storedGitBlock = z.strictObject({
  entries: z.array(value.regex(/^[^=]+=/, 'a git setting is written as key=value')).min(1, 'a block needs "entries"'),
  beside: z.array(variableName).min(1, 'a block needs "beside", the markers of the harness that adds it'),
  ...grounds,
});

export const storedAcceptance = z.strictObject({
  name: variableName,
  evidence: listOf(lowerCase.pipe(z.enum(EVIDENCE_KINDS))),
});

export const storedUndetermined = z
  .strictObject({
    name: variableName.optional(),
    names,
    known: listOf(lowerCase.pipe(z.enum([...EVIDENCE_KINDS, ...EFFECT_KINDS, ...CLASSES]))),
    reason: reason.optional(),
    link: link.optional(),
  })
  .refine((item) => (item.name === undefined) !== (item.names.length === 0), 'it has one of "name" and "names"');

export const storedProtection = z.strictObject({ names, agents: listOf(lowerCase), reason: z.string().trim().min(1) });

/** The items are checked one by one, so that one fault doesn't hide the rest of its file. */
export const storedFile = z.strictObject({
  format: z.literal(Object.values(FORMATS), {
    error: ({ input }) =>
      input === undefined
        ? `the file must say "format: ${FORMAT}"`
        : `this release reads formats up to ${FORMAT}; format ${input} needs a later harness-env`,
  }),
  overlay: z.stringbool({ error: '"overlay" is true or false' }).default(false),
  entries: listOf(z.unknown()),
  settings: listOf(z.unknown()),
  accepted: listOf(z.unknown()),
  undetermined: listOf(z.unknown()),
  confirmed: listOf(z.unknown()),
  sets: listOf(z.unknown()),
  gitConfig: listOf(z.unknown()),
  protected: listOf(z.unknown()),
  profile: z.unknown().optional(),
  package: z.unknown().optional(),
});
