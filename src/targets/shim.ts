// Package managers and installers put a short script on PATH that hands its arguments to the real file.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, resolve } from 'node:path';

/** All arguments, in sh, cmd and PowerShell. */
const ARGUMENTS = /\$@|\$\{@\}|%\*|\$args\b/;
const COMMENT = /^\s*(#|::|@?rem\b)/i;
const ASSIGNMENT = /^\s*(?:export\s+|@?set\s+)?"?(\w+)=["']?(.*?)["']?\s*$/i;
const WORD = /(?!@)(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const INTERPRETER = /^(env|node|nodejs|bun|sh|bash)(\.exe)?$/i;

/** The ways in which a script names its own folder. The group is the way on from there, in a `cd` before `pwd`. */
const OWN_FOLDER =
  /\$\((?:CDPATH=\S* )?cd [^()]*\$\(dirname [^()]*\)"?(\/[\w./-]{0,200})?[^()]*pwd[^()]*\)|\$\(dirname [^()]*\)|\$\{0%\/\*\}|\$\{?basedir(_win)?\}?|\$PSScriptRoot|%~dp0|%dp0%/gi;
const VARIABLE = /\$\{(\w+)\}|\$(\w+)|%(\w+)%/g;

/** The file that the shim at `path` starts, if its text says so. Nothing is run. */
export function shimTarget(path: string, text: string): string | undefined {
  const lines = text.split(/\r?\n/).filter((line) => !COMMENT.test(line));
  const variables = new Map([
    ['HOME', homedir()],
    ['USERPROFILE', homedir()],
    ['SHIM_FOLDER', `${dirname(path)}/`],
  ]);
  const expand = (word: string): string =>
    word
      .replace(/^~(?=\/)/, '$HOME')
      .replace(VARIABLE, (whole, braced, plain, percent) => variables.get(braced ?? plain ?? percent) ?? whole)
      // No path is longer, and variables that double each other stay small.
      .slice(0, 4096);

  for (const line of lines.map((each) => each.replace(OWN_FOLDER, '%SHIM_FOLDER%$1'))) {
    const end = line.search(ARGUMENTS);
    if (end < 0) {
      const [, name, value = ''] = ASSIGNMENT.exec(line) ?? [];
      if (name) variables.set(name, expand(value));
      continue;
    }
    const target = (line.slice(0, end).match(WORD) ?? [])
      .map((word) => expand(word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2')).replaceAll('\\', '/'))
      .find((word) => isAbsolute(word) && !INTERPRETER.test(basename(word)) && isFile(word));
    if (target) return resolve(target);
  }
  return undefined;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // A word that is no path at all.
    return false;
  }
}
