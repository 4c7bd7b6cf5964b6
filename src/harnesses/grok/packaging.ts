import type { Packaging } from '../packaging.js';

export const packaging: Packaging = {
  mainPackage: '@xai-official/grok',
  platformPackage: (version, platform) => `@xai-official/grok-${platform}@${version}`,
  packages: /^@xai-official\/grok(-(linux|darwin|win32)-.+)?$/,
  scripts: [],
  // A platform's package has it under Brotli. The install script expands it as grok-native, or the launcher in place.
  executables: ['bin/grok-native', 'bin/grok{,.exe}{,.br}'],
  staticOnLinux: true,
  signatures: [
    {
      forms: ['native'],
      marks: ['Grok Build TUI'],
      // Rust's literals have no terminator. The version with its commit follows the key under which it is printed.
      stamps: [{ near: 'currentVersion', version: /currentVersion(\d+\.\d+\.\d+[\w.-]*) \([0-9a-f]{7,40}\)/ }],
      bareVersion: {
        candidates: /(?<![\d.])\d+\.\d+\.\d+(?:-[a-z]+(?:\.\d+)*)?(?= \([0-9a-f]{7,40}\))/g,
        foreign: /(?:rustc|clang|LLD)(?: version)? (\d+\.\d+\.\d+)/g,
      },
    },
  ],
  installs: {
    // npm's install script keeps the last two releases. The vendor's own links to a download, or copies it on Windows.
    home: ['.grok/bin/grok{,.exe}', '.grok/bin/grok-[0-9]*'],
  },
};
