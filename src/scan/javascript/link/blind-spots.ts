// Where an environment or a name goes out of the linker's sight, outside of any use. Each is a gap.
import { entryOf } from '../entry-of.js';
import { canBeVariable, isUsualName, standsOutAsName } from '../names.js';
import { ATTACHED, NOTHING, StepKind, type Term, TermKind } from '../terms.js';
import { stringsIn } from './keys.js';
import { addGapAt, addGapsFor, type Linker } from './linker.js';
import { propertyTableOf } from './property-table.js';
import {
  type Argument,
  argumentBehind,
  gather,
  isBeyondLimit,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  NONE,
} from './values.js';

/** A call that passes an environment at one position. */
interface Handover extends ModuleTerm {
  position: number;
}

/** The parameters that get one argument of a call, unless they serve all purposes. */
function receiversOf({ evaluator, callers, environments }: Linker, { module, term, position }: Handover): Argument[] {
  return gather(evaluator.calleesOf(module, term), (callee) =>
    argumentBehind(callee) ? callers.passedFor(callee) : [callee],
  )
    .flatMap((of): Argument[] =>
      of.kind === 'function' ? [{ kind: 'argument', of, position, isOpenEnded: false }] : [],
    )
    .filter((parameter) => !environments.servesAll(parameter));
}

/** What a function does with a parameter, which the walk doesn't record since it can't tell that it is an environment. */
function usesOf({ of: { module, term: fn }, position }: Argument): { words: string[]; handovers: Handover[] } {
  const isParameter = (term: Term): boolean => {
    const value = module.definition(term);
    return (
      module.kind(value) === TermKind.argument && module.functionOf(value) === fn && module.position(value) === position
    );
  };
  const words: string[] = [];
  const handovers: Handover[] = [];
  for (const term of module.termsIn(fn)) {
    const word = module.memberName(term);
    if (word !== undefined && isParameter(module.subject(term))) words.push(word);
    const index = module.kind(term) === TermKind.call ? module.arguments(term).findIndex(isParameter) : -1;
    if (index >= 0) handovers.push({ module, term, position: index });
  }
  return { words: words.filter((word) => canBeVariable(word) && !standsOutAsName(word) && word !== 'env'), handovers };
}

function noteEscapes(linker: Linker, proven: ReadonlySet<string>): void {
  const handovers: Handover[] = [];
  for (const module of linker.evaluator.modules) {
    const isEnvironment = (term: Term): boolean => linker.environments.inherit(linker.evaluator.valuesOf(module, term));
    for (const term of module.facts.starts.escapes) {
      if (module.elements(term).some(isEnvironment)) addGapAt(linker, 'escaped-environment', { module, term });
    }
    for (const term of module.facts.starts.handovers) {
      for (const [position, argument] of module.arguments(term).entries()) {
        if (module.showsEnv(argument) && isEnvironment(argument)) handovers.push({ module, term, position });
      }
    }
  }

  const seen = new Map<JsValue, Set<number>>();
  for (const handover of handovers) {
    const receivers = receiversOf(linker, handover);
    if (receivers.length === 0) addGapAt(linker, 'escaped-environment', handover);
    for (const parameter of receivers) {
      const positions = entryOf(seen, parameter.of, () => new Set());
      if (positions.has(parameter.position)) continue;
      positions.add(parameter.position);
      const uses = usesOf(parameter);
      for (const further of uses.handovers) handovers.push(further);
      for (const word of uses.words) if (!proven.has(word)) linker.gaps.addName('doubtful-name', word);
    }
  }
}

/** `each(names, helper)`: a helper that takes a name is handed to a function, which may call it with anything. */
function noteHandedHelpers(linker: Linker, module: LinkedModule): void {
  const isHelper = (term: Term): boolean =>
    module.kind(term) === TermKind.variable &&
    module.kind(module.definition(term)) === TermKind.function &&
    (module.recall(module.definition(term)) ?? NONE).some((fn) => linker.nameHelpers.has(fn));
  for (const calls of module.facts.starts.calls) {
    for (const term of calls) {
      if (module.kind(term) === TermKind.call && module.arguments(term).some(isHelper))
        addGapAt(linker, 'computed-name', { module, term });
    }
  }
}

/** `function extend(list) { list.push("NAME") }` changes an array that is only known where it is written. */
function noteAdditions(linker: Linker, module: LinkedModule, proven: ReadonlySet<string>): void {
  const { evaluator, callers } = linker;
  for (const { target, added } of module.facts.starts.additions) {
    // A parameter counts in `this.names.push(name)` alone: to look up the callers of every other one takes too long.
    const isWorthALook = (term: Term): boolean => {
      const kind = module.kind(module.definition(term));
      return kind === TermKind.text || (kind === TermKind.argument && module.isStep(target, StepKind.member));
    };
    const elements = module.elements(added).filter(isWorthALook);
    if (elements.length === 0) continue;
    const withPassed = (values: JsValues): JsValues => gather(values, (value) => [value, ...callers.passedFor(value)]);
    const targets = evaluator.valuesOf(module, target);
    const lists = module.isStep(target, StepKind.member) ? targets : withPassed(targets);
    const members = stringsIn(evaluator.steps.apply(lists, { kind: StepKind.element, text: '' }));
    if (!members.some((member) => proven.has(member))) continue;
    for (const name of stringsIn(withPassed(evaluator.valuesOfAll(module, elements)))) {
      if (isUsualName(name) && !proven.has(name)) linker.gaps.addName('untraced-list', name);
    }
  }
}

/** What a child's environment spreads, but is unknown or lies beyond a limit. */
function noteUnknownParts(linker: Linker): void {
  const { evaluator, environments } = linker;
  for (const object of environments.builtObjects()) {
    if (object.kind !== 'object' || object.module.enclosingFunction(object.term) === ATTACHED) continue;
    const spread = evaluator.valuesOfAll(object.module, propertyTableOf(object).spreads);
    addGapsFor(linker, spread, object);
    for (const value of spread) addGapsFor(linker, linker.callers.passedFor(value).filter(isBeyondLimit), object);
  }
  for (const object of environments.unfinishedObjects()) {
    if (object.kind === 'object') addGapAt(linker, 'many-helpers', object);
  }
  for (const module of evaluator.modules) {
    for (const term of module.facts.starts.childEnvironments) {
      const gap = evaluator.valuesOf(module, term).find(isBeyondLimit)?.gap;
      const options = module.kind(term) === TermKind.step ? module.definition(module.subject(term)) : NOTHING;
      if (gap && module.kind(options) === TermKind.object) addGapAt(linker, gap, { module, term: options });
    }
  }
}

/** A call that passes a name to a function that lies beyond a limit. */
function noteUnfollowedCalls(linker: Linker, proven: ReadonlySet<string>): void {
  for (const { callee, calls } of linker.callers.unfollowed) {
    for (const term of calls.terms) {
      const call = { module: calls.module, term };
      const names = call.module
        .arguments(term)
        .flatMap((each) => call.module.textOf(call.module.definition(each)) ?? []);
      if (names.some((name) => isUsualName(name) && !proven.has(name))) addGapAt(linker, callee.gap, call);
    }
  }
}

export function noteBlindSpots(linker: Linker, proven: ReadonlySet<string>): void {
  for (const module of linker.evaluator.modules) {
    noteHandedHelpers(linker, module);
    noteAdditions(linker, module, proven);
  }
  noteEscapes(linker, proven);
  noteUnknownParts(linker);
  noteUnfollowedCalls(linker, proven);
}
