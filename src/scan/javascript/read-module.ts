import type { SourceModule } from '../../unpack/bun/graph.js';
import type { ModuleReading } from './facts.js';
import { parseProgram, textOf } from './parse.js';
import { walkModule } from './walk/index.js';

export function readModule(module: SourceModule): ModuleReading {
  try {
    return walkModule(parseProgram(textOf(module)));
  } catch (error) {
    if (error instanceof SyntaxError) return 'unparsed-module';
    if (error instanceof RangeError) return 'too-deep';
    throw error;
  }
}
