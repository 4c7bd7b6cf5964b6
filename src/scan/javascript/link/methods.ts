import { appendTo } from '../entry-of.js';
import { type Term, TermKind } from '../terms.js';
import type { LinkedModule, ModuleTerm } from './values.js';

/** Minifiers keep the names of properties. One of two words or more that few functions have tells them apart. */
const TELLING_NAME = /^[a-z]+[A-Z][a-z]/;
const MAX_NAMESAKES = 4;

/** The functions that are some object's property, or some module's export. */
export class Methods {
  private readonly byName = new Map<string, ModuleTerm[]>();
  private readonly names = new Map<LinkedModule, Map<Term, string[]>>();

  constructor(modules: LinkedModule[]) {
    for (const module of modules) {
      const names = new Map<Term, string[]>();
      this.names.set(module, names);
      const add = (name: string, holder: Term): void => {
        const term = module.definition(holder);
        if (module.kind(term) !== TermKind.function) return;
        appendTo(names, term, name);
        if (TELLING_NAME.test(name)) appendTo(this.byName, name, { module, term });
      };
      for (const { key, value } of module.facts.starts.methods) add(module.string(key), value);
      for (const [name, term] of module.facts.exports) add(name, term);
    }
  }

  /** The names under which `something.name()` may call a function. */
  namesOf({ module, term }: ModuleTerm): string[] {
    return this.names.get(module)?.get(term) ?? [];
  }

  /** What `unknown.name()` calls, where the name alone tells. Undefined if too many functions have it. */
  uniquelyNamed(name: string): ModuleTerm[] | undefined {
    const namesakes = this.byName.get(name) ?? [];
    return namesakes.length <= MAX_NAMESAKES ? namesakes : undefined;
  }
}
