// Qwen Code has a launcher in front of a bundle in parts, and began as a fork of Gemini CLI.
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../support/cli.js';
import { geminiBundle, inFolder, isolate, open, packageOf, refusalOf } from '../support/packages.js';

const NAME = '@qwen-code/qwen-code';
const SOURCE = `"Qwen Code - Launch an interactive CLI"; process.env.QWEN_CODE_A; process.env.GEMINI_API_KEY;
async function getCliVersion() { return "0.20.0"; }`;
const WITHOUT_LAUNCHER = {
  'cli.js': 'import {\n  main\n} from "./chunks/a.js";\n',
  'chunks/a.js': SOURCE,
  'export-transcript-document.js': 'window.a',
  'web-shell/page.js': 'window.b',
};
const BUNDLE = { 'cli-entry.js': 'await import(cliPath);', ...WITHOUT_LAUNCHER };

describe('a bundle without its package', () => {
  it.each(['.', 'cli-entry.js', 'cli.js', 'chunks/a.js'])('is whole when it is named as %s', async (part) => {
    const folder = scratch(BUNDLE);
    const { id, entry, files } = await open(join(folder, part));
    expect([id, entry]).toEqual(['qwen 0.20.0 any', join(folder, 'cli-entry.js')]);
    expect(files.map((file) => relative(folder, file))).toEqual([join('chunks', 'a.js'), 'cli-entry.js', 'cli.js']);
  });

  it('is refused without a chunk', async () => {
    const cli = `${BUNDLE['cli.js']}import "./chunks/b.js";\n`;
    expect(await refusalOf(scratch({ ...BUNDLE, 'cli.js': cli }))).toMatch(/lacks b\.js/);
  });

  it("is told from Gemini CLI's, also with the same file name and prompt", async () => {
    const early = `var FOLDER = ".qwen"; "You are an interactive CLI agent"; ${SOURCE}`;
    expect((await open(scratch({ 'gemini.js': early }))).id).toBe('qwen 0.20.0 any');
    expect((await open(scratch(geminiBundle('0.50.0')))).id).toBe('gemini 0.50.0 any');
  });
});

describe("a bundle in a stranger's package", () => {
  it.each([[{ fork: 'cli-entry.js' }], ['./cli-entry.js']])('is a fork if it is the command %j', async (bin) => {
    const folder = scratch(packageOf('@someone/fork', '1.0.0', BUNDLE, { bin }));
    for (const part of ['.', 'chunks/a.js']) {
      expect(await refusalOf(join(folder, part))).toMatch(/command of the package @someone\/fork/);
    }
  });

  it('is the harness if the package only carries it', async () => {
    const folder = scratch(packageOf('an-app', '1.0.0', inFolder('vendor', BUNDLE), { bin: 'app.js' }));
    expect((await open(join(folder, 'vendor'))).id).toBe('qwen 0.20.0 any');
  });
});

describe('the installed one', () => {
  const standalone = packageOf(NAME, '0.20.0', inFolder('lib', BUNDLE));
  const npm = packageOf(NAME, '0.20.0', BUNDLE);

  it.each([
    ['.npm-global/lib/node_modules/@qwen-code/qwen-code', npm],
    ['.linuxbrew/Cellar/qwen-code/0.20.0/libexec/lib/node_modules/@qwen-code/qwen-code', npm],
    ['.qwen/updates/npm/0123/versions/0.20.0/node_modules/@qwen-code/qwen-code', npm],
    ['.local/lib/qwen-code', standalone],
    ['AppData/Local/qwen-code/qwen-code', standalone],
    ['.vscode/extensions/qwenlm.qwen-code-vscode-ide-companion-0.20.0/dist/qwen-cli', BUNDLE],
    [
      '.npm-global/lib/node_modules/@qwen-code/sdk',
      packageOf('@qwen-code/sdk', '0.1.0', inFolder('dist/cli', WITHOUT_LAUNCHER)),
    ],
  ])('is found in ~/%s', async (place, files) => {
    isolate({ HOME: scratch(inFolder(place, files)) });
    expect((await open('qwen')).id).toBe('qwen 0.20.0 any');
  });

  it("is found behind the installer's command on PATH", async () => {
    const shim = 'TOP="$(CDPATH= cd -- "$(dirname -- "$0")/.." && pwd)"\nexec node "$TOP/lib/cli-entry.js" "$@"\n';
    const folder = scratch({ ...standalone, 'bin/qwen': shim });
    isolate({ HOME: scratch({}), PATH: join(folder, 'bin') });
    expect((await open('qwen')).entry).toBe(join(folder, 'lib/cli-entry.js'));
  });
});
