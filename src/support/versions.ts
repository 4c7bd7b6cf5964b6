import valid from 'semver/functions/valid.js';

/** Whether text is an exact version, as npm spells it. Such text is also safe as a folder's name. */
export function isVersion(text: string): boolean {
  return text.length <= 100 && valid(text) === text;
}
