import type { Env } from '../runtime/options.js';

/** From about here on, a report costs less than it saves. */
const MANY_NAMES = 2000;

/**
 * A copy of `process.env`. Node searches the whole environment for each name that is read there, which takes half a
 * second for 10,000. Its diagnostic report reads them in one pass, unless it was told to leave them out.
 */
export function ownEnvironment(): Env {
  if (Object.getOwnPropertyNames(process.env).length < MANY_NAMES) return { ...process.env };
  const { environmentVariables } = process.report.getReport() as { environmentVariables?: Env };
  return environmentVariables ?? { ...process.env };
}
