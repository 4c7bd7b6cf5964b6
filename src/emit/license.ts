// A root's packages are under the licence that its owner chose, or under none. They always hold harness-env's code, so
// MIT's notice for that goes with them either way.
import type { PackageSettings } from '../classify/classification.js';
import { compileTemplate } from './templates.js';

const AUTHORS = 'the harness-env authors';

function mitFor(holders: readonly string[]): string {
  return compileTemplate('MIT.hbs')({ holders }).trimEnd();
}

/** Whether one MIT text can speak for the owner's part and for ours. */
function isPlainMit({ license, licenseText }: PackageSettings): boolean {
  return license === 'MIT' && !licenseText;
}

function jointHolders({ holder }: PackageSettings): string[] {
  return holder && holder !== AUTHORS ? [holder, AUTHORS] : [AUTHORS];
}

/** The text of each package's LICENSE, without its last line end. */
export function licenseFile(settings: PackageSettings): string {
  if (isPlainMit(settings)) return mitFor(jointHolders(settings));
  const { license, licenseText, holder } = settings;
  const paragraphs = [
    holder && `Copyright (c) ${holder}`,
    license ? `This package is licensed under ${license}.` : 'The owner of this package has not licensed it.',
    licenseText,
    '---',
    'This package contains code from harness-env, and may contain its rules. The\nnotice below applies to those parts alone.',
    mitFor([AUTHORS]),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** The same in one line, for a comment in a file that travels without a LICENSE. */
export function licenseLine(settings: PackageSettings): string {
  const underMit = (holders: string[]): string => `Copyright (c) ${holders.join(' and ')}, under the MIT License.`;
  if (isPlainMit(settings)) return underMit(jointHolders(settings));
  const { license, holder } = settings;
  const terms = license ? `Licensed under ${license}.` : 'Not licensed by its owner.';
  const owners = holder ? `Copyright (c) ${holder.replace(/\.$/, '')}. ${terms}` : terms;
  return `${owners} The parts from harness-env: ${underMit([AUTHORS])}`;
}
