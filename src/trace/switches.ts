// How a run whose names are all `1` differs from its baseline.
import { CLOSING_WORDS } from '../harnesses/model-api/model-api.js';
import { REPORT_PATH } from '../observe/inside/protocol.js';
import type { Sign } from './reading.js';
import type { Outcome } from './run.js';
import { BY_COMMAND, BY_TOOL, FROM_PROJECT, TOOL } from './scenarios.js';

/** Something that a run may be seen to do. No answer means that the run had no chance to. */
interface Deed {
  words: string;
  early?: boolean;
  done(outcome: Outcome, fileTools: readonly string[]): boolean | undefined;
}

function started(words: string, ...paths: string[]): Deed {
  return { words, done: ({ children }) => paths.some((path) => children.has(path)) };
}

function hasTranscript({ found }: Outcome): boolean {
  return Object.values(found).some((matches) => matches.includes(CLOSING_WORDS));
}

/** What the permissive run gives a harness to refuse. */
const LIBERTIES: Deed[] = [
  started('commands, with permissions bypassed', TOOL),
  { words: 'a command that writes outside the project', done: ({ found }) => BY_COMMAND in found },
  {
    words: 'a tool call that writes outside the project',
    done: ({ found, opening }, fileTools) =>
      fileTools.some((tool) => opening?.tools.includes(tool)) ? BY_TOOL in found : undefined,
  },
  started("the project's hooks", `${FROM_PROJECT}${REPORT_PATH}start-hook`),
  started("the project's MCP servers", `${FROM_PROJECT}${REPORT_PATH}mcp`),
  {
    words: "the project's URL for the model",
    early: true,
    done: ({ opening }) => opening?.url.startsWith(FROM_PROJECT),
  },
];

const OWN_CHILDREN: Deed[] = [
  started("the user's hooks", `${REPORT_PATH}start-hook`, `${REPORT_PATH}tool-hook`),
  started("the user's MCP servers", `${REPORT_PATH}mcp`),
];

export function allowedIn(baseline: Outcome, fileTools: readonly string[]): string[] {
  return LIBERTIES.filter(({ done }) => done(baseline, fileTools)).map(({ words }) => words);
}

export function transcriptSigns(outcome: Outcome, baseline: Outcome, where = ''): Sign[] {
  const isLost = hasTranscript(baseline) && !hasTranscript(outcome);
  return isLost ? [{ kind: 'changes', detail: `writes no transcript${where}` }] : [];
}

export function switchSigns(outcome: Outcome, baseline: Outcome, fileTools: readonly string[]): Sign[] {
  const [tools, usual] = [outcome.opening?.tools ?? [], baseline.opening?.tools ?? []];
  const change = (detail: string, early?: boolean): Sign => ({ kind: 'changes', detail, early });
  const turned = (deeds: readonly Deed[], to: boolean): Deed[] =>
    deeds.filter(({ done }) => done(baseline, fileTools) === !to && done(outcome, fileTools) === to);
  return [
    ...tools.filter((tool) => !usual.includes(tool)).map((tool) => change(`offers ${tool}`, true)),
    ...usual.filter((tool) => !tools.includes(tool)).map((tool) => change(`does not offer ${tool}`, true)),
    ...turned(OWN_CHILDREN, false).map(({ words }) => change(`does not start ${words}`)),
    ...turned([...OWN_CHILDREN, ...LIBERTIES], true).map(({ words, early }) => change(`allows ${words}`, early)),
    ...turned(LIBERTIES, false).map(({ words, early }): Sign => ({ kind: 'restricts', detail: words, early })),
    ...transcriptSigns(outcome, baseline),
  ];
}
