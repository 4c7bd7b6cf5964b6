// What the npm package holds of the runtime. scripts/build.mjs bundles it into one script.
export { bindRules } from './bind.js';
export { composeMasks } from './masks.js';
