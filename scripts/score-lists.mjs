// node scripts/score-lists.mjs: scores hand-kept lists and the generated rules on the same facts, as a Markdown table.
import { readFileSync } from 'node:fs';
import { sanitizeEnv } from '../generated/typescript/index.mjs';

/**
 * @typedef {object} HandKeptList
 * @property {string} project
 * @property {string[]} drops
 * @property {string[]} dropsPrefixes
 * @property {string[]} [dropsSuffixes]
 * @property {string[]} [dropsContaining]
 * @property {string[]} keeps
 * @property {Record<string, string[]>} [keepsBeside] Names that it keeps while a switch is set, by that switch.
 *
 * @typedef {object} Facts
 * @property {{ lists: HandKeptList[] }} handKeptLists
 * @property {{ byRelease: Record<string, string[]> }} markers
 * @property {{ documented: string[], traced: string[], otherTraced: string[] }} restrictions
 * @property {{ names: string[] }} settings
 *
 * @typedef {(names: string[]) => string[]} Sanitizer Takes the names of one environment, and gives those that it drops.
 */

/** @type {Facts} */
const facts = JSON.parse(readFileSync(new URL('score-facts.json', import.meta.url), 'utf8'));
/** @param {(release: string) => boolean} isWanted */
const markersOf = (isWanted) =>
  Object.entries(facts.markers.byRelease).flatMap(([release, names]) => (isWanted(release) ? names : []));
const claudeMarkers = markersOf((release) => release.startsWith('claude@'));
const otherMarkers = markersOf((release) => !release.startsWith('claude@'));
const settings = facts.settings.names;
const restrictions = [...new Set([...facts.restrictions.documented, ...facts.restrictions.traced])];

/**
 * @param {HandKeptList} list
 * @returns {Sanitizer}
 */
function handKept({ drops, dropsPrefixes, dropsSuffixes = [], dropsContaining = [], keeps, keepsBeside = {} }) {
  /** @param {string} name */
  const isCaught = (name) =>
    drops.includes(name) ||
    dropsPrefixes.some((prefix) => name.startsWith(prefix)) ||
    dropsSuffixes.some((suffix) => name.endsWith(suffix)) ||
    dropsContaining.some((part) => name.includes(part));
  return (names) => {
    const kept = [...keeps, ...names.flatMap((name) => keepsBeside[name] ?? [])];
    return names.filter((name) => isCaught(name) && !kept.includes(name));
  };
}

/** @type {Sanitizer} */
function generated(names) {
  const clean = sanitizeEnv(Object.fromEntries(names.map((name) => [name, '1'])), {
    agent: 'claude',
    platform: 'linux',
  });
  return names.filter((name) => !Object.hasOwn(clean, name));
}

/**
 * Some rules apply only beside a marker, so the names are tried both outside a session and inside one.
 * @param {Sanitizer} dropped
 * @param {string[]} names
 */
function lostOf(dropped, names) {
  const lost = [...dropped(names), ...dropped([...claudeMarkers, ...names])];
  return names.filter((name) => lost.includes(name));
}

/**
 * @param {string} title
 * @param {Sanitizer} dropped
 */
function row(title, dropped) {
  const leaked = [claudeMarkers, otherMarkers].map((markers) => markers.length - dropped(markers).length);
  const lost = [settings, restrictions].map((names) => lostOf(dropped, names).length);
  return [title, ...leaked, ...lost];
}

const head = [
  'list',
  `Claude Code's markers leaked, of ${claudeMarkers.length}`,
  `other harnesses' markers leaked, of ${otherMarkers.length}`,
  `documented settings lost, of ${settings.length}`,
  `restrictions lost, of ${restrictions.length}`,
];
const rows = [
  head,
  head.map(() => '---'),
  ...facts.handKeptLists.lists.map((list) => row(list.project, handKept(list))),
  row('**harness-env-rules**', generated),
];
console.log(rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));

// The rules keep their own class of restrictions by construction. This says what that class leaves out.
const uncounted = facts.restrictions.otherTraced.flatMap((name) => lostOf(generated, [name]));
console.log(
  `\nNot counted as restrictions, though they restrict in a trace and the rules drop them: ${uncounted.join(', ')}`,
);
