import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { requireRestrictionsKept, requireSafe } from '../classify/rules/check.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import { fixturesOf } from '../classify/rules/fixtures.js';
import type { RulesFile } from '../runtime/table.js';
import type { Root } from '../support/root.js';
import { GENERATED } from '../table/generated-files.js';
import { CHANGELOG, changelogOf } from './changelog.js';
import { type Manifest, manifestOf, presumedManifest, readManifest, renderManifest } from './manifest.js';
import { renderFiles } from './render.js';
import { readRulesFile, rulesFileOf } from './rules-file.js';
import { compareTree, type Files, type StaleFile } from './tree.js';
import { type Versioning, versioning } from './version.js';

export interface Plan extends Versioning {
  /** All of generated/. */
  files: Files;
  /** Where the folder differs from that. */
  stale: StaleFile[];
}

/** No package or release holds these, so a change to them alone needs no version. */
const UNSHIPPED = ['REFERENCE.md', '.gitattributes'];

/** The first releases wrote this too, and listed it in no manifest. */
const RETIRED = ['python/PKG-INFO'];

/** `rules.json` is left out, since `versioning` compares what it says, and so is the changelog, which follows the version. */
function shipsTheSame(a: Manifest, b: Manifest): boolean {
  const paths = [...a.files.keys(), ...b.files.keys()];
  return paths.every(
    (path) => [...UNSHIPPED, CHANGELOG, GENERATED.rules].includes(path) || a.files.get(path) === b.files.get(path),
  );
}

/** The first releases wrote no manifest. Their `exec.json` shows the folder to be theirs where `rules.json` was deleted. */
function wasGenerated(root: Root): boolean {
  return [GENERATED.verdicts, GENERATED.filter].every((path) => existsSync(join(root.generated, path)));
}

/** Works out generated/ and its version, and writes nothing. It refuses rules that drop what must survive. */
export function planGeneration(root: Root, compiled: CompiledRoot): Plan {
  const { table, classification, ledgers } = compiled;
  const fixtures = fixturesOf(table, classification, ledgers);
  requireSafe(compiled, fixtures);
  requireRestrictionsKept(compiled);

  // The version depends on the files. So they are rendered once, with a stand-in that no reason can hold.
  const standIn = randomUUID();
  const newest = rulesFileOf(table, ledgers, standIn);
  const previous = readRulesFile(root);
  const render = (rules: RulesFile): Files => renderFiles(compiled, rules, fixtures);
  const stamp = (files: Files, version: string): Files =>
    new Map([...files].map(([path, text]) => [path, text.replaceAll(standIn, version)]));

  // A release that brings nothing new must change no file, so the rules first go on naming the releases before it.
  const asBefore = { ...newest, releases: previous?.releases ?? newest.releases };
  const unstamped = render(asBefore);
  const paths = [...unstamped.keys(), CHANGELOG, ...RETIRED];
  const written =
    readManifest(root) ??
    (previous || wasGenerated(root) ? presumedManifest(root, previous?.version ?? '', paths) : undefined);
  const filesChanged =
    !written || !shipsTheSame(written, manifestOf(written.version, stamp(unstamped, written.version)));
  const versioned = versioning(previous, newest, filesChanged);

  const namesNewer = versioned.bump !== 'none' && !isDeepStrictEqual(asBefore.releases, newest.releases);
  const changelog = changelogOf(root, written, versioned, namesNewer ? newest : asBefore);
  const stamped = new Map([
    ...stamp(namesNewer ? render(newest) : unstamped, versioned.version),
    [CHANGELOG, changelog.text],
  ]);
  const manifest = renderManifest({ ...manifestOf(versioned.version, stamped), changelog: changelog.sections });
  const files = new Map([...stamped, [GENERATED.manifest, manifest]]);
  const own = new Map([...(written?.files ?? []), [GENERATED.manifest, '']]);
  return { ...versioned, files, stale: compareTree(root.generated, files, own) };
}
