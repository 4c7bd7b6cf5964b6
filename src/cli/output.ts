import { extname, resolve, sep } from 'node:path';
import { Option } from 'commander';
import { undecidedIn } from '../classify/review/finding.js';
import type { Report } from '../report/report.js';
import { type Line, renderLines } from '../report/style.js';
import { Refusal } from '../support/errors.js';
import { ROOT_PARTS, type Root } from '../support/root.js';
import { type FileChange, requireWritableFile } from '../support/write.js';
import type { Outcome } from './change-root.js';
import { asJson, hasColour, print } from './terminal.js';

const FORMATS = ['text', 'markdown', 'html', 'json'] as const;
type Format = (typeof FORMATS)[number];

const FORMAT_OF_FILE: Record<string, Format> = { '.md': 'markdown', '.html': 'html', '.json': 'json', '.txt': 'text' };

export interface ReportOptions {
  json?: boolean;
  format: Format;
  report?: string[];
}

export function reportOptions(): Option[] {
  return [
    new Option('--json', 'print JSON').conflicts('format'),
    new Option('--format <format>', 'how to print the report').choices(FORMATS).default('text'),
    new Option('--report <file>', 'also write it to a .md, .html, .json or .txt file; may be repeated').argParser(
      (file, earlier: string[] | undefined) => {
        formatOfFile(file);
        return [...(earlier ?? []), file];
      },
    ),
  ];
}

function formatOfFile(file: string): Format {
  const format = FORMAT_OF_FILE[extname(file).toLowerCase()];
  if (!format) throw new Refusal(`--report ${file} must end in one of ${Object.keys(FORMAT_OF_FILE).join(', ')}`);
  return format;
}

export function asText(lines: readonly Line[]): string {
  return renderLines(lines, hasColour());
}

export function printLines(lines: readonly Line[]): void {
  print(asText(lines));
}

async function rendered(report: Report, format: Format, colour: boolean): Promise<string> {
  if (format === 'json') return asJson((await import('../report/json.js')).reportJson(report));
  if (format === 'markdown') return (await import('../report/markdown.js')).reportMarkdown(report);
  if (format === 'html') return (await import('../report/html.js')).reportHtml(report);
  return renderLines((await import('../report/text.js')).reportText(report), colour);
}

/** Worth knowing before the downloads. */
export function requireReportsWritable(root: Root, { report = [] }: ReportOptions): void {
  for (const file of report) {
    const part = ROOT_PARTS.find((name) => resolve(file).startsWith(root[name] + sep));
    if (part) throw new Refusal(`--report ${file} lies in the root's ${part}/; put it elsewhere`);
    requireWritableFile(file);
  }
}

/** A report as the files and the output that the options ask for, and whether it leaves a name undecided. */
export async function reportOutcome(report: Report, options: ReportOptions): Promise<Outcome & { undecided: boolean }> {
  const changes: FileChange[] = [];
  for (const path of new Set(options.report?.map((file) => resolve(file)))) {
    changes.push({ path, text: `${(await rendered(report, formatOfFile(path), false)).trimEnd()}\n` });
  }
  const output = await rendered(report, options.json ? 'json' : options.format, hasColour());
  return { changes, output, undecided: undecidedIn(report.reviews).length > 0 };
}
