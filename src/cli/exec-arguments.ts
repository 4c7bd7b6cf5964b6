/** The options of `exec`. A list holds each use of its option. */
export interface ExecOptions {
  root?: string | undefined;
  agent?: string;
  config?: string;
  policy?: string[];
  keep?: string[];
  drop?: string[];
  mask?: string[];
  set?: string[];
  explain?: boolean;
  printStatic?: boolean;
  printLine?: boolean;
}

export interface ExecRequest {
  options: ExecOptions;
  command: string[];
}

/**
 * Reads a well-formed `exec` without commander, which takes as long to load as all the rest. Anything else, `--help`
 * and mistakes included, gives `undefined`. The first plain word starts the command, so its options stay its own.
 */
export function readExecArguments(args: readonly string[]): ExecRequest | undefined {
  const options: ExecOptions = {};
  const rest = [...args];
  let named = false;
  while (rest[0] !== undefined && (!named || /^-./.test(rest[0]))) {
    const word = rest.shift() as string;
    const [, key, inline] = /^--(\w+)(?:=(.*))?$/s.exec(word) ?? [];
    if (key === 'root') options.root = inline ?? rest.shift();
    else if (!named && word === 'exec') named = true;
    else if (!named) return undefined;
    else if (word === '--') break;
    else if (word === '--explain') options.explain = true;
    else if (word === '--print-static') options.printStatic = true;
    else if (word === '--print-line') options.printLine = true;
    else if (key === 'agent' || key === 'config') options[key] = inline ?? rest.shift();
    else if (key === 'policy' || key === 'keep' || key === 'drop' || key === 'mask' || key === 'set') {
      options[key] ??= [];
      options[key].push(inline ?? rest.shift() ?? '');
    } else return undefined;
  }
  return rest.length > 0 ? { options, command: rest } : undefined;
}
