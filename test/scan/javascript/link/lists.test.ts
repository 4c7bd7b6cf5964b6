import { expect, it } from 'vitest';
import { extractionOf } from '../extraction.js';

const READS = 'process.env.A_A; process.env.B_B; process.env.C_C;';

it("lists variables in the build's order, with constants and spreads filled in", async () => {
  const { lists, listedLiterals } = await extractionOf(
    `${READS} const K = "A_A", L = ["B_B"]; use(["C_C", K, ...L, "NEW_ONE"])`,
  );
  expect(lists).toEqual([['C_C', 'A_A', 'B_B', 'NEW_ONE']]);
  expect(listedLiterals).toEqual(['NEW_ONE']);
});

it('leaves out arrays that are mostly something else', async () => {
  const { lists, listedLiterals } = await extractionOf(
    `${READS} use(["A_A", "B_B", "GET", "PUT", "POST"], ["C_C", "--flag"])`,
  );
  expect({ lists, listedLiterals }).toEqual({ lists: [], listedLiterals: [] });
});
