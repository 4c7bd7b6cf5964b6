// The changelog is the one generated file with a past: each version puts its section above the earlier ones. The
// manifest keeps them too, so that either file can be written again from the other.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { VerdictChange } from '../classify/rules/changes.js';
import { harnessById } from '../harnesses/index.js';
import type { RulesFile } from '../runtime/table.js';
import { readText } from '../support/files.js';
import type { Root } from '../support/root.js';
import { counted } from '../support/text.js';
import type { Manifest } from './manifest.js';
import { markdown } from './quote.js';
import type { Versioning } from './version.js';

export const CHANGELOG = 'typescript/CHANGELOG.md';

const HEAD = `# Changelog

Written by \`harness-env generate\`. It lists each verdict that a version changes: who loses a name, and when.

`;

function storedSections(root: Root, manifest: Manifest | undefined): string {
  if (manifest?.changelog) return manifest.changelog;
  const path = join(root.generated, CHANGELOG);
  const text = manifest?.files.has(CHANGELOG) && existsSync(path) ? readText(path) : '';
  return /^## .*/ms.exec(text.replaceAll('\r\n', '\n'))?.[0] ?? '';
}

function changeTable(changes: readonly VerdictChange[], { names, families }: RulesFile): string {
  const rows = changes.map(({ name, before, after }) => {
    const [rules, key] = name.endsWith('*') ? [families, name.slice(0, -1)] : [names, name];
    const reason = Object.hasOwn(rules, key) ? rules[key]?.reason : undefined;
    return `| ${[name, before, after, reason ?? ''].map(markdown).join(' | ')} |`;
  });
  const head = ['| name | before | after | reason |', '| --- | --- | --- | --- |'];
  return [`${counted(changes.length, 'verdict')} changed.`, '', ...head, ...rows].join('\n');
}

function sectionOf({ version, bump, changes }: Versioning, rules: RulesFile): string {
  const releases = Object.entries(rules.releases).map(([id, release]) => `${harnessById(id)?.title ?? id} ${release}`);
  const news = {
    first: 'The first version.',
    none: 'The changelog starts with this version.',
    patch: 'No verdict changed. A reason, a setting that passed before too, or the code did.',
    minor: changeTable(changes, rules),
  };
  const basis = releases.length > 0 ? [`Up to ${markdown(releases.join(', '))}.`] : [];
  return `${[`## ${version}`, ...basis, news[bump]].join('\n\n')}\n`;
}

/** `manifest` is that of the files which are there now. */
export function changelogOf(
  root: Root,
  manifest: Manifest | undefined,
  versioned: Versioning,
  rules: RulesFile,
): { sections: string; text: string } {
  const earlier = versioned.bump === 'first' ? '' : storedSections(root, manifest);
  const newest = versioned.bump === 'none' && earlier ? '' : sectionOf(versioned, rules);
  const sections = [newest, earlier].filter(Boolean).join('\n');
  return { sections, text: HEAD + sections };
}
