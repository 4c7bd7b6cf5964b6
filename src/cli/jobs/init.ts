import { existsSync, readdirSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { Editor } from '../../classify/edit/editor.js';
import { FORMAT, storedPackage } from '../../classify/files/schema.js';
import { parseClassification, readClassification } from '../../classify/load.js';
import { refuseOnErrors } from '../../classify/problem.js';
import { compileRoot } from '../../classify/rules/compile.js';
import { planGeneration } from '../../emit/generate.js';
import { treeChanges } from '../../emit/tree.js';
import { ledgerChanges, loadLedgers } from '../../ledger/store.js';
import { Refusal } from '../../support/errors.js';
import { makeFolder, missingFolders, removeIfEmpty } from '../../support/folders.js';
import { ROOT_PARTS, type Root, rootAt, SHIPPED_ROOT } from '../../support/root.js';
import { counted } from '../../support/text.js';
import { type FileChange, writing } from '../../support/write.js';
import { changeRoot, type Outcome } from '../change-root.js';
import { asText } from '../output.js';

export interface InitOptions {
  name?: string;
  goModule?: string;
  empty?: boolean;
}

/** generated/ has a file of its own, so that it is safe in a folder whose .gitattributes is somebody else's. */
const GIT_ATTRIBUTES = `# harness-env writes these with LF line ends.
/extracted/** text=auto eol=lf
/generated/** text=auto eol=lf
`;

function gitAttributes({ folder }: Root): FileChange[] {
  const path = join(folder, '.gitattributes');
  return existsSync(path) ? [] : [{ path, text: GIT_ATTRIBUTES }];
}

function requireNoRoot(root: Root, given: string): void {
  const isTaken = (path: string): boolean =>
    existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0);
  const taken = ROOT_PARTS.find((part) => isTaken(root[part]));
  if (taken) throw new Refusal(`${given} already has ${taken}/, and nothing is overwritten; choose another folder`);
}

function planRoot(root: Root, given: string, options: InitOptions): Outcome {
  requireNoRoot(root, given);
  const shipped = readClassification(SHIPPED_ROOT);
  refuseOnErrors(shipped.problems);
  const { name = shipped.classification.package.name, goModule } = options;
  const { error } = storedPackage.safeParse({ name, goModule });
  if (error) throw new Refusal(error.issues[0]?.message);
  if (isBuiltin(name))
    throw new Refusal(`Node has a module called ${name}, which would hide yours; choose another --name`);

  const editor = new Editor(options.empty ? new Map() : shipped.texts);
  const document = editor.document('classification/package.yaml');
  document.contents = document.createNode({ format: FORMAT, package: { name, goModule } });
  const texts = editor.texts();
  const { classification } = parseClassification(texts);
  const ledgers = options.empty ? [] : loadLedgers(SHIPPED_ROOT);
  const plan = planGeneration(root, compileRoot(classification, ledgers));
  return {
    changes: [
      ...[...texts].map(([file, text]) => ({ path: join(root.folder, file), text })),
      ...ledgerChanges(root, ledgers),
      ...treeChanges(root.generated, plan),
      ...gitAttributes(root),
    ],
    output: asText([
      `Started ${given}: ${name} ${plan.version}, with ${counted(classification.entries.size, 'classified name')}.`,
      'Next, in that folder: harness-env update --latest',
    ]),
  };
}

export async function init(given: string, options: InitOptions): Promise<void> {
  const root = rootAt(resolve(given));
  const made = missingFolders(root.folder);
  try {
    writing(given, () => makeFolder(root.folder));
    await changeRoot(root, () => planRoot(root, given, options));
    // An empty root has no ledger to bring this folder with it.
    makeFolder(root.extracted);
  } catch (error) {
    for (const folder of made.reverse()) removeIfEmpty(folder);
    throw error;
  }
}
