import { isCapital } from '../names.js';
import type { CodeWindow, SweepSink } from '../processor.js';
import {
  accessSize,
  baseRegister,
  bits,
  immediate12,
  isDirectTransfer,
  isPcRelative,
  pcRelativeAddress,
  targetRegister,
  transferDistance,
} from './fields.js';

const ADD_IMMEDIATE = 0x244;
const MOVK_TOP_HALFWORD = 0x797;

/** The page that an ADRP last put into each register. */
const pages = new Float64Array(32);

/** Pairs each ADRP with the additions and loads that use its register, in address order and blind to branches. */
export function sweep({ view }: CodeWindow, start: number, end: number, origin: number, sink: SweepSink): void {
  let holdsPage = 0;
  for (let at = start; at + 4 <= end; at += 4) {
    const word = view.getInt32(at, true);
    const base = baseRegister(word);
    if (isPcRelative(word)) {
      const address = pcRelativeAddress(word, origin + at);
      if (word >= 0) sink.reference(address);
      pages[targetRegister(word)] = address;
      holdsPage |= 1 << targetRegister(word);
    } else if (isDirectTransfer(word)) {
      const target = at + transferDistance(word);
      if (word < 0 || target < start || target >= end) sink.call(origin + target);
    } else if (word >>> 21 === MOVK_TOP_HALFWORD) {
      if (isCapital(bits(word, 5, 8)) && isCapital(bits(word, 13, 8))) sink.immediateText();
    } else if (holdsPage & (1 << base)) {
      const page = pages[base] as number;
      if (word >>> 22 === ADD_IMMEDIATE) {
        sink.reference(page + immediate12(word));
        sink.call(page + immediate12(word));
        if (targetRegister(word) === base) holdsPage &= ~(1 << base);
      } else if ((word & 0x3b000000) === 0x39000000) {
        const address = page + immediate12(word) * accessSize(word);
        sink.reference(address);
        sink.slot(address);
      }
    }
  }
}
