// What the npm package holds of the runtime. scripts/build.mjs bundles it into one script.
export { bindReasons, bindVerdicts } from './bind.js';
export { composeMasks, maskOptions } from './masks.js';
