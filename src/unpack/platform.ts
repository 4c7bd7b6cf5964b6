import type { Harness } from '../harnesses/index.js';
import { Refusal } from '../support/errors.js';

/** Some vendors spell Node's `win32` as `windows`, and `linux-x64-musl` as `linuxmusl-x64`. */
const PLATFORM = '(linux|darwin|win32|windows)-(x64|arm64)(-musl)?|linuxmusl-(x64|arm64)';
const WHOLE = new RegExp(`^(${PLATFORM})$`);
const SUFFIX = new RegExp(`-(${PLATFORM})$`);

const normalized = (platform: string): string =>
  platform.replace('windows', 'win32').replace(/^linuxmusl(.*)/, 'linux$1-musl');

function linksToMusl(): boolean {
  // Without this, the report looks up the name of every open socket's peer.
  Object.assign(process.report, { excludeNetwork: true });
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return header.glibcVersionRuntime === undefined;
}

let host: string | undefined;

/** The platform of this machine, as npm spells it. */
export function hostPlatform(): string {
  host ??= `${process.platform}-${process.arch}${process.platform === 'linux' && linksToMusl() ? '-musl' : ''}`;
  return host;
}

export function parsePlatform(text: string): string {
  if (WHOLE.test(text.toLowerCase())) return normalized(text.toLowerCase());
  throw new Refusal(
    `"${text}" is not a platform; use linux, darwin or win32, then -x64 or -arm64, then -musl if needed: darwin-arm64`,
  );
}

/** Takes the platform off the end of a package's name or version. */
export function splitPlatform(text: string): { stem: string; platform?: string } {
  const match = SUFFIX.exec(text);
  return match?.[1] ? { stem: text.slice(0, match.index), platform: normalized(match[1]) } : { stem: text };
}

/** The platform of the harness's build that serves the wanted one. */
export function servingPlatform({ packaging }: Harness, wanted: string = hostPlatform()): string {
  return packaging.staticOnLinux ? wanted.replace(/-musl$/, '') : wanted;
}
