export const MIB = 2 ** 20;

/** Real releases expand about fivefold at most, to under 500 MiB, and have some 3,000 entries in about 10 levels. */
export const ARCHIVE_LIMITS = { bytes: 1536 * MIB, ratio: 20, alwaysAllowed: 256 * MIB, entries: 10_000, depth: 32 };

/** How many bytes a compressed file of this size may expand to. */
export function allowedExpansion(size: number): number {
  const { bytes, ratio, alwaysAllowed } = ARCHIVE_LIMITS;
  return Math.min(bytes, Math.max(alwaysAllowed, ratio * size));
}
