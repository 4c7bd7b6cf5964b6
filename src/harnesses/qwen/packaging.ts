import type { Packaging } from '../packaging.js';

/** The script for exported transcripts runs in a browser, as `web-shell/` does. `bundled/` holds skills. */
const PARTS = ['*.js', 'chunks/*.js', '!export-transcript-*.js'];

/** Unbundled releases also ship their tests, whose variables the harness does not read. */
const NOT_RUN = ['!**/*.test{,.*}.js', '!**/{test-utils,__mocks__,mocks,examples}/**', '!**/*{t,T}estUtils.js'];

export const packaging: Packaging = {
  mainPackage: '@qwen-code/qwen-code',
  packages: /^@qwen-code\/qwen-code$/,
  embeddingPackages: /^@qwen-code\/sdk$/,
  scripts: [
    // A launcher in front of cli.js.
    { entry: 'cli-entry.js', parts: PARTS },
    // Up to 0.7 it loads its tokenizer from a dependency.
    { entry: 'cli.js', parts: PARTS, needsDependencies: true },
    // The installer's archive.
    { entry: 'lib/cli-entry.js', parts: PARTS },
    { entry: 'lib/cli.js', parts: PARTS },
    // The copy in the SDK.
    { entry: 'dist/cli/cli.js', parts: PARTS },
    // Releases before 0.1 have the layouts of Gemini CLI.
    { entry: 'bundle/gemini.js' },
    {
      entry: 'dist/index.js',
      parts: ['src/**/*.js', ...NOT_RUN],
      companions: { names: ['@qwen-code/qwen-code-core'], parts: ['dist/index.js', 'dist/src/**/*.js', ...NOT_RUN] },
      needsDependencies: true,
    },
  ],
  executables: [],
  signatures: [
    {
      forms: ['script'],
      marks: ['Qwen Code - Launch an interactive CLI'],
      stamps: [{ near: 'function getCliVersion()', version: /getCliVersion\(\) \{[^}]*return "([^"]+)"/ }],
    },
  ],
  installs: {
    home: [
      'AppData/Local/qwen-code/qwen-code/package.json',
      '.qwen/updates/npm/*/versions/*/node_modules/@qwen-code/qwen-code/package.json',
    ],
    prefix: [
      'lib/qwen-code/package.json',
      'Cellar/qwen-code/*/libexec/lib/node_modules/@qwen-code/qwen-code/package.json',
    ],
    extensions: ['qwenlm.qwen-code-vscode-ide-companion-*/dist/qwen-cli/cli.js'],
    packages: ['@qwen-code/sdk'],
  },
};
