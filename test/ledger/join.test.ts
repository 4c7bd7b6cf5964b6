import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderLedger } from '../../src/ledger/format.js';
import { joinLedgers } from '../../src/ledger/join.js';
import { record } from '../../src/ledger/record.js';
import { observed, scanned, traced } from '../support/roots.js';

const RESULTS = [
  scanned('1.0.0', { A: 'read', B: 'planted' }, { plantings: [['A', 'B']], constants: ['LATER_C'] }),
  scanned('1.1.0', { A: 'literal', LATER_C: 'read' }, { lists: [['A', 'LATER_C']], tokens: ['CLAUDE_T'] }),
  scanned('1.1.0', { A: 'removed' }, { platform: 'win32-x64', constants: ['ONLY_WINDOWS'] }),
  scanned('0.1.0', { D_E: 'read' }, { harness: 'codex', constants: ['LATER_C'] }),
  observed('1.0.0', { B: '1' }),
  observed('1.1.0', { B: '2', F: null }),
  traced('1.0.0', { A: 'withheld', B: '' }),
  traced('1.1.0', { A: 'withheld shed' }, { switched: [] }),
];
const textsOf = (ledgers) => ledgers.map(renderLedger).sort();

it('gives the ledgers that one root would have recorded, however the results are shared out', () => {
  const sides = fc.array(fc.constantFrom('base', 'own', 'base own'), {
    minLength: RESULTS.length,
    maxLength: RESULTS.length,
  });
  const property = fc.property(sides, (where) => {
    const [base, own] = ['base', 'own'].map((side) =>
      record(
        [],
        RESULTS.filter((_, index) => where[index].includes(side)),
      ),
    );
    expect(textsOf(joinLedgers(base, own))).toEqual(textsOf(record([], RESULTS)));
  });
  fc.assert(property, { seed: 16, numRuns: 200 });
});
