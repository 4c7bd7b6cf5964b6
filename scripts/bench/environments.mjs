// The environments that the rule package is timed on.
import { MUST_DROP, MUST_SURVIVE } from '../../generated/typescript/fixtures.mjs';

/** What the plain filter drops. */
export const MARKERS = new Set(MUST_DROP.daemon.slice(0, 11));

/**
 * The markers, some settings, and for the rest names that no rule knows, which are the slowest to judge.
 * @param {number} size
 */
export function madeUpEnvironment(size) {
  const known = [...MARKERS, ...MUST_SURVIVE.claude.slice(0, 9)];
  const names = Array.from({ length: size }, (_, index) => known[index] ?? `SOME_PROGRAM_SETTING_${index}`);
  return Object.fromEntries(names.map((name) => [name, `value of ${name}`]));
}

/**
 * 100 variables as an agent's shell has them on a desktop: long lists, URLs, credentials, and names with conditions.
 * @param {number} user Each has other values, and some names of their own.
 */
export function desktopEnvironment(user) {
  const home = `/home/user${user}`;
  /** @type {(count: number, item: (index: number) => string) => string} */
  const list = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join(':');
  /** @type {(names: string, value: (name: string) => string) => [string, string][]} */
  const each = (names, value) => names.split(' ').map((name) => [name, value(name.toLowerCase())]);
  const usual = [
    ...each('PATH MANPATH XDG_DATA_DIRS', () => list(20, (index) => `${home}/.local/share/tool${index}/bin`)),
    ...each('LS_COLORS', () => list(140, (index) => `*.x${index}=01;3${index % 8}`)),
    ...each('HOME PWD OLDPWD SHELL TMPDIR NVM_DIR GOPATH CARGO_HOME JAVA_HOME', (name) => `${home}/${name}`),
    ...each('SSH_AUTH_SOCK XDG_RUNTIME_DIR XAUTHORITY CODEX_HOME', (name) => `/run/user/100${user}/${name}`),
    ...each('DBUS_SESSION_BUS_ADDRESS', () => `unix:path=/run/user/100${user}/bus`),
    ...each('USER LOGNAME HOSTNAME', () => `user${user}`),
    ...each('SHLVL CLAUDECODE CLAUDE_CODE_CHILD_SESSION DISABLE_TELEMETRY NO_COLOR', () => '1'),
    ...Object.entries({ TERM: 'xterm-256color', LANG: 'en_US.UTF-8', PAGER: 'less', GIT_EDITOR: 'true', EDITOR: 'vi' }),
    ...each('CLAUDE_CODE_SESSION_ID CLAUDE_CODE_ENTRYPOINT TERM_SESSION_ID', (name) => `${name}-${user}`),
    ...each('GH_TOKEN NPM_TOKEN OPENAI_API_KEY AWS_SECRET_ACCESS_KEY SHOP_API_KEY', (name) => name.repeat(4)),
    ...each('ANTHROPIC_BASE_URL npm_config_registry SHOP_URL', (name) => `https://${name}.example/v1?user=${user}`),
    ...each('DATABASE_URL HTTPS_PROXY', (name) => `https://user${user}:made-up@${name}.example:8080/`),
  ];
  const others = Array.from({ length: 100 - usual.length }, (_, index) => [
    index % 3 === 0 ? `PROJECT_${user}_SETTING_${index}` : `npm_package_config_option_${index}`,
    index % 2 === 0 ? 'true' : `${home}/projects/shop/config/${index}.json`,
  ]);
  return Object.fromEntries([...usual, ...others]);
}
