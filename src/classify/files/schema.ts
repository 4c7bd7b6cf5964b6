// One file of classification/. Files are read with YAML's failsafe schema, in which every scalar is a string, so
// that a variable called TRUE or NULL stays a name.
import { z } from 'zod';
import { EVIDENCE_KINDS } from '../../ledger/ledger.js';
import { CLASSES } from '../classification.js';

export const FORMAT = '1';

const lowerCase = z.string().trim().toLowerCase();

export const variableName = z
  .string()
  .regex(/^[!-~]{1,200}$/, { error: ({ input }) => `"${input}" is no name: 1 to 200 ASCII characters, no spaces` })
  .regex(/^[^=,]*$/, { error: 'a name holds no "=" and no ","' })
  .regex(/[^*]$/, { error: 'a name is no pattern; a prefix is written as a family' });

export const variableClass = lowerCase.pipe(
  z.enum(CLASSES, { error: ({ input }) => `unknown class "${input}"; the classes are ${CLASSES.join(', ')}` }),
);

export const link = z.url({ protocol: /^https?$/, error: 'a link starts with https://' });

/** A key with nothing after it is an empty list. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => value || [], z.array(item).default([])).default([]);
}

const names = listOf(variableName);

export const storedDecision = z.strictObject({
  name: variableName.optional(),
  names,
  family: variableName.optional(),
  class: variableClass,
  reason: z.string().trim().max(2000).optional(),
  link: link.optional(),
  beside: names,
  provider: lowerCase.optional(),
  readBy: listOf(lowerCase),
  despiteRestriction: z.string().trim().min(1, 'say why it is right to drop a restriction').max(2000).optional(),
  residue: z.stringbool().default(false),
  matches: names,
  nearMisses: names,
});
export type StoredDecision = z.infer<typeof storedDecision>;

export const storedAcceptance = z.strictObject({
  name: variableName,
  evidence: listOf(lowerCase.pipe(z.enum(EVIDENCE_KINDS))),
});

export const storedProtection = z.strictObject({ names, agents: listOf(lowerCase), reason: z.string().trim().min(1) });

export const storedProfile = z.strictObject({
  markers: names,
  foreignProviders: listOf(lowerCase),
  subscription: listOf(z.strictObject({ keys: names, unless: names })),
  clouds: listOf(z.strictObject({ switches: names, needs: names })),
});

export const storedPackage = z.strictObject({
  name: z
    .string()
    .max(214)
    .regex(/^(@[a-z0-9][a-z0-9._-]*\/)?[a-z][a-z0-9._-]*$/, 'a package is named like agent-rules or @team/agent-rules'),
  goModule: z
    .string()
    .regex(/^[\w~-]+([./][\w~-]+)*$/, 'a Go module is named like example.com/team/rules')
    .optional(),
});

/** The items are checked one by one, so that one fault doesn't hide the rest of its file. */
export const storedFile = z.strictObject({
  format: z.literal(FORMAT, {
    error: ({ input }) =>
      input === undefined
        ? `the file must say "format: ${FORMAT}"`
        : `this release reads format ${FORMAT}; format ${input} needs a later harness-env`,
  }),
  entries: listOf(z.unknown()),
  settings: listOf(z.unknown()),
  accepted: listOf(z.unknown()),
  protected: listOf(z.unknown()),
  profile: z.unknown().optional(),
  package: z.unknown().optional(),
});
