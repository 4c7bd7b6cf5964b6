import type { Packaging } from '../packaging.js';

/** Unbundled releases also ship their tests and examples, whose variables the harness does not read. */
const NOT_RUN = ['!**/*.test{,.*}.js', '!**/{test-utils,__mocks__,mocks,examples}/**', '!**/*{t,T}estUtils.js'];

export const packaging: Packaging = {
  mainPackage: '@google/gemini-cli',
  packages: /^@google\/gemini-cli$/,
  scripts: [
    // The bundle's other folders hold other programs: an MCP server, skills and examples.
    { entry: 'bundle/gemini.js', parts: ['*.js', 'worker/*.js'] },
    // From 0.1.4 to 0.35.
    {
      entry: 'dist/index.js',
      parts: ['src/**/*.js', ...NOT_RUN],
      companions: { names: ['@google/gemini-cli-core'], parts: ['dist/index.js', 'dist/src/**/*.js', ...NOT_RUN] },
      needsDependencies: true,
    },
  ],
  executables: [],
  signatures: [
    {
      forms: ['script'],
      marks: ['You are an interactive CLI agent'],
      // Qwen Code's folder of settings. Its version function is the same.
      forkMarks: [' = ".qwen";'],
      stamps: [
        { near: 'var CLI_VERSION = "', version: /CLI_VERSION = "([^"]+)"/ },
        { near: 'function getCliVersion()', version: /getCliVersion\(\) \{[^}]*return "([^"]+)"/ },
      ],
    },
  ],
  installs: { prefix: ['Cellar/gemini-cli/*/libexec/lib/node_modules/@google/gemini-cli/package.json'] },
};
