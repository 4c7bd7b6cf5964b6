import { codeOf } from '../support/errors.js';

export interface FetchFailure {
  /** The package that was asked for. */
  spec: string;
  cause: string;
  next: string;
}

const CHECK_REGISTRY = 'check "npm config get registry"';

/** By error code. The libraries' own messages are never shown, since they quote URLs that can hold a password. */
const CAUSES: [code: RegExp, cause: string, next: string][] = [
  [/^EOFFLINE$/, 'npm is set to work offline', 'fetch it once while online'],
  [/^(ETARGET|ENOVERSIONS)$/, 'the registry has no such release', 'list them with "npm view PACKAGE versions"'],
  [/^E404$/, 'the registry does not have it', CHECK_REGISTRY],
  [/^(E40[137]|EOTP|EAUTH.*)$/, 'the registry refused access', 'log in with npm, or mend the token in your npmrc'],
  [/^E\d{3}$/, 'the registry answered with an error', 'try again later'],
  [/^ESTALLED$/, 'the registry stalled and the request timed out', "try again, or raise npm's fetch-timeout"],
  [/^ECORRUPT$/, 'its tarball is corrupt and failed the integrity check', 'try again later'],
  [/^ENOINTEGRITY$/, 'the registry gives no integrity hash to check it by', CHECK_REGISTRY],
  [/^EOTHERRELEASE$/, 'the registry answered with another package or version', CHECK_REGISTRY],
  [/^ETOOLARGE$/, 'its tarball is larger than the limit of 1 GiB', CHECK_REGISTRY],
  [/INVALID_?(URL|PROXY)/, "the registry's or the proxy's address is not a URL", CHECK_REGISTRY],
  [/^EALLOW/, 'it is listed with a source other than the registry', CHECK_REGISTRY],
  [/CERT|SSL|TLS|SIGNATURE/, "the registry's certificate is not trusted", "set npm's cafile"],
  [/^(ECONNRESET|EPIPE|EBADSIZE)$/, 'the connection to the registry broke off', 'try again'],
  [/^(ECONN|ENOTFOUND|EAI_|ENET|EHOST)|TIME/, 'the registry cannot be reached', `go online, or ${CHECK_REGISTRY}`],
];

/** Codes that this tool makes up, and that say no more than their cause. */
const OWN_CODES = /^E(OFFLINE|STALLED|CORRUPT|NOINTEGRITY|TOOLARGE|OTHERRELEASE)$/;

export function causeOf(error: unknown): Omit<FetchFailure, 'spec'> {
  const code = codeOf(error) ?? '';
  const known = CAUSES.find(([pattern]) => pattern.test(code));
  const [, cause, next] = known ?? [undefined, "the registry's answer cannot be used", CHECK_REGISTRY];
  return { cause: /^\w+$/.test(code) && !OWN_CODES.test(code) ? `${cause} (${code})` : cause, next };
}
