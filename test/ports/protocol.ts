// How the drivers are asked: a line per question and per answer, in fields parted by tabs.
//   detect, argv                                  ->  agent
//   sanitize, agent, policies, platform, env, set ->  kept, dropped
//   override, the same five, keep, drop           ->  kept, dropped, unset
//   scrub, the same seven                         ->  the process's own environment afterwards, dropped
//   classify, name                                ->  classify, then class, harness and reason, or nothing
//   releases                                      ->  releases, then harness and release
// A list is items parted by spaces, an item is words parted by colons, and a word is `x` and its bytes in hex.
// So any bytes get through, and Rust needs no JSON parser.
import { isUtf8 } from 'node:buffer';

function encodeList(items) {
  return items.map((words) => words.map((word) => `x${Buffer.from(word).toString('hex')}`).join(':')).join(' ');
}

/** A word that isn't UTF-8 stays a Buffer. */
function decodeList(field) {
  const decode = (bytes) => (isUtf8(bytes) ? bytes.toString() : bytes);
  const items = field === '' ? [] : field.split(' ');
  return items.map((item) => item.split(':').map((word) => decode(Buffer.from(word.slice(1), 'hex'))));
}

const encodeWords = (words) => encodeList(words.map((word) => [word]));

function fieldsOf({ argv, classify, releases, scrub, agent = '', policies, platform, env, set, keep, drop }) {
  if (argv) return ['detect', encodeWords(argv)];
  if (classify !== undefined) return ['classify', encodeWords([classify])];
  if (releases) return ['releases'];
  const fields = [agent, policies.join(' '), platform, encodeList(env), encodeList(set)];
  if (!keep) return ['sanitize', ...fields];
  return [scrub ? 'scrub' : 'override', ...fields, encodeWords(keep), encodeWords(drop)];
}

export function encodeQuestion(question) {
  return `${fieldsOf(question).join('\t')}\n`;
}

export function decodeAnswer(line) {
  const [first, second, third] = line.split('\t');
  if (second === undefined) return first;
  if (first === 'classify') return decodeList(second).flat();
  if (first === 'releases') return decodeList(second).sort();
  const dropped = decodeList(second).map(([name, kind, reason]) => ({ name, class: kind, reason }));
  return { kept: decodeList(first), dropped, ...(third !== undefined && { unset: decodeList(third).flat() }) };
}
