// Compiles the tool into dist/, and bundles the two parts of it that must be one file.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const BIN = 'dist/cli/bin.cjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });
const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

// Starting Node's loader of ES modules, and loading them one by one, would cost `exec` more than all of its work. What is
// imported on demand stays where it is, and the bundle lies beside main.js so that relative paths keep their meaning.
await build({
  input: 'dist/cli/main.js',
  platform: 'node',
  plugins: [{ name: 'on-demand', resolveDynamicImport: (id) => ({ id, external: true }) }],
  output: { file: BIN, format: 'cjs' },
});
chmodSync(BIN, 0o755);

// The evaluator of the npm package, as the variable `runtime`. Comments stay out, so that rewording one releases nothing.
await build({
  input: 'dist/runtime/package.js',
  platform: 'neutral',
  experimental: { attachDebugInfo: 'none' },
  output: { file: 'dist/runtime/package.bundle.cjs', format: 'iife', name: 'runtime', comments: false },
});
