// Copies of an environment: `Object.assign`, and taking it apart into entries to put it together again.

import { NOTHING, SPREAD, StepKind, spreadOf, type Term, TermKind, UNDEFINED } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { noteEntryFilters } from './filters.js';
import { noteWrite } from './properties.js';

function assign(walk: Walk, [target = NOTHING, ...sources]: Term[]): Term {
  for (const source of sources) {
    walk.attach(target, SPREAD, source);
    walk.starts.merges.push({ target, source });
  }
  if (walk.terms.kind(target) === TermKind.variable) return target;
  return walk.object([target, ...sources].map(spreadOf));
}

/** The value in `names.map((name) => [name, value])`, where the code has it in sight. */
function mappedValue({ terms }: Walk, entries: Term): Term {
  const call =
    terms.kind(entries) === TermKind.list && terms.elementCount(entries) === 1 ? terms.elementAt(entries, 0) : NOTHING;
  const callback = terms.kind(call) === TermKind.call ? terms.callee(call) : NOTHING;
  const pair = terms.kind(callback) === TermKind.function ? terms.definition(terms.result(callback)) : NOTHING;
  return terms.kind(pair) === TermKind.list && terms.elementCount(pair) === 2 ? terms.elementAt(pair, 1) : NOTHING;
}

function fromEntries(walk: Walk, entries: Term): Term {
  const { terms } = walk;
  const entry = terms.step(entries, StepKind.element);
  const key = terms.member(entry, '0');
  const object = walk.object([{ key, value: terms.member(entry, '1') }]);
  const value = mappedValue(walk, entries);
  // Any other value is most likely handed on from somewhere.
  if (value === UNDEFINED || terms.kind(value) === TermKind.text) noteWrite(walk, object, key, value);
  noteEntryFilters(walk, entries);
  return object;
}

export function copy(walk: Walk, { builtin, args }: CallSite): Term | undefined {
  const { terms } = walk;
  const [subject = NOTHING] = args;
  switch (builtin) {
    case 'Object.assign':
      return assign(walk, args);
    case 'Object.freeze':
    case 'Object.seal':
    case 'Promise.resolve':
      return subject;
    case 'Object.create':
    case 'structuredClone':
      return walk.object(subject === NOTHING ? [] : [spreadOf(subject)]);
    case 'Object.keys':
    case 'Object.getOwnPropertyNames':
      return terms.list([terms.step(subject, StepKind.key)]);
    case 'Object.values':
      return terms.list([terms.step(subject, StepKind.element)]);
    case 'Object.entries': {
      const key = terms.step(subject, StepKind.key);
      return terms.list([terms.list([key, terms.step(subject, StepKind.element, key)])]);
    }
    case 'Object.fromEntries':
      return fromEntries(walk, subject);
    default:
      return undefined;
  }
}
