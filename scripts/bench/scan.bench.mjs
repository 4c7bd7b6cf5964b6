// A whole `scan` of real releases, SHA-256 included and with no cached result, against what one would run without it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SILENT } from '../../dist/support/progress.js';
import { openBuild } from '../../dist/targets/open.js';
import { CLI, measure } from './measure.mjs';

const BARE_PARSE = fileURLToPath(new URL('bare-parse.mjs', import.meta.url));

/**
 * With pipefail, a missing `strings` (Debian's binutils) fails the run and doesn't pass for a quick one.
 * @type {(line: string) => (file: string) => string[]}
 */
const pipeline = (line) => (file) => ['bash', '-o', 'pipefail', '-c', line, 'bash', file];

/** @type {{ target: string, what: string, baseline: string, argvFor: (file: string) => string[], maxRatio: number, maxMb: number }[]} */
const CASES = [
  {
    target: 'claude@2.1.358',
    what: 'Claude Code 2.1.358, no source',
    baseline: '`strings \\| grep \\| sort -u`',
    argvFor: pipeline('strings -n 6 "$1" | grep CLAUDE_CODE_ | sort -u'),
    maxRatio: 0.4,
    maxMb: 300,
  },
  {
    target: 'claude@2.1.261',
    what: 'Claude Code 2.1.261, 32 MB of source',
    baseline: 'a bare @babel/parser parse',
    argvFor: (file) => [process.execPath, BARE_PARSE, file],
    maxRatio: 0.8,
    maxMb: 600,
  },
  {
    target: 'gemini@0.72.0',
    what: 'Gemini CLI 0.72.0, 74 MB of source',
    baseline: 'a bare @babel/parser parse',
    argvFor: (file) => [process.execPath, BARE_PARSE, file],
    maxRatio: 0.5,
    maxMb: 800,
  },
  {
    target: 'codex@0.177.3',
    what: 'Codex 0.177.3',
    baseline: '`strings \\| grep`',
    argvFor: pipeline('strings -n 6 "$1" | grep CODEX_'),
    maxRatio: 1.3,
    maxMb: 700,
  },
];

/**
 * @param {string} path
 * @param {string} cache
 */
function uncachedScan(path, cache) {
  return {
    argv: ['sh', '-c', 'rm -rf "$HARNESS_ENV_CACHE"; exec "$@"', 'sh', process.execPath, CLI, 'scan', path, '--json'],
    env: { PATH: process.env.PATH, HARNESS_ENV_CACHE: cache },
  };
}

/**
 * @param {(typeof CASES)[number]} scanned
 * @param {Record<'scan' | 'other', import('./measure.mjs').Cost>} costs
 */
function rowsOf({ what, baseline, maxRatio, maxMb }, { scan, other }) {
  const ratio = scan.ms / other.ms;
  /** @param {{ ms: number }} cost */
  const seconds = ({ ms }) => `${(ms / 1000).toFixed(2)} s`;
  return [
    {
      what: `scan of ${what}: time`,
      measured: `${ratio.toFixed(2)} × (${seconds(scan)} against ${seconds(other)})`,
      target: `${maxRatio} × ${baseline}`,
      met: ratio <= maxRatio,
    },
    {
      what: `scan of ${what}: peak memory`,
      measured: `${scan.mb.toFixed(0)} MB`,
      target: `${maxMb} MB`,
      met: scan.mb <= maxMb,
    },
  ];
}

export default async function benchmark() {
  const cache = mkdtempSync(join(tmpdir(), 'harness-env-bench-'));
  try {
    const rows = [];
    for (const each of CASES) {
      const { entry } = await openBuild(each.target, { platform: 'linux-x64', progress: SILENT });
      rows.push(...rowsOf(each, measure({ scan: uncachedScan(entry, cache), other: { argv: each.argvFor(entry) } })));
    }
    return rows;
  } finally {
    rmSync(cache, { recursive: true, force: true });
  }
}
