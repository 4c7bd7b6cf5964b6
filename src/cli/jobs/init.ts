import { existsSync, readdirSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { Editor } from '../../classify/edit/editor.js';
import { storedPackage } from '../../classify/files/package-schema.js';
import { FORMATS } from '../../classify/files/schema.js';
import { classificationFiles } from '../../classify/files/source-file.js';
import { parseClassification, readClassification } from '../../classify/load.js';
import { refuseOnErrors } from '../../classify/problem.js';
import { compileRoot } from '../../classify/rules/compile.js';
import { planGeneration } from '../../emit/generate.js';
import { treeChanges } from '../../emit/tree.js';
import { ledgerChanges, loadLedgers } from '../../ledger/store.js';
import { Refusal } from '../../support/errors.js';
import { currentFolder } from '../../support/files.js';
import { makeFolder, missingFolders, removeIfEmpty } from '../../support/folders.js';
import { ROOT_PARTS, type Root, rootAt, SHIPPED_ROOT } from '../../support/root.js';
import { counted } from '../../support/text.js';
import { type FileChange, writing } from '../../support/write.js';
import { commandLine } from '../caller.js';
import { changeRoot, type Outcome } from '../change-root.js';
import { asText } from '../output.js';
import { dailyJobFor } from './daily-job.js';

export interface InitOptions {
  name?: string;
  goModule?: string;
  license?: string;
  holder?: string;
  empty?: boolean;
  overlay?: boolean;
  ci?: boolean;
}

const PACKAGE_FILE = 'classification/package.yaml';

/** generated/ has a file of its own, so that it is safe in a folder whose .gitattributes is somebody else's. */
const GIT_ATTRIBUTES = `# harness-env writes these with LF line ends.
/extracted/** text=auto eol=lf
/generated/** text=auto eol=lf
`;

function gitAttributes({ folder }: Root): FileChange[] {
  const path = join(folder, '.gitattributes');
  return existsSync(path) ? [] : [{ path, text: GIT_ATTRIBUTES }];
}

function takenPart(root: Root): string | undefined {
  const isTaken = (path: string): boolean =>
    existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0);
  return ROOT_PARTS.find((part) => isTaken(root[part]));
}

interface Part {
  changes: FileChange[];
  lines: string[];
}

function planRoot(root: Root, given: string, options: InitOptions): Part {
  const taken = takenPart(root);
  if (taken) throw new Refusal(`${given} already has ${taken}/, and nothing is overwritten; choose another folder`);
  const shipped = readClassification(SHIPPED_ROOT);
  refuseOnErrors(shipped.problems);
  const { name = shipped.classification.package.name, goModule, license, holder } = options;
  const { data: settings, error } = storedPackage.safeParse({ name, goModule, license, holder });
  if (error) throw new Refusal(error.issues[0]?.message);
  if (isBuiltin(name))
    throw new Refusal(`Node has a module called ${name}, which would hide yours; choose another --name`);

  const editor = new Editor(options.empty || options.overlay ? new Map() : shipped.texts);
  const document = editor.document(PACKAGE_FILE);
  const kind = options.overlay ? { format: FORMATS.third, overlay: 'true' } : { format: FORMATS.second };
  document.contents = document.createNode({ ...kind, package: settings });
  if (settings.license || settings.holder) editor.raiseFormat(PACKAGE_FILE, FORMATS.fourth);
  const texts = editor.texts();
  const { classification } = parseClassification(texts);
  const ledgers = options.empty ? [] : loadLedgers(SHIPPED_ROOT);
  const plan = planGeneration(root, compileRoot(classification, ledgers));
  return {
    changes: [
      ...[...texts].map(([file, text]) => ({ path: join(root.folder, file), text })),
      ...(options.overlay ? [] : ledgerChanges(root, ledgers)),
      ...treeChanges(root.generated, plan),
      ...gitAttributes(root),
    ],
    lines: [
      `Started ${given}: ${name} ${plan.version}, with ${counted(classification.entries.size, 'classified name')}.`,
      ...(options.overlay
        ? ["They are harness-env's, and follow its upgrades. This root will hold only your own, which win."]
        : []),
    ],
  };
}

/** A root that is there already can still get its daily job. */
async function planInit(root: Root, given: string, options: InitOptions): Promise<Outcome> {
  const { ci, ...ofRoot } = options;
  const wantsJobAlone = ci && Object.keys(ofRoot).length === 0 && classificationFiles(root).length > 0;
  const parts = [...(wantsJobAlone ? [] : [planRoot(root, given, options)]), ...(ci ? [await dailyJobFor(root)] : [])];
  const next = commandLine(['update', '--latest'], root.folder === currentFolder() ? undefined : given);
  return {
    changes: parts.flatMap(({ changes }) => changes),
    output: asText([...parts.flatMap(({ lines }) => lines), 'Next:', `  ${next}`]),
  };
}

export async function init(given: string, options: InitOptions): Promise<void> {
  const root = rootAt(resolve(given));
  const made = missingFolders(root.folder);
  try {
    writing(given, () => makeFolder(root.folder));
    await changeRoot(root, () => planInit(root, given, options));
    // An empty root, or an overlay, has no ledger to bring this folder with it.
    makeFolder(root.extracted);
  } catch (error) {
    for (const folder of made.reverse()) removeIfEmpty(folder);
    throw error;
  }
}
