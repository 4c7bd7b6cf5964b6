// What the two measurements of the ranking share.

/** The classes that a reviewer must not miss. */
export const MARKER_CLASSES = ['identity', 'host', 'login'];

/** @type {(part: unknown[], whole: unknown[]) => string} */
export const share = (part, whole) =>
  `${part.length} of ${whole.length} (${Math.round((100 * part.length) / whole.length)}%)`;
