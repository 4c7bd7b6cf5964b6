// Copies of an environment: `Object.assign`, and taking it apart into entries to put it together again.

import { NOTHING, SPREAD, StepKind, spreadOf, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { conditionOf } from './conditions.js';

function assign(walk: Walk, [target = NOTHING, ...sources]: Term[]): Term {
  for (const source of sources) {
    walk.attach(target, SPREAD, source);
    walk.starts.merges.push({ target, source });
  }
  if (walk.terms.kind(target) === TermKind.variable) return target;
  return walk.object([target, ...sources].map(spreadOf));
}

export function fromEntries(walk: Walk, entries: Term): Term {
  const { terms } = walk;
  const entry = terms.element(entries);
  const object = walk.object([{ key: terms.member(entry, '0'), value: terms.member(entry, '1') }]);
  walk.guards.under(conditionOf(walk, entries), () => walk.use(TermKind.entries, object, entry));
  return object;
}

export function entriesOf({ terms }: Walk, object: Term): Term {
  const key = terms.step(object, StepKind.key);
  return terms.list([terms.list([key, terms.step(object, StepKind.element, key)])]);
}

/** `JSON.parse(JSON.stringify(object))` */
function reparsed({ terms }: Walk, text: Term): Term | undefined {
  const isStringified = terms.isCall(text) && terms.memberName(terms.callee(text)) === 'stringify';
  return isStringified && terms.showsEnv(terms.argumentAt(text, 0)) ? terms.argumentAt(text, 0) : undefined;
}

export function copy(walk: Walk, { builtin, args }: CallSite): Term | undefined {
  const { terms } = walk;
  const [subject = NOTHING] = args;
  switch (builtin) {
    case 'Object.assign':
      return assign(walk, args);
    case 'Object.freeze':
    case 'Object.seal':
    case 'Object.preventExtensions':
    case 'Promise.resolve':
    case 'Promise.all':
      return subject;
    case 'Object.create':
    case 'structuredClone':
      return walk.object(subject === NOTHING ? [] : [spreadOf(subject)]);
    case 'Object.keys':
    case 'Reflect.ownKeys':
    case 'Object.getOwnPropertyNames':
      return terms.list([terms.step(subject, StepKind.key)]);
    case 'Object.values':
      return terms.list([terms.step(subject, StepKind.element)]);
    case 'Object.entries':
      return entriesOf(walk, subject);
    case 'JSON.parse': {
      const original = reparsed(walk, subject);
      return original === undefined ? undefined : walk.object([spreadOf(original)]);
    }
    case 'Object.fromEntries':
      return fromEntries(walk, subject);
    default:
      return undefined;
  }
}
