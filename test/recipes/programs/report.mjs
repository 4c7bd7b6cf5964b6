// Sends what a script has left in the sandbox to the test, at the origin that is its argument.
import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');
const out = Object.fromEntries(readdirSync('/tmp/out').map((name) => [name, read(`/tmp/out/${name}`)]));
const starts = (out.started.match(/\d+/g) ?? []).map((pid) => ({
  argv: read(`/tmp/starts/${pid}/argv`),
  environ: read(`/tmp/starts/${pid}/environ`),
}));
await fetch(`${process.argv[2]}/report`, { method: 'POST', body: JSON.stringify({ out, starts }) });
