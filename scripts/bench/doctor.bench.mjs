// `doctor` on 1,000 processes of 50 variables each, one in ten contaminated, in a PID namespace of their own.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI, median } from './measure.mjs';
import { inPidNamespace } from './pid-namespace.mjs';

const PROCESSES = 1000;
const SCRIPT = `
  cd "$HOME"
  for n in $(seq ${PROCESSES}); do
    case $n in *0) CLAUDECODE=1 sleep 600 & ;; *) sleep 600 & ;; esac
  done
  sleep 1
  for round in 1 2 3 4 5; do
    start=$(date +%s%3N)
    PATH=$HOME/bin "$NODE" "$CLI" --root "$ROOT" doctor --json > report.json
    echo $(($(date +%s%3N) - start))
  done`;

/** @returns {import('./measure.mjs').Row[]} */
export default function benchmark() {
  const HOME = mkdtempSync(join(tmpdir(), 'harness-env-bench-'));
  try {
    const settings = Object.fromEntries(Array.from({ length: 45 }, (_, index) => [`SETTING_${index}`, 'some value']));
    const ROOT = fileURLToPath(new URL('../..', import.meta.url));
    const times = inPidNamespace(SCRIPT, {
      ...settings,
      HOME,
      PATH: '/usr/bin:/bin',
      NODE: process.execPath,
      CLI,
      ROOT,
    });
    /** @type {import('../../dist/doctor/diagnosis.js').Diagnosis} */
    const { processes } = JSON.parse(readFileSync(join(HOME, 'report.json'), 'utf8'));
    const found = processes.filter(({ status }) => status === 'contaminated').length;
    if (found !== PROCESSES / 10)
      throw new Error(`doctor found ${found} contaminated processes, not ${PROCESSES / 10}`);
    const ms = median(times.trim().split('\n').map(Number));
    return [{ what: '`doctor` on 1,000 processes', measured: `${ms} ms`, target: 'under 1,000 ms', met: ms < 1000 }];
  } finally {
    rmSync(HOME, { recursive: true });
  }
}
