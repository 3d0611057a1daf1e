import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SETTING_NAMES } from '../../cli/settings';

const docs = readdirSync('docs', { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);
const pages = ['README.md', ...docs.map((name) => path.join('docs', name))];

function capturesIn(page: string, pattern: RegExp) {
  return [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, captured]) => captured!);
}

/** As GitHub makes it. */
function anchorOf(heading: string) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  if (!existsSync(target)) return false;
  return (
    !anchor ||
    capturesIn(target, /^#+ (.+)$/gm)
      .map(anchorOf)
      .includes(anchor)
  );
}

test.each(pages)('every link in %s leads to a file and a heading', (page) => {
  const links = capturesIn(page, /\]\((?!https?:)([^)\s]+)\)/g);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test('every setting is documented', () => {
  const documented = capturesIn('docs/configuration.md', /`([A-Z_]+)`/g);
  expect(SETTING_NAMES.filter((name) => !documented.includes(name))).toEqual([]);
});
