// Names as strings: `"NAME"`, `` `OTEL_${signal}_ENDPOINT` ``, `PREFIX + "NAME"`, `name.toLowerCase()`.
import type { TemplateLiteral } from '@babel/types';
import { NOTHING, StepKind, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';

/** A name, or a piece of one. Prose and paths are dropped here. */
const NAME_PIECE = /^\w{1,200}(\(\w{1,8}\))?$/;

export function visitString(walk: Walk, text: string): Term {
  return NAME_PIECE.test(text) ? walk.literal(text) : NOTHING;
}

/** Only one side may be unknown. A text that is put together here is no literal of the build. */
export function concatenation({ terms }: Walk, left: Term, right: Term): Term {
  if (terms.kind(right) === TermKind.text) return terms.step(left, StepKind.append, right);
  return terms.kind(left) === TermKind.text ? terms.step(right, StepKind.prepend, left) : NOTHING;
}

export function visitTemplate(walk: Walk, { quasis, expressions }: TemplateLiteral): Term {
  const holes = expressions.map((expression) => walk.visit(expression));
  const [head = '', tail = ''] = quasis.map(({ value }) => value.cooked ?? ' ');
  if (holes.length === 0) return visitString(walk, head);
  if (holes.length > 1) return NOTHING;

  const piece = (text: string): Term => (NAME_PIECE.test(text) ? walk.terms.text(text) : NOTHING);
  const start = head ? concatenation(walk, piece(head), holes[0] as Term) : (holes[0] as Term);
  return tail ? concatenation(walk, start, piece(tail)) : start;
}

export function stringMethod({ terms }: Walk, { method, receiver, args }: CallSite): Term | undefined {
  switch (method) {
    case 'toUpperCase':
      return terms.step(receiver, StepKind.upperCase);
    case 'toLowerCase':
      return terms.step(receiver, StepKind.lowerCase);
    case 'join': {
      if (terms.kind(receiver) !== TermKind.list || terms.textOf(args[0] ?? NOTHING) !== '_') return undefined;
      const pieces = terms.elements(receiver).map((piece) => terms.textOf(piece));
      return pieces.includes(undefined) ? NOTHING : terms.text(pieces.join('_'));
    }
    default:
      return undefined;
  }
}
