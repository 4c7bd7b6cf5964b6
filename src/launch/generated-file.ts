import { join } from 'node:path';
import { codeOf, Refusal } from '../support/errors.js';
import { readText, UnreadableText } from '../support/files.js';
import type { Root } from '../support/root.js';

/** What is wrong with a file of generated/. */
export class DamagedFile extends Refusal {
  constructor(readonly fault: string) {
    super(`${fault}; run "harness-env generate"`);
  }
}

/** Reads a JSON file of generated/. `parse` throws where its content is not what `holds` says. */
export function readGenerated<Content>(
  root: Root,
  file: string,
  holds: string,
  parse: (json: unknown) => Content,
): Content {
  const path = join(root.generated, file);
  try {
    return parse(JSON.parse(readText(path)));
  } catch (error) {
    if (error instanceof UnreadableText) throw new DamagedFile(error.message);
    if (error instanceof SyntaxError) throw new DamagedFile(`${path} is not JSON`);
    throw new DamagedFile(
      `${path} ${codeOf(error) ? `can't be read (${codeOf(error)})` : `is damaged: it holds no ${holds}`}`,
    );
  }
}
