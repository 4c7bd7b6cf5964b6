import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { reportHtml } from '../../src/report/html.js';
import { inShell } from '../support/advice.js';
import { cli, scratch } from '../support/cli.js';
import { HOSTILE, sampleReport, wideReport } from '../support/reports.js';
import { FILE, rootWith, scanned, yaml } from '../support/roots.js';
import { tool } from '../support/system.js';

const urlOf = (report) => pathToFileURL(join(scratch({ 'report.html': reportHtml(report) }), 'report.html')).href;
const url = urlOf(sampleReport());
const events = [];
let browser = null;
let page = null;

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: tool('chromium'),
    env: { HOME: scratch(), PATH: '/usr/bin:/bin' },
  });
  page = await browser.newPage();
  page.on('request', (request) => request.url() !== url && events.push(request.url()));
  for (const event of ['dialog', 'pageerror', 'console']) page.on(event, () => events.push(event));
});
beforeEach(() => page.goto(url));
afterAll(() => browser?.close());

const shown = () => page.locator('main tr[data-group]:visible th').allTextContents();

it('opens on the undecided names, has the others folded, and draws a bar for each release', async () => {
  expect(await shown()).toEqual(['CLAUDE_OTTER', 'CLAUDE_CODE_SETTING_0', 'CLAUDE_CODE_SETTING_1']);
  await page.getByText('names that need no decision').click();
  expect(await shown()).toEqual([
    'CLAUDE_OTTER',
    'CLAUDE_CODE_SETTING_0',
    'CLAUDE_CODE_SETTING_1',
    'CLAUDE_OLD',
    'CLAUDECODE',
  ]);
  expect(await page.locator('rect title').allTextContents()).toEqual(['1.0.0: 2 names', '2.0.0: 4 names']);
});

it('searches in any letter case', async () => {
  await page.getByLabel('Search').fill('setting_1');
  expect(await shown()).toEqual(['CLAUDE_CODE_SETTING_1']);
  expect(await page.locator('output').textContent()).toBe('1 of 5 names');
});

it.each([
  ['group', 'high', 'CLAUDE_OTTER'],
  ['kind', 'config', 'CLAUDE_OLD'],
  ['evidence', 'planted', 'CLAUDECODE'],
])('filters by %s', async (filter, value, name) => {
  await page.selectOption(`[name=${filter}]`, value);
  expect(await shown()).toEqual([name]);
});

it('shows hostile text as text, and loads and runs nothing else', async () => {
  expect(await page.locator('main').textContent()).toContain(HOSTILE);
  expect(events).toEqual([]);
});

it('copies a command that records the chosen class and reason, whatever they hold', async () => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const row = page.locator('tr', { hasText: 'CLAUDE_CODE_SETTING_0' });
  const copied = async () => {
    await row.getByRole('button').click();
    await row.getByText('Copied').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied()).toBe('harness-env classify CLAUDE_CODE_SETTING_0 --undetermined');

  await row.getByRole('combobox').selectOption('host');
  expect(await row.getByRole('button').isDisabled()).toBe(true);
  const reason = `It's "$HOME" \\ \`id\`.`;
  await row.getByRole('textbox').fill(reason);
  const cwd = rootWith({ [FILE]: yaml({}) }, [scanned('1.0.0', { CLAUDE_CODE_SETTING_0: 'read' })]);
  expect(inShell(await copied(), cwd).status).toBe(0);
  const explained = JSON.parse(cli(['explain', 'CLAUDE_CODE_SETTING_0', '--json'], { cwd }).stdout);
  expect(explained).toMatchObject({ class: 'host', reason });
});

describe.each([1280, 375])('at %i px', (width) => {
  const height = 800;
  let wide = null;
  beforeAll(async () => {
    wide = await browser.newPage({ viewport: { width, height } });
    await wide.goto(urlOf(wideReport()));
  });
  const isOnScreen = async (locator) => {
    const { y } = await locator.boundingBox();
    const nav = await wide.locator('nav').boundingBox();
    return y >= nav.y + nav.height && y < height;
  };

  it("shows an undecided name at once, and reaches each harness's with one click", async () => {
    expect(await isOnScreen(wide.locator('#undecided tbody th').first())).toBe(true);
    await wide.getByRole('link', { name: 'Codex: 1 high, 0 low' }).click();
    expect(await isOnScreen(wide.getByRole('rowheader', { name: 'CODEX_HERON_ID' }))).toBe(true);
  });

  it('has a section for each link', async () => {
    for (const link of await wide.locator('nav a').all()) {
      await link.click();
      expect(await isOnScreen(wide.locator(`${await link.getAttribute('href')} h2`))).toBe(true);
    }
  });

  it('cuts no cell off', async () => {
    const cutOff = await wide.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      const isCut = (cell) =>
        cell.getBoundingClientRect().right > innerWidth ||
        cell.scrollWidth > cell.clientWidth + 1 ||
        cell.clientWidth < 60;
      const cells = [...document.querySelectorAll('tbody th, td:not(:empty), .command')];
      return { cells: cells.filter(isCut).map((cell) => cell.textContent), page: document.documentElement.scrollWidth };
    });
    expect(cutOff).toEqual({ cells: [], page: width });
  });
});
