import fc from 'fast-check';

/** Command lines put together from the pieces that detection looks at. */
export function detectQuestions(table) {
  const known = Object.values(table.launch).flatMap((launch) => Object.values(launch).flat());
  const piece = (...choices) => fc.constantFrom('', '', ...choices);
  const word = fc
    .tuple(
      piece('/', './', 'C:\\', '@scope/', 'A=', '-', '/a=b/', 'é'),
      fc.constantFrom(...known, 'tool', 'Claude'),
      piece('@1', '@', '@npm:x', '/', '/cli.js', '/bin/x', '/a/b/c', '/../x', '/node_modules/x', '//x', '\\x', '/@1'),
      piece('.exe', '.CMD', '\n'),
    )
    .map((parts) => parts.join(''));
  const start = fc.constantFrom([], [], ...table.runners, ['C:\\NPX.cmd'], ['pnpm'], ['/bin/node']);
  const flags = fc.subarray([...table.runnerFlags, '-p'], { maxLength: 2 });
  return fc.tuple(start, flags, fc.array(word, { maxLength: 2 })).map((parts) => ({ argv: parts.flat() }));
}
