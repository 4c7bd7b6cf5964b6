import type { CredentialShape } from './table.js';

/** With `isUpperCase`, it is for names in ASCII upper case, and compiles in a third of the time. */
export function credentialPattern(shape: CredentialShape, isUpperCase = false): RegExp {
  // An open end is left unanchored, which is several times quicker than `^.*`.
  const source = `^${shape.join('$|^')}$`.replace(/\^\*|\*\$/g, '').replaceAll('*', '.*');
  return isUpperCase ? new RegExp(source.toUpperCase(), 's') : new RegExp(source, 'is');
}
