import { describe, expect, it } from 'vitest';
import { reviewBuild } from '../../src/classify/review/review.js';
import { reportHtml } from '../../src/report/html.js';
import { reportJson } from '../../src/report/json.js';
import { reportMarkdown } from '../../src/report/markdown.js';
import { renderLines } from '../../src/report/style.js';
import { reportText } from '../../src/report/text.js';
import { RECORDED, sampleReport } from '../support/reports.js';
import { compiledFor, scanned } from '../support/roots.js';

const textOf = (report, length) => renderLines(reportText({ ...report, length }), false);

/** Two builds with nothing undecided, neither of which could be run. The first has gaps, and no new name. */
function settledReport() {
  const claude = scanned('2.0.0', { CLAUDE_A: 'read' }, { tokens: ['CLAUDE_IN_SCRIPT', 'CLAUDE_IN_TEXT'] });
  const codex = scanned('0.1.0', { CODEX_A: 'read', CODEX_B: 'read' }, { harness: 'codex' });
  const results = [scanned('1.0.0', { CLAUDE_A: 'read', CLAUDE_OLD: 'read' }), claude, codex];
  const compiled = compiledFor({ settings: ['CLAUDE_A', 'CLAUDE_OLD', 'CODEX_A', 'CODEX_B'] }, results);
  const reviews = [claude, codex].map((result) => reviewBuild(compiled, { ...result, unobserved: 'no sandbox' }));
  return { reviews, compiled, ...RECORDED };
}

describe('the overview', () => {
  const report = settledReport();
  const overview = textOf(report, 'overview');

  it('has a row for each build that counts its gaps, and says how to see them', () => {
    expect(overview).toMatch(/^Claude Code 2\.0\.0 \(linux-x64\) +source +1 +no run +none +2 cases of 1 kind$/m);
    expect(overview).toMatch(/^Codex 0\.1\.0 \(linux-x64\) +source +2 +no run +none +none$/m);
    expect(overview).toContain('Claude Code since 1.0.0: no new name, 1 no longer seen.');
    expect(overview).toMatch(/may have more names[\s\S]*--full/);
    expect(overview).not.toContain('They stand in longer text');
    expect(textOf(report, 'full')).toContain('They stand in longer text');
  });

  it('says once what holds for several builds', () => {
    expect(overview.match(/.*\n.*no sandbox/g)).toEqual([
      expect.stringMatching(/^Claude Code, Codex:\n {2}Not observed/),
    ]);
  });

  it('gives way to the whole text where a name needs a decision', () => {
    expect(textOf(sampleReport(), 'overview')).toBe(textOf(sampleReport(), undefined));
  });

  it.each([reportJson, reportMarkdown, reportHtml])('takes nothing from $name', (render) => {
    expect(render({ ...report, length: 'overview' })).toEqual(render(report));
  });
});
