import { describe, expect, test } from 'vitest';
import { u32 } from '../../support/executables.js';
import { imagePart, movePart, shortRecordOf } from '../../support/string-image.js';
import { ATOMS, read, SHORT } from './sample.js';

const pool = (bytes) => imagePart(bytes, 'pool');
const inPool = (bytes, text) => pool(bytes).subarray(pool(bytes).indexOf(text));

async function expectRefusal(reading, cause) {
  await expect(reading).rejects.toThrow(/string table is damaged or in an unknown layout/);
  await expect(reading).rejects.toThrow(cause);
}

describe.each([
  ['linux-x64', 24, 4],
  ['darwin-arm64', 8, 0],
])('on %s', (platform, recordSize, lengthField) => {
  const refuses = (_, damage, cause) => expectRefusal(read(platform, damage), cause);

  const first = (bytes) => imagePart(bytes, 'firstTable');
  const slots = (bytes, from, to?) => first(bytes).subarray(from * recordSize, to && to * recordSize);
  test.each([
    ['no image', (bytes) => imagePart(bytes, 'header').fill(0), /no compiled image/],
    ['a place outside the image', (bytes) => movePart(bytes, 'firstTable', { offset: 2 ** 31 }), /outside the image/],
    ['a size too small', (bytes) => movePart(bytes, 'firstTable', { size: -recordSize }), /no known kind/],
    ['all records wiped', (bytes) => first(bytes).fill(0), /fits 4 records/],
    ['all atoms wiped', (bytes) => slots(bytes, 0, -4).fill(0), /fits 1 reference/],
    ['one atom wiped', (bytes) => slots(bytes, 21, 22).fill(0), /no record delimits 16 bytes/],
    ['the first constant wiped', (bytes) => slots(bytes, -4, -3).fill(0), /fits 1 record/],
    ['the last constant wiped', (bytes) => slots(bytes, -1).fill(0), /fits 1 record/],
    ['records of another layout', (bytes) => slots(bytes, 20, 40).reverse(), /fits \d+ records/],
    ['a record too long', (bytes) => slots(bytes, 21)[lengthField]++, /runs on into the next/],
    ['a record too short', (bytes) => slots(bytes, 21)[lengthField]--, /no record delimits 1 byte/],
    ['a record too short, inside another', (bytes) => slots(bytes, 3)[lengthField]--, /misses the bounds/],
  ])('a first table is refused with %s', refuses);

  const second = (bytes) => imagePart(bytes, 'secondTable');
  const count = (bytes) => imagePart(bytes, 'header').subarray(-4);
  const references = (bytes) =>
    second(bytes).subarray(4 * count(bytes).readUInt32LE(), -4 * count(bytes).readUInt32LE());
  const change = (text, by) => (bytes) => {
    const record = shortRecordOf(bytes, text);
    u32(record.readUInt32LE() + by).copy(record);
  };
  test.each([
    ['all of it wiped', (bytes) => second(bytes).fill(0), /no count in the header/],
    ['a count too small', (bytes) => count(bytes)[0]--, /no count in the header/],
    ['a count too large', (bytes) => count(bytes)[0]++, /no count in the header/],
    ['a size too small', (bytes) => movePart(bytes, 'secondTable', { size: -4 }), /no count in the header/],
    ['a size too large', (bytes) => movePart(bytes, 'secondTable', { size: 4 }), /no count in the header/],
    ['a size of no whole records', (bytes) => movePart(bytes, 'secondTable', { size: -1 }), /no count in the header/],
    ['its first record cut off', (bytes) => movePart(bytes, 'secondTable', { offset: 4, size: -4 }), /second table/],
    ['a record wiped', (bytes) => shortRecordOf(bytes, 'CLAUDE_CODE_INNER').fill(0, 0, 4), /fits 1 record/],
    ['noise for records', (bytes) => second(bytes).fill(0xa7, 40, 80), /fits 10 records/],
    ['records shifted by a byte', (bytes) => second(bytes).copyWithin(40, 41, 81), /records of the second table/],
    ['a record in place of another', (bytes) => second(bytes).copyWithin(40, 44, 48), /no record delimits 17 bytes/],
    ['a record too long', change(SHORT[3], 1), /runs on into the next/],
    ['a record too short', change(SHORT[3], -1), /no record delimits 1 byte/],
    ['a record that takes in its neighbour', change(SHORT[3], SHORT[4].length), /misses the bounds/],
    ['a record too short, inside another', change('CLAUDE_CODE_INNER', -1), /misses the bounds/],
    ['a record that starts late, inside another', change('CLAUDE_CODE_INNER', 128), /misses the bounds/],
    ['a reference wiped', (bytes) => references(bytes).fill(0, 4, 8), /fits 1 reference/],
    ['a reference to an empty slot', (bytes) => references(bytes)[4]++, /fits 1 reference/],
    ['a reference into an entry', (bytes) => references(bytes)[12]++, /string list/],
    ['a hash wiped', (bytes) => second(bytes).subarray(-40, -36).fill(0), /no count in the header/],
  ])('a second table is refused with %s', refuses);

  const list = (bytes) => imagePart(bytes, 'list');
  test.each([
    ['an entry wiped', (bytes) => list(bytes).subarray(-4).fill(0), /an entry of the string list/],
    ['a hash wiped', (bytes) => list(bytes).subarray(-8, -4).fill(0), /an entry of the string list/],
    ['an entry too short', (bytes) => list(bytes).subarray(-4)[0]--, /no record delimits 1 byte/],
    ['its last entry cut off', (bytes) => movePart(bytes, 'list', { size: -4 }), /no record delimits 18 bytes/],
    ['two entries cut off', (bytes) => movePart(bytes, 'list', { size: -12 }), /no entry for 1 reference/],
  ])('a list is refused with %s', refuses);

  test.each([
    ['an atom wiped', (bytes) => inPool(bytes, ATOMS[9]).fill(0, 4, 14), /overwritten/],
    ['a constant wiped', (bytes) => inPool(bytes, 'CLAUDE_CODE_DELTA').fill(0, 0, 17), /overwritten/],
    ['part of a short constant wiped', (bytes) => inPool(bytes, SHORT[9]).fill(0, 4, 14), /overwritten/],
    ['noise for atoms', (bytes) => inPool(bytes, ATOMS[9]).fill(0xc7, 0, 100), /overwritten/],
    ['one byte of an atom wiped', (bytes) => inPool(bytes, ATOMS[9]).fill(0, 0, 1), /unprintable bytes/],
    ['noise in a short constant', (bytes) => inPool(bytes, SHORT[9]).fill(0xc7, 4, 5), /fits 1 record/],
    ['a long run of text replaced', (bytes) => inPool(bytes, SHORT[0]).fill('a', 0, 5000), /row of strings/],
    ['a few names that moved', (bytes) => inPool(bytes, ATOMS[0]).copyWithin(1, 0, 64), /misses the bounds/],
    ['a size too small', (bytes) => movePart(bytes, 'pool', { size: -1 }), /no string of the pool fits/],
    ['a size too large', (bytes) => movePart(bytes, 'pool', { size: 8 }), /no record delimits 8 bytes/],
  ])('a pool is refused with %s', refuses);

  test('a build is refused if most of its names stand only inside other text', () => {
    const strings = { atoms: ['x'], second: [SHORT.join(' '), 'CLAUDE_CODE_A'] };
    return expectRefusal(read(platform, undefined, strings), /most of the names/);
  });
});
