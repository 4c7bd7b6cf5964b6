export { type Classified, classify } from './classify.js';
export { detectAgent } from './detect.js';
export { composeMasks, type Mask, maskOptions } from './masks.js';
export type { Env, Options } from './options.js';
export { type Dropped, explainEnv, sanitizeEnv, scrubInPlace, unsetArgs } from './sanitize.js';
