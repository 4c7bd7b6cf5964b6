import { posix } from 'node:path';
import { GLOBAL_OBJECT, type JsValues, type LinkedModule, PROCESS, UNKNOWN } from './values.js';

const ENDINGS = ['', '.js', '.mjs', '.cjs', '/index.js'];

const GLOBALS = new Map<string, JsValues>([
  ...['globalThis', 'global', 'self', 'window'].map((name): [string, JsValues] => [name, [GLOBAL_OBJECT]]),
  ...['process', 'Bun', 'import.meta'].map((name): [string, JsValues] => [name, [PROCESS]]),
]);

export function globalNamed(name: string): JsValues {
  return GLOBALS.get(name) ?? UNKNOWN;
}

/** A build for Windows, or one that is scanned there, has backslashes in its names. */
function withSlashes(name: string): string {
  return name.replaceAll('\\', '/');
}

/** Finds the module that a specifier means. Packages outside the build are unknown. */
export class Imports {
  private readonly byName: Map<string, LinkedModule>;

  constructor(modules: LinkedModule[]) {
    this.byName = new Map(modules.map((module) => [posix.normalize(withSlashes(module.source.name)), module]));
  }

  resolve(importer: LinkedModule, specifier: string): JsValues {
    if (/^((node:)?process|bun)$/.test(specifier)) return [PROCESS];
    const base = specifier.startsWith('.') ? posix.dirname(withSlashes(importer.source.name)) : '';
    const path = this.byName.has(specifier) && !base ? specifier : posix.join(base, withSlashes(specifier));
    for (const ending of ENDINGS) {
      const module = this.byName.get(path + ending);
      if (module) return [module.namespace];
    }
    return UNKNOWN;
  }
}
