import { harnessById } from '../../harnesses/index.js';
import { WRAPPER_FIELDS } from '../../table/wrappers.js';
import { CLAIMS } from '../agents.js';
import type { Classification, Profile } from '../classification.js';
import { isCredentialClass } from '../lookup.js';
import { errorAt, type Problem, warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

const WRAPPERS = new Set(WRAPPER_FIELDS.wrappers?.flatMap(({ starts }) => starts.map((start) => start.split(' ')[0])));

function* unreadable({ entries }: Classification, { reads, place }: Profile): Generator<Problem> {
  for (const name of reads) {
    const kind = entries.get(name)?.class;
    if (kind === undefined || isCredentialClass(kind)) continue;
    yield warningAt(place, `"reads" is for logins, provider keys and secrets, and ${name} is ${kind}; take it out`);
  }
}

function* contested({ profiles }: Classification, owner: string, { launch, place }: Profile): Generator<Problem> {
  for (const command of launch?.commands.filter((name) => WRAPPERS.has(name)) ?? []) {
    yield warningAt(place, `detection looks through ${command}, so it never shows ${owner}; take it out`);
  }
  for (const [rival, other] of profiles) {
    if (rival >= owner) continue;
    for (const name of CLAIMS.flatMap(
      (field) => launch?.[field].filter((it) => other.launch?.[field].includes(it)) ?? [],
    )) {
      yield errorAt(place, `${name} would launch both ${rival} and ${owner}; keep it in one profile`);
    }
  }
}

export const profiles: LintRule = function* (classification) {
  for (const [owner, profile] of classification.profiles) {
    if (!profile.launch && !harnessById(owner)) {
      yield errorAt(
        profile.place,
        `${owner} is no harness, so its profile needs "launch", which says how it is started`,
      );
    }
    yield* unreadable(classification, profile);
    yield* contested(classification, owner, profile);
  }
};
