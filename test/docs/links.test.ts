import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import glob from 'fast-glob';
import { describe, expect, it } from 'vitest';
import { PROJECT, scratch } from '../support/cli.js';

const FENCED = /^ *(`{3,}|~{3,}).*\n[\s\S]*?^ *\1\r?$/gm;
const proseOf = (file: string) => readFileSync(file, 'utf8').replace(FENCED, '');

/** The anchors that GitHub gives a page's headings. A repeated heading gets `-1`, `-2` and so on. */
function anchorsOf(file: string): string[] {
  const slugs = [...proseOf(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats === 0 ? slug : `${slug}-${repeats}`;
  });
}

function relativeLinksOf(file: string): string[] {
  const text = proseOf(file).replace(/`[^`\n]*`/g, '');
  const links = [...text.matchAll(/\]\(([^)\s]+)|^\[[^\]]+\]: (\S+)|\b(?:src|href)="([^"]+)"/gm)];
  return links.map((match) => match.slice(1).join('')).filter((link) => !/^[a-z]+:/.test(link));
}

function brokenLinksOf(file: string): string[] {
  return relativeLinksOf(file).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(file), path) : file;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
}

describe('the check of links', () => {
  const other = "# What it can't see\n## `rules.json`\n## Twice\n## Twice\n```sh\n# a comment\n```\n";
  it.each([
    ['[a](other.md) [b](other.md#what-it-cant-see) [c](other.md#rulesjson) [d](other.md#twice-1)', []],
    ['# Here\n[a](#here) [b](https://example.com/x.md) `[c](code.md)`\n```\n[d](fenced.md)\n```', []],
    ['[a](gone.md) ![b](gone.png) <img src="lost.png">\n[c]: away.md', ['gone.md', 'gone.png', 'lost.png', 'away.md']],
    ['[a](#twice) [b](other.md#twice-2) [c](other.md#a-comment)', ['#twice', 'other.md#twice-2', 'other.md#a-comment']],
  ])('finds the broken ones of %j', (page, broken) => {
    expect(brokenLinksOf(join(scratch({ 'page.md': page, 'other.md': other }), 'page.md'))).toEqual(broken);
  });
});

const filesOf = (...patterns: string[]) => glob.sync(patterns, { cwd: PROJECT, dot: true });

it.each(filesOf('*.md', 'docs/**/*.md', 'generated/**/*.md'))('every relative link of %s leads somewhere', (page) => {
  expect(brokenLinksOf(join(PROJECT, page))).toEqual([]);
});

it('the README links to every page of docs/', () => {
  const linked = relativeLinksOf(join(PROJECT, 'README.md')).map((link) => link.split('#')[0]);
  expect(linked).toEqual(expect.arrayContaining(filesOf('docs/**/*.md')));
});

it('every page that a message, a comment or a generated file names is there', () => {
  const named = filesOf('action.yml', '{src,scripts,templates,.github,.ci}/**').flatMap(
    (file) => readFileSync(join(PROJECT, file), 'utf8').match(/(?<=[\s`'"(]|\.\.\/)docs\/[\w/-]+\.md/g) ?? [],
  );
  // Released versions point their users to these three, so they can never move.
  const released = ['docs/detecting.md', 'docs/formats.md', 'docs/rules-json.md'];
  expect(named.length).toBeGreaterThan(0);
  expect([...named, ...released].filter((page) => !existsSync(join(PROJECT, page)))).toEqual([]);
});
