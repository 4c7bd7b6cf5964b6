// The releases of the sweep, oldest first for each harness. `why` explains a count that is lower than in the row above.
export const RELEASES = [
  { target: 'claude@1.0.0' },
  { target: 'claude@1.0.58' },
  { target: 'claude@1.0.126' },
  { target: 'claude@2.0.25' },
  { target: 'claude@2.0.67' },
  { target: 'claude@2.1.25' },
  { target: 'claude@2.1.76' },
  { target: 'claude@2.1.112' },
  { target: 'claude@2.1.113', platform: 'darwin-arm64' },
  { target: 'claude@2.1.144', platform: 'win32-x64' },
  { target: 'claude@2.1.169', platform: 'linux-arm64' },
  { target: 'claude@2.1.200', platform: 'linux-x64' },
  { target: 'claude@2.1.232', platform: 'darwin-x64' },
  { target: 'claude@2.1.261', platform: 'linux-x64' },
  { target: 'claude@2.1.285', platform: 'linux-x64-musl' },
  { target: 'claude@2.1.309', platform: 'win32-arm64' },
  { target: 'claude@2.1.337', platform: 'linux-x64' },
  { target: 'claude@2.1.340', platform: 'darwin-arm64', why: 'No source from 2.1.339: a string table proves no use.' },
  { target: 'claude@2.1.348', platform: 'win32-x64' },
  { target: 'claude@2.1.353', platform: 'linux-arm64-musl' },
  { target: 'claude@2.1.358', platform: 'linux-x64' },

  { target: 'codex@0.36.0', platform: 'darwin-x64' },
  { target: 'codex@0.80.0', platform: 'linux-x64' },
  { target: 'codex@0.117.0', platform: 'win32-x64' },
  { target: 'codex@0.142.0', platform: 'darwin-arm64' },
  { target: 'codex@0.160.0', platform: 'linux-arm64' },
  { target: 'codex@0.177.3', platform: 'linux-x64', why: 'Six names that 0.160.0 reads are gone from its bytes.' },

  { target: 'gemini@0.1.1' },
  { target: 'gemini@0.22.4' },
  { target: 'gemini@0.44.0' },
  { target: 'gemini@0.72.0' },

  { target: 'opencode@0.5.29', platform: 'linux-arm64' },
  { target: 'opencode@1.2.27', platform: 'linux-x64' },
  { target: 'opencode@1.18.18', platform: 'linux-arm64-musl' },
  { target: 'opencode@1.18.32', platform: 'win32-x64' },
  { target: 'opencode@1.19.5', platform: 'linux-x64', why: '`OPENCODE_DISABLE_SHARE` is gone from its bytes.' },

  { target: 'copilot@1.0.35' },
  {
    target: 'copilot@1.0.80',
    platform: 'win32-x64',
    why: 'Hooks have moved to machine code, which proves no planting.',
  },
  { target: 'copilot@1.0.102', platform: 'linux-x64' },

  { target: 'qwen@0.10.1' },
  { target: 'qwen@0.21.10' },
  { target: 'qwen@0.24.4' },

  { target: 'pi@0.70.6' },
  { target: 'pi@0.84.2' },
  { target: 'pi@1.11.0' },

  { target: 'kimi@0.10.0' },
  { target: 'kimi@0.38.0' },
  {
    target: 'kimi@2.1.0',
    why: 'Its old engine is gone; the new one reads many names from tables, where no use is proven.',
  },

  { target: 'grok@1.0.5', platform: 'linux-x64' },
  { target: 'grok@1.0.41', platform: 'linux-x64' },
];
