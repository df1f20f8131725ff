import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { asSectionBody, readMarkdown } from '../../../src/lessons/format/read-markdown.ts';
import { compileFiles, fixture } from '../../support/lesson-files.ts';

const SEEDED = { seed: 6, numRuns: 200 };
const SOURCES = ['lesson.yaml', 'en.md', 'zh.md'];
const PIECES = [
  '\n',
  '\r',
  '\t',
  ' ',
  '## ',
  '```',
  '\\',
  '- [x] ',
  ': ',
  '- ',
  '{',
  ']',
  '*a',
  '&a ',
  '!!binary ',
  '? ',
  '"',
  '---\n',
  '__proto__',
  '好',
];
const scraps = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

function expectLessonOrPlacedMistakes(files) {
  const { lesson, problems } = compileFiles(files);
  expect(lesson === undefined).toBe(problems.length > 0);
  for (const { file, line, message } of problems) {
    expect(message).not.toMatch(/^$|Cannot read prop|is not a function|call stack/);
    expect(line).toBeGreaterThanOrEqual(1);
    expect(line).toBeLessThanOrEqual(
      Buffer.from(files[file])
        .toString()
        .split(/\r\n?|\n/).length,
    );
  }
}

test('any bytes', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SOURCES), fc.uint8Array(), (file, bytes) =>
      expectLessonOrPlacedMistakes({ ...fixture, [file]: bytes }),
    ),
    SEEDED,
  );
});

test('any slip of the keyboard', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SOURCES), fc.nat(), fc.nat(30), scraps, (file, place, cut, typed) => {
      const text = fixture[file];
      const at = place % text.length;
      expectLessonOrPlacedMistakes({ ...fixture, [file]: text.slice(0, at) + typed + text.slice(at + cut) });
    }),
    SEEDED,
  );
});

test('any value at any place of lesson.yaml', () => {
  const source = parse(fixture['lesson.yaml']);
  fc.assert(
    fc.property(fc.nat(120), fc.jsonValue({ maxDepth: 3 }), (place, value) => {
      let count = 0;
      const yaml = JSON.stringify(source, (_, each) => (count++ === place ? value : each), 1);
      expectLessonOrPlacedMistakes({ ...fixture, 'lesson.yaml': yaml });
    }),
    SEEDED,
  );
});

test('any text can be written as one section', () => {
  fc.assert(
    fc.property(scraps, (scrap) => {
      const text = `a${scrap.replaceAll('\r', '\n')}z`;
      const read = readMarkdown('en.md', `# t\n## say it\n${asSectionBody(text)}\n## aim\nx`);
      expect([read.problems, read.text.sayings]).toEqual([[], { it: text.replace(/[ \t]+$/gm, '') }]);
    }),
    SEEDED,
  );
});
