// What `trace` prints for a person.
import { counted } from '../support/text.js';
import { EFFECT_KINDS, type Effect, effectInWords, type Trace } from '../trace/effects.js';
import { titleOf } from './report.js';
import { type Line, wrapped } from './style.js';

function inWords(effect: Effect | undefined): string[] {
  return effect?.kinds.map((kind) => effectInWords(kind, effect[kind])) ?? [];
}

/** The summary comes last, where it is still on the screen. */
export function traceText(trace: Trace, said: ReadonlyMap<string, string>): Line[] {
  const { harness, version, platform, tried, runs, effects, gaps, measured, allowed, withAnyName } = trace;
  const factsOf = (name: string): string[] => [
    ...(Object.hasOwn(effects, name) ? inWords(effects[name]) : []),
    ...(said.has(name) ? [`it said: ${said.get(name)}`] : []),
    ...(Object.hasOwn(gaps, name) ? (gaps[name] ?? []).map((gap) => `gap: ${gap}`) : []),
  ];
  const found = Object.values(effects);
  const tally = EFFECT_KINDS.map((kind) =>
    measured.includes(kind)
      ? `${found.filter(({ kinds }) => kinds.includes(kind)).length} ${kind}`
      : `${kind} not measured`,
  );
  const outcome = `${counted(found.length, 'name')} of ${counted(tried.length, 'tried', 'tried')} with an effect`;
  return [
    ...tried.flatMap((name): Line[] => {
      const facts = factsOf(name);
      return facts.length > 0 ? [['bold', name], ...facts.flatMap((fact) => wrapped(fact, '      ', '    '))] : [];
    }),
    '',
    ['bold', `${titleOf(harness)} ${version} (${platform}): ${outcome}, in ${counted(runs, 'run')}`],
    ...wrapped(tally.join(', '), '    ', '  '),
    ...wrapped(`What it had to refuse: ${allowed.join('; ') || 'nothing'}`, '    ', '  '),
    ...inWords(withAnyName).map((fact) => `  Any name is ${fact}, so that is left out.`),
  ];
}
