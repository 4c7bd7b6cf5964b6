// The baseline for a build with source: parses each of its modules, and does nothing with the tree.
import { parse } from '@babel/parser';
import { sourcesIn } from '../../dist/scan/sources.js';
import { openPath } from '../../dist/targets/open-path.js';

const [entry = ''] = process.argv.slice(2);
const { modules } = await sourcesIn(openPath(entry));
if (modules.length === 0) throw new Error(`${entry} has no source`);
for (const { bytes, encoding } of modules) parse(bytes.toString(encoding), { sourceType: 'module' });
