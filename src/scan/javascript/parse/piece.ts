// A large module is parsed in pieces, so that its whole tree never exists. Each piece has `{}` in place of its
// functions' bodies, and a body is parsed when the walk gets to it. Small trees die young, which costs the collector little.
import { type ESTree, isParseError, type Options, parse } from 'meriyah';
import { countUpTo } from '../../../support/sorted.js';
import type { Body } from './outline.js';
import type { FunctionNode, Node } from './syntax.js';

/** Without `lexical`, the parser doesn't look for undeclared exports or names that are declared twice. */
const COMMON: Options = { next: true, webcompat: true, validateRegex: false, ranges: { start: true } };
const AS_MODULE: Options = { ...COMMON, sourceType: 'module' };
const AS_COMMON_JS: Options = { ...COMMON, sourceType: 'commonjs' };
const EMPTY_BODY = '{}';
/** Follows a body, to show that the function ends where the outline says, and not at a comment that hides the rest. */
const END_MARK = ';';

/** Throws a SyntaxError, or a RangeError where the nesting exhausts the stack. */
function parseProgram(text: string): ESTree.Program {
  try {
    return parse(text, AS_MODULE);
  } catch (error) {
    if (!isParseError(error)) throw error;
    return parse(text, AS_COMMON_JS);
  }
}

export class Piece {
  private readonly text: string;
  /** Where each body's `{}` stands in this piece. */
  private readonly holes: number[] = [];
  /** What turns a position in this piece into one in the module: before the first hole, and after each. */
  private readonly shifts: number[];

  /** `unparsed` is shared by all pieces of a module. It has the bodies that were cut out, until they are parsed. */
  private constructor(
    private readonly module: string,
    private readonly extent: Body,
    private readonly unparsed: Set<Body>,
    [head, tail]: [string, string],
  ) {
    const parts = [head];
    let from = extent.start;
    let shift = from - head.length;
    this.shifts = [shift];
    for (const body of extent.inner) {
      parts.push(module.slice(from, body.start), EMPTY_BODY);
      this.holes.push(body.start - shift);
      shift += body.end - body.start - EMPTY_BODY.length;
      this.shifts.push(shift);
      from = body.end;
      unparsed.add(body);
    }
    parts.push(module.slice(from, extent.end), tail);
    this.text = parts.join('');
  }

  /** A module's top level, without these bodies. */
  static topOf(module: string, bodies: Body[]): Piece {
    return new Piece(module, { start: 0, end: module.length, inner: bodies }, new Set(), ['', '']);
  }

  program(): ESTree.Program {
    return parseProgram(this.text);
  }

  /** Whether all that was cut out of the module has proven to be a function's body. */
  isModuleComplete(): boolean {
    return this.unparsed.size === 0;
  }

  private holesBefore(position: number): number {
    return countUpTo(this.holes, position - 1);
  }

  /** Where a node of this piece starts in the module's text. */
  offsetOf({ start = 0 }: Node): number {
    return start + (this.shifts[this.holesBefore(start)] as number);
  }

  /** The statements of a function of this piece, and the piece that they are in. */
  statementsOf(fn: FunctionNode, block: ESTree.BlockStatement): { piece: Piece; statements: Node[] } {
    const hole = this.holesBefore(block.start ?? 0);
    const body = this.holes[hole] === block.start ? this.extent.inner[hole] : undefined;
    if (!body) return { piece: this, statements: block.body };

    const head = `${fn.async ? 'async ' : ''}function${fn.generator ? '*' : ''} _()`;
    const piece = new Piece(this.module, body, this.unparsed, [head, END_MARK]);
    this.unparsed.delete(body);
    return { piece, statements: piece.onlyFunction() };
  }

  private onlyFunction(): Node[] {
    const [fn, end] = parseProgram(this.text).body;
    if (fn?.type === 'FunctionDeclaration' && fn.body && end?.start === this.text.length - END_MARK.length)
      return fn.body.body;
    throw new SyntaxError('The outline is wrong about the end of a function');
  }
}
