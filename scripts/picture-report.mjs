// node scripts/picture-report.mjs [CHROMIUM]: makes docs/report.png, the README's picture of the HTML report.
// It replays a real upgrade in a copy of the tool that has not yet decided the names which are new in RELEASE.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { Editor } from '../dist/classify/edit/editor.js';
import { readTexts } from '../dist/classify/files/source-file.js';
import { loadClassification } from '../dist/classify/load.js';
import { releasesWith } from '../dist/ledger/ledger.js';
import { loadLedgers } from '../dist/ledger/store.js';
import { rootAt } from '../dist/support/root.js';
import { writeTogether } from '../dist/support/write.js';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
const PICTURE = 'docs/report.png';
const RELEASE = 'claude@2.1.358';
const ROWS_SHOWN = 2;
const VIEWPORT = { width: 1240, height: 900 };

/**
 * A mere copy of the root would not do: the report would quote the decisions of the tool that made it.
 * @param {string} folder
 */
function copyTool(folder) {
  for (const part of ['package.json', 'dist', 'templates', 'classification', 'extracted', 'generated']) {
    cpSync(join(PROJECT, part), join(folder, part), { recursive: true });
  }
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
}

/** @param {string} folder */
function forgetNewNames(folder) {
  const root = rootAt(folder);
  const ledgers = loadLedgers(root);
  const editor = new Editor(readTexts(root).texts);
  for (const { name, place } of loadClassification(root).entries.values()) {
    const firstSeen = ledgers.flatMap((ledger) =>
      releasesWith(ledger, name)
        .slice(0, 1)
        .map((release) => `${ledger.harness}@${release}`),
    );
    if (firstSeen.length === 1 && firstSeen[0] === RELEASE) editor.remove(place.file, name);
  }
  writeTogether(editor.changes(root));
}

/** @param {string} folder */
function writeReport(folder) {
  const args = ['dist/cli/bin.cjs', 'update', RELEASE, '--report', 'report.html'];
  const { status } = spawnSync(process.execPath, args, {
    cwd: folder,
    // So that the page's commands hold no path.
    env: { ...process.env, HARNESS_ENV_COMMAND: 'harness-env' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 1) throw new Error(`update should stop at undecided names with exit 1, but gave ${status}`);
  return join(folder, 'report.html');
}

/** @param {string} report */
async function photograph(report) {
  const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(pathToFileURL(report).href);
    const last = await page
      .locator('#undecided tbody tr')
      .nth(ROWS_SHOWN - 1)
      .boundingBox();
    if (!last) throw new Error('the page shows no undecided names');
    const clip = { x: 0, y: 0, width: VIEWPORT.width, height: last.y + last.height };
    await page.screenshot({ path: join(PROJECT, PICTURE), clip });
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'harness-env-picture-'));
try {
  copyTool(folder);
  forgetNewNames(folder);
  await photograph(writeReport(folder));
  console.log(`Wrote ${PICTURE}.`);
} finally {
  rmSync(folder, { recursive: true });
}
