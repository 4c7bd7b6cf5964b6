// The baseline for a build with source: parses each module of a Bun executable, and does nothing with the tree.
import { parse } from '@babel/parser';
import { sourceModulesOf } from '../../dist/scan/sources.js';

const [entry = ''] = process.argv.slice(2);
for (const { bytes, encoding } of sourceModulesOf({ kind: 'executable', entry, files: [entry] })) {
  parse(bytes.toString(encoding), { sourceType: 'module' });
}
