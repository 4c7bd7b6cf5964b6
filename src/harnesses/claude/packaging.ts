import type { Packaging } from '../packaging.js';

export const packaging: Packaging = {
  mainPackage: '@anthropic-ai/claude-code',
  platformPackage: (version, platform) => `@anthropic-ai/claude-code-${platform}@${version}`,
  packages: /^@anthropic-ai\/claude-code(-(linux|darwin|win32|freebsd)-.+)?$/,
  embeddingPackages: /^@anthropic-ai\/claude-agent-sdk(-(linux|darwin|win32|freebsd)-.+)?$/,
  // cli.js up to 2.1.112; cli.mjs in the first previews.
  scripts: [{ entry: 'cli.js' }, { entry: 'cli.mjs' }],
  // The install script puts the executable at bin/claude.exe on every platform.
  executables: ['claude', 'claude.exe', 'bin/claude.exe'],
  placeholder: /claude native binary not installed/,
  signatures: [
    {
      forms: ['script', 'bun'],
      marks: ['starts an interactive session by default', 'tengu_init'],
      stamps: [
        // Without source, another string lies directly before the version: hence one digit for the major.
        { near: ' (Claude Code)', version: /(\d\.\d+\.\d+(?:-[\w.-]+)?) \(Claude Code\)/ },
        { near: 'PACKAGE_URL:"@anthropic-ai/claude-code"', version: /\bVERSION:"([^"]+)"/ },
      ],
    },
  ],
  installs: {
    home: [
      '.local/share/claude/versions/*',
      '.local/bin/claude{,.exe}',
      '.claude/local/node_modules/@anthropic-ai/claude-code/package.json',
      'AppData/Local/Microsoft/WinGet/Packages/Anthropic.ClaudeCode*/claude.exe',
    ],
    prefix: [
      'Caskroom/claude-code*/*/claude',
      '{lib/python*,Lib}/site-packages/claude_agent_sdk/_bundled/claude{,.exe}',
    ],
    extensions: [
      'anthropic.claude-code-*/resources/{native-binary,native-binaries/*}/claude{,.exe}',
      'anthropic.claude-code-*/resources/claude-code/cli.js',
    ],
    packages: ['@anthropic-ai/claude-agent-sdk'],
  },
};
