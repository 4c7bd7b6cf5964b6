// Installs each port as its users would: from a copy outside the checkout, offline.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/cli.js';
import { decodeAnswer, encodeQuestion } from './protocol.js';

const PACKAGES = {
  python3: 'python3 and python3-venv',
  cargo: 'cargo (1.74 or later)',
  go: 'golang-go',
  gofmt: 'golang-go',
};
const LOCATES_TOOLS = /^(PATH|HOME|(CARGO|RUSTUP)_HOME|RUSTUP_TOOLCHAIN|PYENV_(ROOT|VERSION)|GOROOT|GOCACHE)$/;
const TOOL_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => LOCATES_TOOLS.test(name))),
  GOPROXY: 'off',
  PYTHONUTF8: '1',
  RUSTFLAGS: '-D warnings',
};

/** Gives a command's stdout, or throws with all that it said. */
export function run([program, ...args], options = {}) {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    env: TOOL_ENV,
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    ...options,
  });
  if (error) throw new Error(`${program} did not start (${error.message}); install ${PACKAGES[program] ?? program}`);
  if (status !== 0)
    throw new Error(`${program} ${args.join(' ')} exited ${status}:\n${stderr}${stdout.slice(0, 4000)}`);
  return stdout;
}

function driver(file, rules) {
  return readFileSync(new URL(`drivers/${file}`, import.meta.url), 'utf8').replaceAll('RULES', rules);
}

/** Each takes a copy of the port and the package's names, and gives the command of its driver. */
const INSTALLERS = {
  python(port, { pythonModule }, source) {
    const cwd = scratch({ 'driver.py': source('driver.py', pythonModule) });
    const python = join(cwd, 'venv/bin/python');
    run(['python3', '-m', 'venv', 'venv'], { cwd });
    // By way of the sdist, so that both of the backend's hooks are tried.
    const build = 'import backend, sys; print(backend.build_sdist(sys.argv[1]))';
    const sdist = run([python, '-c', build, cwd], { cwd: port }).trim();
    run([python, '-m', 'pip', 'install', '--no-index', '--no-cache-dir', `./${sdist}`], { cwd });
    return [python, join(cwd, 'driver.py')];
  },
  rust(port, { distribution, rustLibrary }, source) {
    const manifest = `[package]\nname = "driver"\nversion = "0.0.0"\nedition = "2021"\n`;
    const cwd = scratch({
      'Cargo.toml': `${manifest}[dependencies]\n${distribution} = { path = ${JSON.stringify(port)} }\n`,
      'src/main.rs': source('main.rs', rustLibrary),
    });
    run(['cargo', 'build', '--offline', '--quiet'], { cwd });
    return [join(cwd, 'target/debug/driver')];
  },
  go(port, { goModule }, source) {
    const cwd = scratch({ 'go.mod': 'module driver\n\ngo 1.19\n', 'main.go': source('main.go', goModule) });
    run(['go', 'mod', 'edit', '-require', `${goModule}@v1.0.0`, '-replace', `${goModule}=${port}`], { cwd });
    run(['go', 'build'], { cwd });
    return [join(cwd, 'driver')];
  },
};

export const LANGUAGES = Object.keys(INSTALLERS);

/** Gives the driver's `command`, and `ask` as the conformance suite takes it. `source` gives another program. */
export function install(language, generated, names, source = driver) {
  const port = scratch();
  cpSync(join(generated, language), port, { recursive: true });
  const command = INSTALLERS[language](port, names, source);
  rmSync(port, { recursive: true });
  const ask = (questions) =>
    run(command, { input: questions.map(encodeQuestion).join('') })
      .split('\n')
      .slice(0, -1)
      .map(decodeAnswer);
  return { command, ask };
}
