// The hash that JavaScriptCore stores with a Latin-1 string: the low 24 bits of rapidhash, version 1, with seed 0.
import { HASH_MASK } from './pool-string.js';

const SECRET_0 = 0x2d358dccaa6c78a5n;
const SECRET_1 = 0x8bb84b93962eacc9n;
const SECRET_2 = 0x4b33a62ed433d4a3n;
/** The engine keeps 0 for "not computed yet". */
const INSTEAD_OF_ZERO = 0x800000;

/** The algorithm has another branch below this range, and a loop above it. Few names lie outside. */
export const HASHED_LENGTHS = { min: 4, max: 48 };

function mix(a: bigint, b: bigint): bigint {
  const product = a * b;
  return BigInt.asUintN(64, product) ^ (product >> 64n);
}

const SEED = mix(SECRET_0, SECRET_1);

function finish(a: bigint, b: bigint, seed: bigint, length: number): number {
  const product = (a ^ SECRET_1) * (b ^ seed);
  const hash = mix(BigInt.asUintN(64, product) ^ SECRET_0 ^ BigInt(length), (product >> 64n) ^ SECRET_1);
  return Number(BigInt.asUintN(32, hash)) & HASH_MASK || INSTEAD_OF_ZERO;
}

/** `length` must lie within `HASHED_LENGTHS`. */
export function rapidhash(bytes: DataView, start: number, length: number): number {
  let seed = SEED ^ BigInt(length);
  if (length <= 16) {
    const u32 = (at: number): bigint => BigInt(bytes.getUint32(start + at, true));
    const last = length - 4;
    const step = length >= 8 ? 4 : 0;
    return finish((u32(0) << 32n) | u32(last), (u32(step) << 32n) | u32(last - step), seed, length);
  }
  const u64 = (at: number): bigint => bytes.getBigUint64(start + at, true);
  seed = mix(u64(0) ^ SECRET_2, u64(8) ^ seed ^ SECRET_1);
  if (length > 32) seed = mix(u64(16) ^ SECRET_2, u64(24) ^ seed);
  return finish(u64(length - 16), u64(length - 8), seed, length);
}
