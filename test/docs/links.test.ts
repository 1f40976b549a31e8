import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));

const found = (pattern, path) => [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, text]) => text);

const anchorsIn = (path) =>
  found(/^#+ (.*)/gm, path).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link within the docs leads to a file, and to its heading', () => {
  const links = ['README.md', ...docs.map((name) => join('docs', name))].flatMap((page) =>
    found(/\]\((?!https?:)([^)\s]+)\)/g, join(ROOT, page)).map((link) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(0);
  expect(broken).toEqual([]);
});
