// The `package` section: what a root's packages are called, and on what terms they are published.
import parseSpdx from 'spdx-expression-parse';
import { z } from 'zod';

/** npm's word for a package that has no licence. It is no SPDX identifier. */
const UNLICENSED = 'UNLICENSED';
const OPERATORS = ['AND', 'OR', 'WITH'];

/** The parser is laxer than crates.io and PyPI: it takes `MIT or ISC`, `MIT ORISC` and references to other documents. */
function isSpdxExpression(text: string): boolean {
  const isOddOperator = (word: string): boolean => /^(and|or|with)/i.test(word) && !OPERATORS.includes(word);
  if (text.includes(':') || text.split(/[ ()]/).some(isOddOperator)) return false;
  try {
    parseSpdx(text);
    return true;
  } catch {
    return false;
  }
}

/** A key with nothing after it is not set. */
function optional<Value extends z.ZodType>(value: Value): z.ZodType<z.output<Value> | undefined> {
  return z.preprocess((given) => (given === '' ? undefined : given), value.optional()).optional();
}

const license = z
  .string()
  .trim()
  .max(200, { error: 'a license is up to 200 characters; its text goes into "licenseText"', abort: true })
  .refine(
    (text) => text === UNLICENSED || isSpdxExpression(text),
    'a license is an SPDX expression, such as MIT, "MIT OR Apache-2.0" or LicenseRef-Acme; letter case counts',
  )
  .transform((text) => (text === UNLICENSED ? undefined : text));

const licenseText = z
  .string()
  .overwrite((text) => text.trimEnd())
  .regex(/^[\t\n\P{Cc}]*$/u, 'a licenseText holds no control characters');

const holder = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]{1,200}$/u, 'a holder is up to 200 characters on one line');

// It is published, so it may hold no login and no query.
const repository = z
  .string()
  .refine(
    (text) => /^https:\/\/[a-z0-9.-]+(:\d+)?(\/[\w.~%+-]+)+\/?$/i.test(text) && URL.canParse(text),
    'a repository is written like https://example.com/team/rules, with no login in it',
  );

export const storedPackage = z
  .strictObject({
    name: z
      .string()
      .max(214)
      .regex(
        /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z][a-z0-9._-]*$/,
        'a package is named like agent-rules or @team/agent-rules',
      ),
    goModule: z
      .string()
      .regex(/^[\w~-]+([./][\w~-]+)*$/, 'a Go module is named like example.com/team/rules')
      .optional(),
    license: optional(license),
    licenseText: optional(licenseText),
    holder: optional(holder),
    repository: optional(repository),
  })
  .refine((settings) => settings.license || !settings.licenseText, {
    path: ['licenseText'],
    error: 'a licenseText needs a "license" that names it, such as LicenseRef-Acme',
  });
