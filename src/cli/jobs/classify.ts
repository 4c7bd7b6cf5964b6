import type { z } from 'zod';
import type { Classification, Entry } from '../../classify/classification.js';
import { acceptLow } from '../../classify/edit/accept-low.js';
import { checkedEdit, type Edit } from '../../classify/edit/checked-edit.js';
import { type Decision, decide } from '../../classify/edit/decide.js';
import { harm, link, variableClass, variableName } from '../../classify/files/schema.js';
import { SHARED } from '../../classify/files/source-file.js';
import { isPassingClass } from '../../classify/lookup.js';
import { compileRoot } from '../../classify/rules/compile.js';
import { HARNESSES } from '../../harnesses/index.js';
import { kindsEver } from '../../ledger/effects.js';
import { holdsName, type Ledger } from '../../ledger/ledger.js';
import { Refusal } from '../../support/errors.js';
import { nearMatches } from '../../support/near-matches.js';
import type { Root } from '../../support/root.js';
import { counted, someOf, sortedUnique } from '../../support/text.js';
import { changeRoot } from '../change-root.js';
import { asText } from '../output.js';

export interface ClassifyOptions {
  as?: string;
  reason?: string;
  harm?: string;
  link?: string;
  beside?: string;
  provider?: string;
  despiteRestriction?: string;
  harness?: string;
  acceptLow?: boolean;
}

function parsed<T>(schema: z.ZodType<T>, given: string): T {
  const { data, error } = schema.safeParse(given);
  if (error) throw new Refusal(error.issues[0]?.message);
  return data;
}

/** A harness, an app that already has a folder, or one of `others`. */
function ownerNamed(given: string | undefined, { entries }: Classification, ...others: string[]): string | undefined {
  const owners = sortedUnique([
    ...others,
    ...HARNESSES.map(({ id }) => id),
    ...[...entries.values()].flatMap(({ owner }) => owner ?? []),
  ]);
  if (given === undefined || owners.includes(given.toLowerCase())) return given?.toLowerCase();
  throw new Refusal(`--harness ${given} is none of ${owners.join(', ')}`);
}

function unseenNote(name: string, ledgers: readonly Ledger[]): string[] {
  if (ledgers.some((ledger) => holdsName(ledger, name))) return [];
  const near = nearMatches(
    name,
    ledgers.flatMap(({ variables }) => [...variables.keys()]),
    3,
  );
  const typo = near.length > 0 ? ` Similar names: ${near.join(', ')}.` : '';
  return [`  No ledger has it yet: record its build with "update", or give a --link.${typo}`];
}

function restrictionNote(
  name: string,
  decision: Decision,
  old: Entry | undefined,
  ledgers: readonly Ledger[],
): string[] {
  const isAnswered =
    decision.despiteRestriction ?? (old?.class === decision.class ? old.despiteRestriction : undefined);
  if (isPassingClass(decision.class) || isAnswered || !kindsEver(ledgers, name).includes('restricts')) return [];
  return ['  A trace shows that it restricts, so "generate" will refuse to drop it without --despite-restriction.'];
}

async function editRoot(root: Root, edit: Edit<string[]>): Promise<void> {
  await changeRoot(root, () => {
    const { result, changes } = checkedEdit(root, edit);
    return { changes, output: asText(result) };
  });
}

export function classifyNames(root: Root, given: string[], options: ClassifyOptions): Promise<void> {
  const reason = options.reason?.trim();
  if (given.length === 0 || options.as === undefined)
    throw new Refusal('give NAME… --as CLASS --reason TEXT, or --accept-low');
  if (!reason) throw new Refusal('give a --reason: who sets it, and what goes wrong if it is inherited or lost');
  const names = [...new Set(given)].map((name) => parsed(variableName, name));
  const decision: Decision = {
    class: parsed(variableClass, options.as),
    reason,
    harm: options.harm === undefined ? undefined : parsed(harm, options.harm),
    link: options.link === undefined ? undefined : parsed(link, options.link),
    beside: options.beside?.split(',').map((marker) => parsed(variableName, marker.trim())),
    provider: options.provider,
    despiteRestriction: options.despiteRestriction?.trim(),
  };
  return editRoot(root, (editor, classification, ledgers) => {
    const owner = ownerNamed(options.harness, classification, SHARED);
    return names.flatMap((name) => {
      const old = classification.entries.get(name);
      const file = decide(editor, { classification, ledgers }, name, { ...decision, owner });
      const was = old && old.class !== decision.class ? ` (it was ${old.class})` : '';
      return [
        `${name} is ${decision.class}${was}, in ${file}.`,
        ...(decision.link || old ? [] : unseenNote(name, ledgers)),
        ...restrictionNote(name, decision, old, ledgers),
      ];
    });
  });
}

export function acceptLowRisk(root: Root, given: string[], options: ClassifyOptions): Promise<void> {
  if (given.length > 0) throw new Refusal('--accept-low takes no names: it takes the low-risk ones from the ledgers');
  return editRoot(root, (editor, classification, ledgers) => {
    const only = ownerNamed(options.harness, classification);
    const { accepted, high } = acceptLow(editor, compileRoot(classification, ledgers), only);
    const waiting = high.map(({ name }) => name);
    return [
      accepted.length > 0
        ? `Accepted ${counted(accepted.length, 'low-risk name')} as settings.`
        : 'The ledgers have no undecided low-risk name. A build enters them through "harness-env update TARGET".',
      ...(high.length > 0 ? [`Left ${counted(high.length, 'high-risk name')} for you: ${someOf(waiting, 10)}.`] : []),
    ];
  });
}
