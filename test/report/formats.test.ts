import { describe, expect, it } from 'vitest';
import { namesPerRelease } from '../../src/report/chart.js';
import { reportHtml } from '../../src/report/html.js';
import { reportMarkdown } from '../../src/report/markdown.js';
import { renderLines } from '../../src/report/style.js';
import { reportText } from '../../src/report/text.js';
import { sampleReport } from '../support/reports.js';

describe('the terminal report', () => {
  const lines = reportText(sampleReport());

  it('puts decisions first, the high-risk ones before the others', () => {
    expect(renderLines(lines, false)).toMatch(
      /^3 names need a decision, 1 of high risk\.[\s\S]*CLAUDE_OTTER[\s\S]*CLAUDE_CODE_SETTING_0[\s\S]*CLAUDE_OLD/,
    );
  });

  it('has escape codes only when it is asked for colour', () => {
    expect(renderLines(lines, false)).not.toContain('\x1b');
    expect(renderLines(lines, true)).toContain('\x1b[31m');
  });
});

describe('the Markdown report', () => {
  it('has the bump and the verdict changes, and folds the low-risk names', () => {
    const [open, folded] = reportMarkdown(sampleReport()).split('<details>');
    expect(open).toMatch(/from 1\.0\.0 to 1\.1\.0[\s\S]*dropped for every agent[\s\S]*CLAUDE_OTTER/);
    expect(folded).toContain('CLAUDE_CODE_SETTING_1');
  });

  it('keeps hostile text in its cell', () => {
    const row = reportMarkdown(sampleReport())
      .split('\n')
      .find((line) => line.includes('onerror'));
    expect(row).not.toMatch(/<|(?<!\\)[`[]/);
    expect(row.split(/(?<!\\)\|/)).toHaveLength(5);
  });

  it("fits a pull request's body, and says what it left out", () => {
    const body = reportMarkdown(sampleReport(5000));
    expect(Buffer.byteLength(body)).toBeLessThan(65_536);
    expect(body).toMatch(/CLAUDE_OTTER[\s\S]*\d+ more did not fit/);
  });
});

it.each([
  ['text', (report) => renderLines(reportText(report), false)],
  ['Markdown', reportMarkdown],
  ['HTML', reportHtml],
])('says in %s what a gap means, and shows its new tokens', (_, render) => {
  expect(render(sampleReport())).toMatch(
    /They stand in longer text\. \(1 case: CLAUDE_IN_SCRIPT\)[\s\S]*1 new word inside longer text since 1\.0\.0[\s\S]*CLAUDE_IN_SCRIPT/,
  );
});

it('writes a page with one script, and no tag from the text', () => {
  const page = reportHtml(sampleReport());
  expect(page.match(/<\/script>/g)).toHaveLength(1);
  expect(page).not.toContain('<img');
});

it('counts the names of each release', () => {
  expect([...namesPerRelease(sampleReport().compiled.ledgers[0])]).toEqual([
    ['1.0.0', 2],
    ['2.0.0', 4],
  ]);
});
