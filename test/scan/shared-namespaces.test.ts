import { expect, test } from 'vitest';
import { admit } from '../../src/scan/admit.js';

test.each([
  ['pi', ['PI_CODING_AGENT_NEW', 'PI_OVER_TWO']],
  ['claude', ['PI_CODING_AGENT_NEW']],
])("a shared prefix admits a constant only in its own harness's builds: %s", (harness, admitted) => {
  const proven = { read: [], planted: [], removed: [] };
  const literals = ['PI_CODING_AGENT_NEW', 'PI_OVER_TWO', 'PIVOT'];
  const extraction = { method: 'source', proven, literals, listedLiterals: [], plantings: [], lists: [], gaps: [] };
  const { variables } = admit({ harness, version: '1.0.0', platform: 'any', sha256: 'abc' }, extraction, new Set());
  expect(Object.keys(variables)).toEqual(admitted);
});
