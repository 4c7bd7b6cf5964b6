import { counted, printable } from '../support/text.js';
import type { Detail, DetailedVerification } from './verify-details.js';

interface Fault extends Detail {
  name: string;
}

/** A longer list is cut to this many lines, or summed up. */
const FEW = 10;

/** The worst first. A name belongs to the first kind that it fits. */
const KINDS_OF_LOSS: readonly { title: string; fits(fault: Fault): boolean }[] = [
  { title: 'Lost restrictions, which free the child of a limit', fits: (fault) => fault.class === 'restriction' },
  {
    title: 'Lost logins and credentials',
    fits: (fault) => ['login', 'provider-key', 'secret'].includes(fault.class ?? ''),
  },
  { title: 'Lost settings', fits: () => true },
];

const NOUNS = new Map<string | undefined, [one: string, many: string]>([
  ['identity', ['session marker', 'session markers']],
  ['host', ['marker of a launching app', 'markers of launching apps']],
  ['login', ['login of another agent', 'logins of other agents']],
  ['provider-key', ['key of another provider', 'keys of other providers']],
]);
const OTHER_NOUN: [string, string] = ['other name', 'other names'];

function grouped<Key>(faults: readonly Fault[], keyOf: (fault: Fault) => Key): Fault[][] {
  const groups = new Map<Key, Fault[]>();
  for (const fault of faults) groups.set(keyOf(fault), [...(groups.get(keyOf(fault)) ?? []), fault]);
  return [...groups.values()];
}

/** Names that were decided together share a reason, and a line. */
const byReason = (faults: readonly Fault[]): Fault[][] => grouped(faults, (fault) => fault.reason ?? fault);

function reasonLine(group: readonly Fault[]): string {
  const reason = group[0]?.reason;
  return `  ${group.map(({ name }) => name).join(', ')}${reason ? `: ${reason}` : ''}`;
}

function section(title: string, count: number, lines: readonly string[]): string[] {
  return count > 0 ? [`${title} (${count}):`, ...lines, ''] : [];
}

/** What runs have shown comes first, and what has no reason last. */
const rankOf = ({ observed, reason }: Fault): number => (observed ? 0 : reason ? 1 : 2);

/** Lists about `most` lines: it doesn't cut off a single one. */
function listed(title: string, faults: readonly Fault[], most: number): string[] {
  const groups = byReason(faults.toSorted((a, b) => rankOf(a) - rankOf(b)));
  const shown = groups.length > most + 1 ? groups.slice(0, most) : groups;
  const more = faults.length - shown.flat().length;
  const cut = more > 0 ? [`  ... and ${more} more; --all lists them`] : [];
  return section(title, faults.length, [...shown.map(reasonLine), ...cut]);
}

function summaryLine(ofOneKind: readonly Fault[]): string {
  const owners = grouped(ofOneKind, ({ harness }) => harness)
    .sort((a, b) => b.length - a.length)
    .map((group) => `${group[0]?.harness ?? 'shared'} ${group.length}`);
  const byOwner = ofOneKind.some(({ harness }) => harness) ? ` (${owners.join(', ')})` : '';
  return `  ${counted(ofOneKind.length, ...(NOUNS.get(ofOneKind[0]?.class) ?? OTHER_NOUN))}${byOwner}`;
}

/** A few names as they are, and many by their kinds. */
function summed(title: string, faults: readonly Fault[]): string[] {
  const kinds = grouped(faults, (fault) => NOUNS.get(fault.class)).sort((a, b) => b.length - a.length);
  const lines =
    faults.length <= FEW
      ? faults.map(({ name }) => `  ${name}`)
      : [...kinds.map(summaryLine), `  --all lists these ${faults.length} names, each with its reason`];
  return section(title, faults.length, lines);
}

/** Leads with the leaks that runs have shown and with the losses. `all` lists the rest too. */
export function verificationAsText(result: DetailedVerification, { all = false }: { all?: boolean }): string {
  const { agent, checked, details = {} } = result;
  const faultOf = (name: string): Fault => ({ observed: false, ...details[name], name });
  const [leaked, lost, replaced] = [result.leaked.map(faultOf), result.lost.map(faultOf), result.replaced.map(faultOf)];
  const [seen, unseen] = [leaked.filter(({ observed }) => observed), leaked.filter(({ observed }) => !observed)];
  const most = all ? Infinity : FEW;
  const losses = KINDS_OF_LOSS.flatMap((kind) => {
    const ofKind = lost.filter((fault) => KINDS_OF_LOSS.find(({ fits }) => fits(fault)) === kind);
    return listed(kind.title, ofKind, most);
  });
  const unseenTitle = 'Leaked, though no run has shown an agent setting them';
  return [
    ...listed('Leaked, and runs show agents giving them to their children', seen, Infinity),
    ...losses,
    ...(all ? listed(unseenTitle, unseen, most) : summed(unseenTitle, unseen)),
    ...listed("Given a value of the sanitizer's own, which is no fault", replaced, most),
    `For ${agent}: ${leaked.length} of ${counted(checked.mustDrop, 'marker')} leaked, ` +
      `${lost.length} of ${counted(checked.mustSurvive, 'setting')} lost.`,
  ]
    .map(printable)
    .join('\n');
}
