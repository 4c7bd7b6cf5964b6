import { shellWord } from '../runtime/shell-words.js';

/** The characters of a name. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz0123456789';
/** With these, which no shell needs quoted, they are the digits of a step. */
const MORE_DIGITS = '%+,-./:@';
const DIGITS = ALPHABET + MORE_DIGITS;
const MULTIPLIER = 65_599;

export interface Precision {
  /** A prime whose product with the multiplier is exact in awk's numbers. */
  modulus: number;
  digitsPerStep: number;
}

/** The best first. With a thousand names, another one matches once in a million, or in a hundred thousand. */
export const PRECISIONS: readonly Precision[] = [
  { modulus: 992_436_541, digitsPerStep: 4 },
  { modulus: 99_999_989, digitsPerStep: 3 },
];

function digestOf(name: string, { modulus }: Precision): number {
  let hash = 0;
  for (const character of name) hash = (hash * MULTIPLIER + ALPHABET.indexOf(character) + 1) % modulus;
  return hash;
}

/** Sorted digests lie close, so the steps between them are a digit shorter than they are. A wide gap takes several. */
function stepsThrough(digests: number[], { digitsPerStep }: Precision): string {
  let text = '';
  let reached = 0;
  for (const digest of [...new Set(digests)].sort((a, b) => a - b)) {
    do {
      const step = Math.min(digest - reached, DIGITS.length ** digitsPerStep - 1);
      for (let place = digitsPerStep - 1; place >= 0; place--) {
        text += DIGITS[Math.floor(step / DIGITS.length ** place) % DIGITS.length];
      }
      reached += step;
    } while (reached < digest);
  }
  return text;
}

/** Adds up the steps `d`, and tries `digestOf` on each name of the environment. `a` is the alphabet. */
function prefixPrinter({ modulus, digitsPerStep }: Precision): string {
  return [
    `BEGIN{for(i=1;i<=length(d);i++){s=s*${DIGITS.length}+index(a"${MORE_DIGITS}",substr(d,i,1))-1;if(i%${digitsPerStep}==0){D[t+=s];s=0}}`,
    'print "env";for(n in ENVIRON)if(n~"^["a"]+$"){h=0;',
    `for(i=1;i<=length(n);i++)h=(h*${MULTIPLIER}+index(a,substr(n,i,1)))%${modulus};`,
    'if(h in D)print "-u",n}}',
  ].join('');
}

/**
 * The static prefix at a few bytes a name, for a line that would be too long to type. `sh` expands it to `env -u NAME…`
 * for those of the names that are present, or to `false` if awk fails, so that no command runs unfiltered.
 */
export function digestedPrefix(names: readonly string[], precision: Precision): string {
  const isPlain = (name: string): boolean => /^\w+$/.test(name);
  const digests = stepsThrough(
    names.filter(isPlain).map((name) => digestOf(name, precision)),
    precision,
  );
  const others = names.filter((name) => !isPlain(name)).map((name) => ` -u ${shellWord(name)}`);
  return `$(command -p awk -v a=${ALPHABET} -v d=${digests} '${prefixPrinter(precision)}'||echo false)${others.join('')}`;
}
