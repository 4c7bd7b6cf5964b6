// node registries.mjs STATE COMMAND…
// Runs a command beside stand-ins for npm, PyPI and crates.io on 127.0.0.1:4873, in a network namespace that has nothing
// else. STATE/uploads gets a line for each upload. A registry refuses them while STATE has a file "NAME-is-down".
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';

const [state, program, ...args] = process.argv.slice(2);
const ADDRESS = 'http://127.0.0.1:4873';
const keep = (name, content) => writeFileSync(join(state, encodeURIComponent(name)), content);

/** Each stores an upload for later downloads, and gives its name. */
const UPLOADS = {
  npm(body) {
    const { name, versions } = JSON.parse(body);
    keep(`npm ${name}`, body);
    return `${name}@${Object.keys(versions)}`;
  },
  pypi: (body) => /filename="(.*?)"/.exec(body.toString('latin1'))[1],
  // The metadata and then the crate, each after its length.
  crates(body) {
    const end = 4 + body.readUInt32LE(0);
    const { name, vers } = JSON.parse(body.subarray(4, end));
    const crate = body.subarray(end + 4);
    const cksum = createHash('sha256').update(crate).digest('hex');
    keep(`crates ${name}`, JSON.stringify({ name, vers, cksum, deps: [], features: {}, yanked: false }));
    keep('crates download', crate);
    return `${name}@${vers}`;
  },
};

function tokenOf({ authorization = '' }) {
  const [, basic] = /^Basic (.*)/.exec(authorization) ?? [];
  return basic ? atob(basic) : authorization.replace('Bearer ', '');
}

async function answer(request) {
  const registry = request.url.split('/')[1];
  if (request.method === 'GET') {
    const file = join(state, encodeURIComponent(`${registry} ${decodeURIComponent(basename(request.url))}`));
    return existsSync(file) ? [200, readFileSync(file)] : [404, '{}'];
  }
  const body = await buffer(request);
  if (existsSync(join(state, `${registry}-is-down`))) return [403, '{}'];
  appendFileSync(join(state, 'uploads'), `${registry} ${UPLOADS[registry](body)} ${tokenOf(request.headers)}\n`);
  return [200, '{}'];
}

keep('crates config.json', JSON.stringify({ dl: `${ADDRESS}/crates/dl`, api: `${ADDRESS}/crates` }));
createServer(async (request, response) => {
  const [status, body] = await answer(request);
  response.writeHead(status, { 'content-type': 'application/json' }).end(body);
}).listen(new URL(ADDRESS).port, '127.0.0.1', () => {
  spawn(program, args, { stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
});
