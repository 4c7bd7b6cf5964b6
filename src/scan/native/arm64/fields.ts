/** The fields of A64 instructions that both the sweep and the decoder read. */

export function bits(word: number, lowest: number, count: number): number {
  return (word >>> lowest) & ((1 << count) - 1);
}

export function signedBits(word: number, lowest: number, count: number): number {
  return (word << (32 - lowest - count)) >> (32 - count);
}

/** Rd or Rt: what an instruction writes, or what a store takes its value from. */
export function targetRegister(word: number): number {
  return word & 31;
}

/** Rn: the base of an address, or the first source. */
export function baseRegister(word: number): number {
  return bits(word, 5, 5);
}

/** Rm, where an exclusive store has its status register. */
export function secondSourceRegister(word: number): number {
  return bits(word, 16, 5);
}

/** Rt2: the second register of a pair. */
export function pairedRegister(word: number): number {
  return bits(word, 10, 5);
}

export function immediate12(word: number): number {
  return bits(word, 10, 12);
}

export function isVectorAccess(word: number): boolean {
  return bits(word, 26, 1) === 1;
}

/** ADR and ADRP. */
export function isPcRelative(word: number): boolean {
  return (word & 0x1f000000) === 0x10000000;
}

export function pcRelativeAddress(word: number, address: number): number {
  const distance = signedBits(word, 5, 19) * 4 + bits(word, 29, 2);
  return word >>> 31 ? address - (address & 0xfff) + distance * 4096 : address + distance;
}

/** B and BL. */
export function isDirectTransfer(word: number): boolean {
  return (word & 0x7c000000) === 0x14000000;
}

export function transferDistance(word: number): number {
  return signedBits(word, 0, 26) * 4;
}

/** How many bytes a load or store of one register moves. */
export function accessSize(word: number): number {
  const isQuadword = isVectorAccess(word) && bits(word, 23, 1) === 1;
  return isQuadword ? 16 : 1 << (word >>> 30);
}
