import { sortedUnique } from '../../../support/text.js';
import { canBeVariable, isUpperCaseName } from '../names.js';
import { addGapsFor, type Linker } from './linker.js';
import { isBeyondLimit } from './values.js';

/** The arrays that are mostly proven variables, and their other members, which are very likely variables too. */
export function listsOf(
  linker: Linker,
  proven: ReadonlySet<string>,
  isSpeltOut: (name: string) => boolean,
): { lists: string[][]; listedLiterals: string[] } {
  const { evaluator } = linker;
  const lists = new Map<string, string[]>();
  for (const module of evaluator.modules) {
    for (const list of module.facts.starts.lists) {
      const elements = evaluator.valuesOfAll(module, module.elements(list));
      const texts = elements.flatMap((element) => (element.kind === 'text' ? element.text : [])).filter(isSpeltOut);
      const provenCount = texts.filter((text) => proven.has(text)).length;
      if (provenCount < 2 || provenCount * 2 < Math.max(texts.length, module.elementCount(list))) continue;
      addGapsFor(linker, elements.filter(isBeyondLimit), { module, term: list });
      const names = texts.filter((text) => proven.has(text) || (canBeVariable(text) && isUpperCaseName(text)));
      lists.set(
        names.join(' '),
        names.filter((name) => !name.endsWith('_')),
      );
    }
  }
  const members = [...lists.values()].flat();
  return { lists: [...lists.values()], listedLiterals: sortedUnique(members.filter((name) => !proven.has(name))) };
}
