// node scripts/score-lists.mjs: scores hand-kept lists and the generated rules on the same facts, as a Markdown table.
import { readFileSync } from 'node:fs';
import { sanitizeEnv } from '../generated/typescript/index.mjs';

/**
 * @typedef {{ project: string, drops: string[], dropsPrefixes: string[], keeps: string[] }} HandKeptList
 * @typedef {(names: string[]) => string[]} Sanitizer Takes names, and gives those that it drops.
 */

/** @type {{ markers: { byRelease: Record<string, string[]> }, settings: { names: string[] }, handKeptLists: { lists: HandKeptList[] } }} */
const facts = JSON.parse(readFileSync(new URL('score-facts.json', import.meta.url), 'utf8'));
/** @param {(release: string) => boolean} isWanted */
const markersOf = (isWanted) =>
  Object.entries(facts.markers.byRelease).flatMap(([release, names]) => (isWanted(release) ? names : []));
const claudeMarkers = markersOf((release) => release.startsWith('claude@'));
const otherMarkers = markersOf((release) => !release.startsWith('claude@'));
const settings = facts.settings.names;

/**
 * @param {HandKeptList} list
 * @returns {Sanitizer}
 */
function handKept({ drops, dropsPrefixes, keeps }) {
  /** @param {string} name */
  const isCaught = (name) => drops.includes(name) || dropsPrefixes.some((prefix) => name.startsWith(prefix));
  return (names) => names.filter((name) => isCaught(name) && !keeps.includes(name));
}

/** @param {string[]} names */
function generated(names) {
  const clean = sanitizeEnv(Object.fromEntries(names.map((name) => [name, '1'])), {
    agent: 'claude',
    platform: 'linux',
  });
  return names.filter((name) => !Object.hasOwn(clean, name));
}

/**
 * @param {string} title
 * @param {Sanitizer} dropped
 */
function row(title, dropped) {
  /** @param {string[]} markers */
  const leaked = (markers) => markers.length - dropped(markers).length;
  const lostBesideMarkers = dropped([...claudeMarkers, ...settings]).filter((name) => settings.includes(name));
  return [title, leaked(claudeMarkers), leaked(otherMarkers), dropped(settings).length, lostBesideMarkers.length];
}

const head = [
  'list',
  `Claude Code's markers leaked, of ${claudeMarkers.length}`,
  `other harnesses' markers leaked, of ${otherMarkers.length}`,
  `documented settings lost, of ${settings.length}`,
  'the same, inside a session',
];
const rows = [
  head,
  head.map(() => '---'),
  ...facts.handKeptLists.lists.map((list) => row(list.project, handKept(list))),
  row('**harness-env-rules**', generated),
];
console.log(rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
