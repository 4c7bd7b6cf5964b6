import type { Ledger } from '../../ledger/ledger.js';
import type { Classification } from '../classification.js';
import { type Problem, refuseOnErrors } from '../problem.js';
import { againstShipped } from './against-shipped.js';
import { caseConflict } from './case-conflict.js';
import { confirmedMembers } from './confirmed-members.js';
import { familyExamples } from './family-examples.js';
import { missingReason } from './missing-reason.js';
import { needlessException } from './needless-exception.js';
import { outsideNamespaces } from './outside-namespaces.js';
import { profiles } from './profiles.js';
import { references } from './references.js';
import { sets } from './sets.js';
import { shadowed } from './shadowed.js';
import { sharedReason } from './shared-reason.js';
import { toolMarkers } from './tool-markers.js';
import { undecided } from './undecided.js';
import { undeclaredGitBlock } from './undeclared-git-block.js';
import { unfounded } from './unfounded.js';

const RULES = [
  missingReason,
  caseConflict,
  familyExamples,
  confirmedMembers,
  shadowed,
  references,
  profiles,
  toolMarkers,
  sets,
  undeclaredGitBlock,
  unfounded,
  needlessException,
  sharedReason,
  outsideNamespaces,
  undecided,
  againstShipped,
];

/** An overlay's owner can't edit the tool's files, and their entries have given way wherever they had to. */
export function lint(classification: Classification, ledgers: readonly Ledger[]): Problem[] {
  return RULES.flatMap((rule) => [...rule(classification, ledgers)]).filter(({ place }) => !place.shipped);
}

/** Refuses a classification with errors, and gives its warnings. */
export function requireSound(classification: Classification, ledgers: readonly Ledger[]): Problem[] {
  const problems = lint(classification, ledgers);
  refuseOnErrors(problems);
  return problems.filter(({ severity }) => severity === 'warning');
}
