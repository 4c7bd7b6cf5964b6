// Finds the bodies of a module's functions by matching brackets, many times faster than a parser. JavaScript can't be
// split with certainty that way: `/` may divide or open a regular expression. So the parser confirms each body.
import { endOfComment, endOfRegExp, endOfString, endOfTemplateText, endOfWord, isWordPart } from './tokens.js';

/** From a function's `{` to behind its `}`. */
export interface Body {
  start: number;
  end: number;
  /** The bodies to cut out of this one, in order. */
  inner: Body[];
}

/** In characters. */
export interface PieceSizes {
  /** A smaller body isn't worth a call of the parser. */
  least: number;
  /** A body or a module up to this size is parsed whole. */
  whole: number;
}

interface Bracket {
  opens: 'parentheses' | 'block' | 'template' | 'arrow' | 'function';
  start: number;
  /** Where the token before it ends. */
  before: number;
  /** How many bodies had been found before it. */
  firstInner: number;
  /** `super` parses only inside its class or object. */
  usesSuper: boolean;
}

/** Deeper than the parser can go. */
const MAX_DEPTH = 10_000;
/** `await` stands for `for await`. */
const HEADS_STATEMENT = new Set('await catch for if switch while with'.split(' '));
const TAKES_OPERAND = new Set(
  'await case delete do else in instanceof new of return throw typeof void yield'.split(' '),
);

class Outline {
  private readonly bodies: Body[] = [];
  private readonly open: Bracket[] = [];
  /** The last character of the previous token. */
  private last = -1;
  /** Where the token ends that stands before the parentheses that closed last. */
  private beforeParentheses = -1;
  /** The depth of an `extends`, whose next `{` opens a class even in `extends mixin(Base) {`. */
  private heritageDepth = -1;

  constructor(
    private readonly text: string,
    private readonly sizes: PieceSizes,
  ) {}

  read(): Body[] {
    const { text, open } = this;
    let at = text.startsWith('#!') ? endOfComment(text, 0, '\n') : 0;
    while (at < text.length && open.length < MAX_DEPTH) {
      const code = text.charCodeAt(at);
      if (code <= 0x20) {
        at++;
      } else if (code === 0x2f && (text[at + 1] === '/' || text[at + 1] === '*')) {
        at = endOfComment(text, at + 2, text[at + 1] === '/' ? '\n' : '*/');
      } else {
        at = isWordPart(code) ? this.word(at) : this.punctuation(at);
        this.last = at - 1;
      }
    }
    return this.bodies;
  }

  private word(start: number): number {
    const { text } = this;
    const end = endOfWord(text, start + 1);
    if (end - start === 'super'.length && text.startsWith('super', start)) this.noteSuper();
    if (end - start === 'extends'.length && text.startsWith('extends', start)) this.heritageDepth = this.open.length;
    return end;
  }

  private punctuation(at: number): number {
    const { text } = this;
    const character = text[at];
    switch (character) {
      case '(':
        this.enter('parentheses', at);
        break;
      case ')':
        this.beforeParentheses = this.open.pop()?.before ?? -1;
        break;
      case '{':
        this.enter(this.whatBraceOpens(), at);
        break;
      case '}':
        return this.leaveBrace(at + 1);
      case '"':
      case "'":
        return endOfString(text, at + 1, character);
      case '`':
        return this.templateText(at + 1);
      case '/':
        if (this.expectsOperand()) return endOfRegExp(text, at + 1);
    }
    return at + 1;
  }

  private enter(opens: Bracket['opens'], start: number): void {
    this.open.push({ opens, start, before: this.last, firstInner: this.bodies.length, usesSuper: false });
  }

  private templateText(from: number): number {
    const end = endOfTemplateText(this.text, from);
    if (this.text[end - 1] === '{') this.enter('template', end - 1);
    return end;
  }

  private leaveBrace(end: number): number {
    const bracket = this.open.pop();
    if (bracket?.opens === 'template') return this.templateText(end);
    if (bracket?.opens !== 'arrow' && bracket?.opens !== 'function') return end;
    const { start, firstInner, usesSuper } = bracket;
    if (usesSuper || end - start < this.sizes.least) return end;
    const inner = this.bodies.splice(firstInner);
    this.bodies.push({ start, end, inner: end - start > this.sizes.whole ? inner : [] });
    return end;
  }

  /** An arrow function has the `super` of the function around it. */
  private noteSuper(): void {
    for (let depth = this.open.length - 1; depth >= 0; depth--) {
      const bracket = this.open[depth] as Bracket;
      if (bracket.usesSuper) return;
      bracket.usesSuper = true;
      if (bracket.opens === 'function') return;
    }
  }

  private whatBraceOpens(): Bracket['opens'] {
    const { text, last } = this;
    if (this.heritageDepth === this.open.length) {
      this.heritageDepth = -1;
      return 'block';
    }
    if (text[last] === ')') return this.closesStatementHead() ? 'block' : 'function';
    return text[last] === '>' && text[last - 1] === '=' ? 'arrow' : 'block';
  }

  private closesStatementHead(): boolean {
    return HEADS_STATEMENT.has(this.keywordEndingAt(this.beforeParentheses));
  }

  private expectsOperand(): boolean {
    const { text, last } = this;
    if (isWordPart(text.charCodeAt(last))) return TAKES_OPERAND.has(this.keywordEndingAt(last));
    if (text[last] === ')') return this.closesStatementHead();
    return !/(\+\+|--|\d\.|[\]"'`])$/.test(text.slice(Math.max(0, last - 1), last + 1));
  }

  /** Empty where there is no word, or where it names a property. */
  private keywordEndingAt(last: number): string {
    const { text } = this;
    let before = last;
    while (before >= 0 && isWordPart(text.charCodeAt(before))) before--;
    return text[before] === '.' || text[before] === '#' ? '' : text.slice(before + 1, last + 1);
  }
}

/** The bodies that are worth cutting out of a module. */
export function bodiesIn(text: string, sizes: PieceSizes): Body[] {
  return text.length > sizes.whole ? new Outline(text, sizes).read() : [];
}
