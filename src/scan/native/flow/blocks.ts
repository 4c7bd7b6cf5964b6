import { NONE, type Operation } from './operation.js';

/** Operations `first` to `end` (exclusive), which run one after the other. */
export interface BasicBlock {
  first: number;
  end: number;
  successors: BasicBlock[];
  predecessorCount: number;
  isVisited: boolean;
}

function endsBlock({ kind }: Operation): boolean {
  return kind === 'jump' || kind === 'branch' || kind === 'return' || kind === 'trap';
}

/** The first operation at or after an address: an instruction without effect on tracing has none of its own. */
function indexAt(operations: readonly Operation[], address: number): number {
  let low = 0;
  for (let high = operations.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((operations[middle] as Operation).address < address) low = middle + 1;
    else high = middle;
  }
  return low;
}

function splitIntoBlocks(operations: readonly Operation[], isLocal: (address: number) => boolean): BasicBlock[] {
  const isFirst = new Uint8Array(operations.length + 1);
  const destinations = new Int32Array(operations.length).fill(-1);
  isFirst[operations.length] = 1;
  operations.forEach((operation, index) => {
    if (!endsBlock(operation)) return;
    isFirst[index + 1] = 1;
    if (operation.source === NONE && isLocal(operation.destination)) {
      const destination = indexAt(operations, operation.destination);
      destinations[index] = destination;
      isFirst[destination] = 1;
    }
  });

  const blocks: BasicBlock[] = [];
  const numbers = new Int32Array(operations.length).fill(-1);
  for (let first = 0; first < operations.length; ) {
    const end = isFirst.indexOf(1, first + 1);
    numbers[first] = blocks.push({ first, end, successors: [], predecessorCount: 0, isVisited: false }) - 1;
    first = end;
  }
  const link = (from: BasicBlock, index = -1): void => {
    const number = index < 0 ? -1 : (numbers[index] ?? -1);
    if (number < 0) return;
    const to = blocks[number] as BasicBlock;
    from.successors.push(to);
    to.predecessorCount++;
  };
  for (const block of blocks) {
    const last = operations[block.end - 1] as Operation;
    if (last.kind === 'branch' || !endsBlock(last)) link(block, block.end);
    link(block, destinations[block.end - 1]);
  }
  return blocks;
}

function reversePostorder(root: BasicBlock): BasicBlock[] {
  const finished: BasicBlock[] = [];
  root.isVisited = true;
  for (const path = [root]; path.length > 0; ) {
    const block = path[path.length - 1] as BasicBlock;
    const next = block.successors.find((successor) => !successor.isVisited);
    if (next) {
      next.isVisited = true;
      path.push(next);
    } else {
      finished.push(path.pop() as BasicBlock);
    }
  }
  return finished.reverse();
}

/**
 * The basic blocks, each after those that lead to it (but for loops). What the entry doesn't reach follows: the arms of
 * jump tables, landing pads, and thunks that lie behind the function.
 */
export function orderedBlocks(operations: readonly Operation[], isLocal: (address: number) => boolean): BasicBlock[] {
  const blocks = splitIntoBlocks(operations, isLocal);
  const roots = blocks.filter(({ first, predecessorCount }) => first === 0 || predecessorCount === 0);
  const ordered: BasicBlock[] = [];
  for (const root of roots.concat(blocks)) {
    if (!root.isVisited) for (const block of reversePostorder(root)) ordered.push(block);
  }
  return ordered;
}
