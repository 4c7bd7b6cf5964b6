import type { SourceModule } from '../../unpack/bun/graph.js';
import type { ModuleFacts, ModuleReading } from './facts.js';
import { type Body, bodiesIn, type PieceSizes } from './parse/outline.js';
import { Piece } from './parse/piece.js';
import { textOf } from './text.js';
import { walkModule } from './walk/index.js';

const PIECE_SIZES: PieceSizes = { least: 150, whole: 100_000 };

/** Undefined if the parser doesn't confirm the bodies. */
export function readInPieces(text: string, bodies: Body[]): ModuleFacts | undefined {
  try {
    const top = Piece.topOf(text, bodies);
    const facts = walkModule(top);
    return top.isModuleComplete() ? facts : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export function readModule(module: SourceModule): ModuleReading {
  const text = textOf(module);
  try {
    const bodies = bodiesIn(text, PIECE_SIZES);
    const inPieces = bodies.length > 0 ? readInPieces(text, bodies) : undefined;
    return inPieces ?? walkModule(Piece.topOf(text, []));
  } catch (error) {
    if (error instanceof SyntaxError) return 'unparsed-module';
    if (error instanceof RangeError) return 'too-deep';
    throw error;
  }
}
