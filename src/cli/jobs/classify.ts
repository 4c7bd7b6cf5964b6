import type { z } from 'zod';
import { namedAgents } from '../../classify/agents.js';
import type { Class, Classification } from '../../classify/classification.js';
import { acceptLow, fitsBulk } from '../../classify/edit/accept-low.js';
import { adopt, adoptSets, withCompanions } from '../../classify/edit/adopt.js';
import { adoptAgents } from '../../classify/edit/adopt-agents.js';
import { checkedEdit } from '../../classify/edit/checked-edit.js';
import { type Decision, decide, putOff, removeEntry } from '../../classify/edit/decide.js';
import type { Editor } from '../../classify/edit/editor.js';
import { forget } from '../../classify/edit/forget.js';
import { confirmMember } from '../../classify/edit/members.js';
import { requireSpeltRight } from '../../classify/edit/spelling.js';
import { harm, link, variableClass, variableName } from '../../classify/files/schema.js';
import { SHARED } from '../../classify/files/source-file.js';
import { familyOf } from '../../classify/lookup.js';
import { waitingIn } from '../../classify/review/finding.js';
import { reviewRest } from '../../classify/review/review.js';
import type { CompiledRoot } from '../../classify/rules/compile.js';
import { type EditResult, editText } from '../../report/edit.js';
import { Refusal } from '../../support/errors.js';
import { pathInRoot, type Root } from '../../support/root.js';
import { sortedUnique } from '../../support/text.js';
import { callerIn } from '../caller.js';
import { carryOut, changeRoot, type Outcome } from '../change-root.js';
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
  unseen?: boolean;
  undetermined?: boolean;
  rest?: boolean;
  forget?: boolean;
  adopt?: boolean;
  acceptLow?: boolean;
  dryRun?: boolean;
}

type Edit = (editor: Editor, root: CompiledRoot) => EditResult;

function parsed<T>(schema: z.ZodType<T>, given: string): T {
  const { data, error } = schema.safeParse(given);
  if (error) throw new Refusal(error.issues[0]?.message);
  return data;
}

/** An agent, an app that already has a folder, or one of `others`. */
function ownerNamed(
  given: string | undefined,
  classification: Classification,
  ...others: string[]
): string | undefined {
  const owners = sortedUnique([
    ...others,
    ...namedAgents(classification),
    ...[...classification.entries.values()].flatMap(({ owner }) => owner ?? []),
  ]);
  if (given === undefined || owners.includes(given.toLowerCase())) return given?.toLowerCase();
  throw new Refusal(`--harness ${given} is none of ${owners.join(', ')}`);
}

function eachOf(names: readonly string[], edit: (name: string) => string): EditResult {
  return { filed: names.map((name) => ({ name, file: edit(name) })) };
}

/** A class alone confirms a member of a family. Anything more takes an entry of its own. */
function confirm(editor: Editor, { classification }: CompiledRoot, name: string, kind: Class): string {
  const [family, entry] = [familyOf(classification, name), classification.entries.get(name)];
  if (family?.class !== kind || (entry?.class === kind && !entry.place.shipped))
    throw new Refusal(`give a --reason: who sets ${name}, and what goes wrong if it is inherited or lost`);
  removeEntry(editor, entry);
  return confirmMember(editor, family, name, entry?.place.shipped);
}

function deciding(names: string[], options: ClassifyOptions): Edit {
  const kind = options.as === undefined ? undefined : parsed(variableClass, options.as);
  const details: Partial<Decision> = {
    reason: options.reason?.trim() || undefined,
    harm: options.harm === undefined ? undefined : parsed(harm, options.harm),
    link: options.link === undefined ? undefined : parsed(link, options.link),
    beside: options.beside?.split(',').map((marker) => parsed(variableName, marker.trim())),
    provider: options.provider,
    despiteRestriction: options.despiteRestriction?.trim(),
  };
  const { reason } = details;
  const hasDetails = options.harness !== undefined || Object.values(details).some((value) => value !== undefined);
  if (kind && !reason && hasDetails)
    throw new Refusal('give a --reason: who sets it, and what goes wrong if it is inherited or lost');
  return (editor, root) => {
    const owner = ownerNamed(options.harness, root.classification, SHARED);
    return eachOf(names, (name) => {
      if (!details.link && !options.unseen) requireSpeltRight(root, name);
      if (!kind) return putOff(editor, root, name, { ...details, owner });
      const family = familyOf(root.classification, name);
      const addsNothing = family?.class === kind && family.reason === reason && !root.classification.entries.has(name);
      if (!reason || (addsNothing && Object.values(details).filter(Boolean).length === 1))
        return confirm(editor, root, name, kind);
      return decide(editor, root, name, { ...details, class: kind, reason, owner });
    });
  };
}

function adopting(given: string[]): Edit {
  return (editor, root) => {
    const waiting = (): string[] =>
      waitingIn(reviewRest(root)).flatMap(({ finding }) => (finding.decidedByTool ? finding.name : []));
    const names = withCompanions(root.classification, given.length > 0 ? given : waiting());
    const result = eachOf(names, (name) => adopt(editor, root, name));
    adoptSets(editor, root.classification, names);
    adoptAgents(editor, root.classification, names);
    return { ...result, isAdopted: true };
  };
}

/** It names nothing, so that it can't undo a decision that was made after the report. */
function puttingOffRest(given: string[], options: ClassifyOptions): Edit {
  if (given.length > 0 || !options.undetermined)
    throw new Refusal('--rest goes with --undetermined, in place of names');
  return (editor, root) => {
    const rest = waitingIn(reviewRest(root)).filter(
      ({ finding }) => !finding.decidedByTool && !fitsBulk(root, finding),
    );
    return deciding(
      rest.map(({ finding }) => finding.name),
      { ...options, unseen: true },
    )(editor, root);
  };
}

function editFor(given: string[], options: ClassifyOptions): Edit {
  if (options.acceptLow) {
    if (given.length > 0) throw new Refusal('--accept-low takes no names: it takes the low-risk ones from the ledgers');
    return (editor, root) => ({ bulk: acceptLow(editor, root, ownerNamed(options.harness, root.classification)) });
  }
  if (options.rest) return puttingOffRest(given, options);
  const names = [...new Set(given)].map((name) => parsed(variableName, name));
  if (options.adopt) return adopting(names);
  if (names.length === 0 || !(options.as !== undefined || options.undetermined || options.forget))
    throw new Refusal(
      'give NAME… with --as CLASS --reason TEXT, --undetermined or --forget; or --accept-low or --adopt',
    );
  if (!options.forget) return deciding(names, options);
  return (editor, { classification }) => ({
    ...eachOf(names, (name) => forget(editor, classification, name)),
    isForgotten: true,
  });
}

export async function classify(root: Root, given: string[], options: ClassifyOptions): Promise<void> {
  const edit = editFor(given, options);
  const plan = (): Outcome => {
    const edited = checkedEdit(root, edit);
    const untouched = options.dryRun ? edited.changes.map(({ path }) => pathInRoot(root, path)) : undefined;
    return {
      changes: options.dryRun ? [] : edited.changes,
      output: asText(editText(edited, callerIn(root), untouched)),
    };
  };
  if (options.dryRun) carryOut(plan());
  else await changeRoot(root, plan);
}
