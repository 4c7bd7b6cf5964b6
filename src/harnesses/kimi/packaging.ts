import type { Packaging } from '../packaging.js';

export const packaging: Packaging = {
  mainPackage: '@moonshot-ai/kimi-code',
  packages: /^@moonshot-ai\/kimi-code$/,
  // Beside the entry lie a worker or, in early releases, chunks. dist-web/ runs in a browser.
  scripts: [{ entry: 'dist/main.mjs', parts: ['*.mjs'], needsDependencies: true }],
  executables: [],
  webAssets: /^web\//,
  signatures: [
    {
      forms: ['script', 'sea'],
      marks: ['CLI_USER_AGENT_PRODUCT = "kimi-code-cli"'],
      // Only the install script's executable has it. The bundle on npm reads its version from package.json.
      stamps: [
        {
          near: 'KIMI_BUILD_INFO = {',
          version: /KIMI_BUILD_INFO = \{\s*version: optionalBuildString\("([^"]+)"\)/,
        },
      ],
    },
  ],
  installs: {
    home: ['.kimi-code/bin/kimi{,.exe}'],
    prefix: ['Cellar/kimi-code/*/libexec/lib/node_modules/@moonshot-ai/kimi-code/package.json'],
  },
};
