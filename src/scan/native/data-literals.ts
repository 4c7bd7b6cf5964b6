import type { FoundStrings, StringArray } from './found-strings.js';
import type { StaticData } from './image/data.js';
import { forEachPointer } from './image/pointers.js';

export const PAIR_SIZE = 16;
/** A larger number after a pointer is no string's length, or is one of no interest. */
const LONGEST_MEMBER = 2 ** 12;

/**
 * Notes the strings that the data delimits by a pointer and a length, and each array of them. Arrays lie back to back
 * too: a new one starts where something refers to a member.
 */
export function findDataLiterals(data: StaticData, strings: FoundStrings): void {
  let members: StringArray = [];
  let expectedSlot = 0;
  forEachPointer(data, (slot, target, length) => {
    if (length > LONGEST_MEMBER) return;
    // An empty string has a dangling pointer, so it shows as a hole.
    if (slot === expectedSlot + PAIR_SIZE && data.wordAt(expectedSlot) === 1 && !data.isReferenced(slot)) {
      members.push(undefined);
    } else if (slot !== expectedSlot || data.isReferenced(slot)) {
      strings.addArray(members);
      members = [];
    }
    members.push(strings.delimit(target, length));
    expectedSlot = slot + PAIR_SIZE;
  });
  strings.addArray(members);
}
