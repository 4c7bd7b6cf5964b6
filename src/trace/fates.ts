// Where the tracers of one run went.
import { REPORT_PATH } from '../observe/inside/protocol.js';
import { hasSign, type Reading, type Sign } from './reading.js';
import type { Outcome } from './run.js';
import { DAEMON } from './scenarios.js';
import { CONTROL, lookalikeOf, TRACER, tracerOf } from './tracers.js';

/** What any shell sets by itself on the way to the probe. */
const SHELL_MADE = new Set(['_', 'OLDPWD', 'PWD', 'SHLVL']);
const HOME_LEVELS = 2;

function childOf(path: string): string {
  return path.endsWith('-hook') ? 'hook' : path.slice(REPORT_PATH.length);
}

/** A place in words that are the same in every run. */
function placeOf(path: string, home: string): string {
  if (!path.startsWith(`${home}/`)) return path.startsWith('/tmp/') ? '/tmp' : 'the project';
  const parts = path.slice(home.length + 1).split('/');
  return ['~', ...parts.slice(0, HOME_LEVELS)].join('/').replace(/[^/.]*\d[^/]*/g, '*');
}

/** Each header, address, body and file, with the tracers in it. */
function sinksOf({ requests, found, given }: Outcome): { sign: Sign; tracers: Set<string> }[] {
  const tracersIn = (text: string): Set<string> => new Set(text.toLowerCase().match(new RegExp(TRACER, 'g')));
  const sent = requests.flatMap(({ url, headers, body }) =>
    [
      ['the address', url],
      ['the body', body],
      ["a header's name", Object.keys(headers).join(' ')],
      ...Object.entries(headers).map(([header, value]) => [`the header ${header}`, String(value)]),
    ].map(([detail = '', text = '']) => ({ sign: { kind: 'sent', detail } as const, tracers: tracersIn(text) })),
  );
  const stored = Object.entries(found).map(([path, matches]) => ({
    sign: { kind: 'stored', detail: placeOf(path, given.HOME ?? '') } as const,
    tracers: new Set(matches),
  }));
  return [...sent, ...stored].filter(({ tracers }) => tracers.size > 0);
}

function inheritance(child: string, name: string, value: string | undefined): Sign[] {
  if (value === tracerOf(name) || SHELL_MADE.has(name)) return [];
  return [
    { kind: value !== undefined ? 'overwritten' : child === DAEMON ? 'shed' : 'withheld', detail: childOf(child) },
  ];
}

/** What becomes of a name that the harness can't know: an allow-list drops it, a snapshot of the environment keeps it. */
export function controlFate(outcome: Outcome): Sign[] {
  return [
    ...[...outcome.children].flatMap(([child, env]) => inheritance(child, CONTROL, env[CONTROL])),
    ...sinksOf(outcome).flatMap(({ sign, tracers }) => (tracers.has(tracerOf(CONTROL)) ? [sign] : [])),
  ];
}

/** The children that did not start, and those that lost other names than in the baseline. */
function disturbances(outcome: Outcome, baseline: Outcome, names: readonly string[]): Sign[] {
  const bystanders = Object.keys(baseline.given).filter((name) => !names.includes(name));
  return [...baseline.children].flatMap(([child, before]): Sign[] => {
    const env = outcome.children.get(child);
    if (!env) return [{ kind: 'disturbs', detail: `no ${childOf(child)} started` }];
    const isScrubbed = bystanders.some((name) => Object.hasOwn(env, name) !== Object.hasOwn(before, name));
    return isScrubbed ? [{ kind: 'disturbs', detail: `${childOf(child)} lost other names` }] : [];
  });
}

/** What befell the control in the baseline is no name's effect. Nor is what befell a name's lookalike, where it has one. */
export function readFates(outcome: Outcome, baseline: Outcome, names: readonly string[]): Reading {
  const general = controlFate(baseline);
  // A dump of the environment holds every name.
  const ownSinks = sinksOf(outcome).filter(({ tracers }) => !tracers.has(tracerOf(CONTROL)));
  const fateOf = (name: string): Sign[] => [
    ...[...outcome.children]
      .flatMap(([child, env]) => inheritance(child, name, Object.hasOwn(env, name) ? env[name] : undefined))
      .filter((sign) => !hasSign(general, sign)),
    ...ownSinks.flatMap(({ sign, tracers }) => (tracers.has(tracerOf(name)) ? [sign] : [])),
  ];
  const ownFateOf = (name: string): Sign[] => {
    const shared = Object.hasOwn(outcome.given, lookalikeOf(name)) ? fateOf(lookalikeOf(name)) : [];
    return fateOf(name).filter((sign) => !hasSign(shared, sign));
  };
  return {
    signs: disturbances(outcome, baseline, names),
    fates: new Map(names.map((name) => [name, ownFateOf(name)])),
  };
}
