import fc from 'fast-check';

const oneOf = (...choices) => fc.constantFrom(...choices);
const mostly = (usual, rare, weight = 6) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const flattened = (...parts) => fc.tuple(...parts).map((lists) => lists.flat(2));

/** What has a meaning to a shell, and some that has none. */
export const SHELL_NOISE = [
  ...' \t\n\r;&|()<>\'"\\$`*?[{}#~=é😀',
  ...[
    '\\\n',
    '\\"',
    "\\'",
    '\\\\',
    '\\$',
    '$A',
    '"$A"',
    `\${A}`,
    `\${A:-b}`,
    '"$@"',
    '$*',
    '>&2',
    "''",
    '""',
    'A=1 ',
    '-',
  ],
];
const CMD_NOISE = [
  ...' \t\n&|<>"^%,;=(/\\.:é',
  '^^',
  '^&',
  '^"',
  '\\"',
  '""',
  '%%cd:~,%',
  'call ',
  'C:\\a b\\',
  '-\x01',
];

const QUOTING = {
  sh: [
    (word) => word,
    (word) => `'${word.replaceAll("'", "'\\''")}'`,
    (word) => `"${word.replace(/["\\$`]/g, '\\$&')}"`,
    (word) => word.replace(/[^\w/.-]/gu, '\\$&'),
  ],
  cmd: [(word) => word, (word) => `"${word}"`, (word) => `"${word}"`.replace(/[" &|<>^(]/g, '^$&')],
};

/** A line for a shell or cmd that has these words, but for some noise. */
export function lineOf(words, language, noise = language === 'cmd' ? CMD_NOISE : SHELL_NOISE) {
  const quotings = fc.array(oneOf(...QUOTING[language]), { minLength: 1, maxLength: 3 });
  const insertions = fc.array(fc.tuple(fc.nat(), oneOf(...noise)), { maxLength: 2 });
  return fc.tuple(words, quotings, insertions).map(([plain, quote, inserted]) => {
    const characters = [...plain.map((word, at) => quote[at % quote.length](word)).join(' ')];
    // Half of it goes at the end, where it leaves the program's name whole.
    for (const [at, text] of inserted) characters.splice(at % (2 * characters.length + 1), 0, text);
    return characters.join('');
  });
}

function programs({ launch }) {
  const all = (field) => Object.values(launch).flatMap((names) => names[field] ?? []);
  const piece = (...choices) => oneOf('', '', ...choices);
  const known = oneOf(...all('commands'), ...all('packages'), ...all('folders'), 'tool', 'Claude');
  const odd = joined(
    piece('/', './', '~/', 'C:\\', 'C:\\a b\\', 'c:/', '@scope/', 'a/', 'A=', '-', '/a=b/', 'é', 'npm:', 'https://x/'),
    known,
    piece('@1', '@', '@npm:x', '@.', '@x.TGZ', '/', '/cli.js', '/bin/x', '/a/b/c', '/../x', '//x', '\\x', '/@1'),
    piece('', '', '.exe', '.CMD', '\n', '/node_modules/x', '/codex', ...all('otherPrograms').map((name) => `/${name}`)),
  );
  return fc.oneof(known, odd);
}

function optionsOf({ flags = [], optional = [], valued = [], packageOptions = [] }, value) {
  const listed = [...flags, ...optional, ...valued, ...packageOptions];
  const short = listed.filter((option) => /^-.$/.test(option)).map((option) => option[1]);
  const any = oneOf(...listed, '-p', '-c', '-', '--nope', '/D');
  const usual = [
    oneOf(...flags, ...optional).map((flag) => [flag]),
    ...[valued, packageOptions].filter(({ length }) => length > 0).map((names) => fc.tuple(oneOf(...names), value)),
  ];
  const odd = fc.oneof(
    fc.tuple(any),
    fc.tuple(joined(any, oneOf('=', ''), value)),
    fc.tuple(joined(oneOf('-'), oneOf('c', ...short), oneOf('é', ...short))),
  );
  return fc.array(mostly(fc.oneof(...usual), odd, 3), { maxLength: 2 });
}

/** A wrapper with its options, around one of `inner`. */
function wrapped(wrapper, inner, value) {
  const options = optionsOf(wrapper, value);
  const start = fc
    .tuple(oneOf(...wrapper.starts), mostly(oneOf(''), oneOf('/bin/', 'C:\\')), mostly(oneOf([]), options))
    .map(([words, folder, early]) => {
      const [name, ...subcommand] = words.split(' ');
      return [folder + name, ...early, ...subcommand];
    });
  const skipped = {
    assignments: oneOf([], ['A=1'], ['a/b=', 'B=claude']),
    duration: oneOf(['5'], ['1.5m'], ['.5'], ['s'], []),
    tools: oneOf(['--'], ['node@22', '--'], ['npm:@openai/codex', '--'], ['npm:x', '--'], []),
  };
  const shellLine = fc.tuple(lineOf(inner, 'sh'));
  const cmdLine = lineOf(inner, 'cmd');
  const tails = {
    sh: flattened(oneOf(['-c'], ['-lc'], ['-c', '--'], []), shellLine),
    fish: shellLine,
    cmd: fc.oneof(inner, fc.tuple(cmdLine), fc.tuple(joined(oneOf('"'), cmdLine, oneOf('"')))),
  };
  const late = mostly(oneOf([]), options);
  return flattened(start, options, skipped[wrapper.skips] ?? oneOf([]), tails[wrapper.runs] ?? inner, late);
}

/** Command lines put together from the pieces that detection looks at, up to three wrappers deep. */
export function detectQuestions(table) {
  const program = programs(table);
  const value = fc.oneof(program, oneOf('', '5', '-5', '@openai/codex@1'));
  // Reading a line takes the most code, so it gets the most cases.
  const weightOf = ({ runs }) => ({ sh: 8, cmd: 8 })[runs] ?? 1;
  const around = (inner) =>
    fc.oneof(...table.wrappers.map((it) => ({ arbitrary: wrapped(it, inner, value), weight: weightOf(it) })));
  const bare = fc.array(program, { minLength: 1, maxLength: 2 });
  const once = around(bare);
  const twice = around(once);
  return fc.oneof(bare, once, once, once, twice, around(twice)).map((argv) => ({ argv }));
}
