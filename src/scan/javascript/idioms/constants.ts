// Names as strings: `"NAME"`, `` `OTEL_${signal}_ENDPOINT` ``, `PREFIX + "NAME"`, `name.toLowerCase()`.
import type { ESTree } from 'meriyah';
import { stringOf } from '../parse/syntax.js';
import { NOTHING, StepKind, type Term, TermKind, UNKNOWN_TEXT } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { nameTest } from './conditions.js';

/** A name, or a piece of one. Prose and paths are dropped here. */
const NAME_PIECE = /^\w{1,200}(\(\w{1,8}\))?$/;

export function visitString(walk: Walk, text: string): Term {
  return NAME_PIECE.test(text) ? walk.literal(text) : NOTHING;
}

/** A text that is put together here is no literal of the build. One side must be a constant of this module. */
function concatenation({ terms }: Walk, left: Term, right: Term): Term {
  if (left === NOTHING || right === NOTHING) return NOTHING;
  if (terms.kind(right) === TermKind.text) return terms.step(left, StepKind.append, right);
  const [start, end] = [terms.definition(left), terms.definition(right)];
  if (terms.kind(start) === TermKind.text) return terms.step(right, StepKind.prepend, start);
  return terms.kind(end) === TermKind.text ? terms.step(left, StepKind.append, end) : UNKNOWN_TEXT;
}

/** `"" + name` only makes a string. */
export function visitSum(walk: Walk, { left, right }: ESTree.BinaryExpression): Term {
  if (stringOf(left) === '') return walk.visit(right);
  return stringOf(right) === '' ? walk.visit(left) : concatenation(walk, walk.visit(left), walk.visit(right));
}

function joined(walk: Walk, pieces: Term[]): Term {
  return pieces.length === 0 ? NOTHING : pieces.reduce((start, piece) => concatenation(walk, start, piece));
}

export function visitTemplate(walk: Walk, { quasis, expressions }: ESTree.TemplateLiteral): Term {
  const holes = expressions.map((expression) => walk.visit(expression));
  const texts = quasis.map(({ value }) => value.cooked ?? ' ');
  if (holes.length === 0) return visitString(walk, texts[0] ?? '');
  if (texts.some((text) => text !== '' && !NAME_PIECE.test(text))) return NOTHING;
  const pieces = texts.flatMap((text, index) => [
    ...(text === '' ? [] : [walk.terms.text(text)]),
    ...holes.slice(index, index + 1),
  ]);
  return joined(walk, pieces);
}

export function stringMethod(walk: Walk, { method, receiver, args, nodes }: CallSite): Term | undefined {
  const { terms } = walk;
  switch (method) {
    case 'toUpperCase':
    case 'toLocaleUpperCase':
      return terms.step(receiver, StepKind.upperCase);
    case 'toLowerCase':
    case 'toLocaleLowerCase':
      return terms.step(receiver, StepKind.lowerCase);
    case 'trim':
      return receiver;
    case 'toString':
      return args.length === 0 && !terms.showsEnv(receiver) ? receiver : undefined;
    case 'concat':
      return terms.kind(terms.definition(receiver)) === TermKind.text ? joined(walk, [receiver, ...args]) : undefined;
    case 'split':
      return terms.list([UNKNOWN_TEXT]);
    case 'join': {
      if (terms.kind(receiver) !== TermKind.list || terms.textOf(args[0] ?? NOTHING) !== '_') return undefined;
      const pieces = terms.elements(receiver).map((piece) => terms.textOf(piece));
      return pieces.includes(undefined) ? UNKNOWN_TEXT : terms.text(pieces.join('_'));
    }
    // A pattern picks names that can't be listed.
    case 'startsWith':
    case 'endsWith':
    case 'match':
    case 'search':
      return nameTest(walk, receiver, UNKNOWN_TEXT);
    case 'test':
      return nodes.length === 1 ? nameTest(walk, args[0] as Term, UNKNOWN_TEXT) : undefined;
    default:
      return undefined;
  }
}
