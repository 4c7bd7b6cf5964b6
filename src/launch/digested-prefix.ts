import { shellWord } from '../runtime/shell-words.js';

/** The characters of a name, which are also the digits of a step. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz0123456789';
/** A prime whose product with the multiplier is exact in awk's numbers. */
const MODULUS = 992_436_541;
const MULTIPLIER = 65_599;
const DIGITS = 4;
const LONGEST_STEP = ALPHABET.length ** DIGITS - 1;

function digestOf(name: string): number {
  let hash = 0;
  for (const character of name) hash = (hash * MULTIPLIER + ALPHABET.indexOf(character) + 1) % MODULUS;
  return hash;
}

/** Sorted digests lie close, so the steps between them are a digit shorter than they are. A wide gap takes several. */
function stepsThrough(digests: number[]): string {
  let text = '';
  let reached = 0;
  for (const digest of [...new Set(digests)].sort((a, b) => a - b)) {
    do {
      const step = Math.min(digest - reached, LONGEST_STEP);
      for (let place = DIGITS - 1; place >= 0; place--) {
        text += ALPHABET[Math.floor(step / ALPHABET.length ** place) % ALPHABET.length];
      }
      reached += step;
    } while (reached < digest);
  }
  return text;
}

/** Adds up the steps `d`, and tries `digestOf` on each name of the environment. `a` is the alphabet. */
const PRINT_PREFIX = [
  `BEGIN{for(i=1;i<=length(d);i++){s=s*${ALPHABET.length}+index(a,substr(d,i,1))-1;if(i%${DIGITS}==0){D[t+=s];s=0}}`,
  'print "env";for(n in ENVIRON)if(n~"^["a"]+$"){h=0;',
  `for(i=1;i<=length(n);i++)h=(h*${MULTIPLIER}+index(a,substr(n,i,1)))%${MODULUS};`,
  'if(h in D)print "-u",n}}',
].join('');

/**
 * The static prefix at four bytes a name, for a line that would be too long to type. `sh` expands it to `env -u NAME…`
 * for those of the names that are present, or to `false` if awk fails, so that no command runs unfiltered.
 */
export function digestedPrefix(names: readonly string[]): string {
  const isPlain = (name: string): boolean => /^\w+$/.test(name);
  const digests = stepsThrough(names.filter(isPlain).map(digestOf));
  const others = names.filter((name) => !isPlain(name)).map((name) => ` -u ${shellWord(name)}`);
  return `$(command -p awk -v a=${ALPHABET} -v d=${digests} '${PRINT_PREFIX}'||echo false)${others.join('')}`;
}
