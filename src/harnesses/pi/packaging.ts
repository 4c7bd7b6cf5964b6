import type { Packaging } from '../packaging.js';

const SCOPES = ['@earendil-works', '@mariozechner'];
const SIBLINGS = ['ai', 'agent', 'agent-core', 'tui', 'client', 'protocol', 'telemetry', 'mcp', 'codemode', 'schema'];

export const packaging: Packaging = {
  mainPackage: '@earendil-works/pi-coding-agent',
  formerPackage: { name: '@mariozechner/pi-coding-agent', releases: '<0.74.0' },
  packages: /^@(earendil-works|mariozechner)\/pi-coding-agent$/,
  scripts: [
    // From 0.84.3. The rest of dist/ is the same code again, for programs that import it.
    { entry: 'dist/bundle/cli.js', parts: ['*.js', 'chunks/*.js'] },
    {
      entry: 'dist/cli.js',
      // The template and its libraries run in a browser.
      parts: ['**/*.js', '!**/export-html/{template.js,vendor/**}'],
      companions: {
        names: SCOPES.flatMap((scope) => SIBLINGS.map((sibling) => `${scope}/pi-${sibling}`)),
        parts: ['dist/**/*.js'],
      },
      needsDependencies: true,
    },
  ],
  // A release's archive on GitHub has a Bun executable, with the package's manifest beside it.
  executables: ['pi', 'pi.exe'],
  signatures: [
    {
      forms: ['script', 'bun'],
      // Only its command line says this. A program that embeds its SDK has the prompts and the version too.
      marks: ['process.env.AI_AGENT="pi"', 'process.env.AI_AGENT = "pi"'],
      // Earlier releases take their version from package.json alone.
      stamps: [{ near: 'var PI_AI_VERSION', version: /PI_AI_VERSION ?= ?"([^"]+)"/ }],
    },
  ],
  installs: {
    home: ['.pi/agent/install/releases/*/node_modules/@earendil-works/pi-coding-agent/package.json'],
    prefix: [`Cellar/pi-coding-agent/*/libexec/lib/node_modules/{${SCOPES.join(',')}}/pi-coding-agent/package.json`],
  },
};
