import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../../src/workspace/node/compile.ts';

const STATEMENTS = [
  'note(1)',
  '(note(2))',
  '(() => note(3))()',
  'void note(4)',
  'var a = note(5), b = new Array(note(6))',
  'if (note(0)) note(7); else(note)(8)',
  'note?.(9)?.toFixed()',
  '[1].map(async (n) => note(n))',
  'note((async function f(a, b) {}, 1), `\n${note(10)}`)',
  'new (class extends Object { constructor() { super(); note(11) } })',
  'do note(12); while (0)',
];

function notesOf(code) {
  const notes = [];
  const same = (value) => value;
  new Function('note', '__node', code)((value) => (notes.push(value), value), {
    watch: same,
    watchCalls: same,
  });
  return notes;
}

test('compiling changes neither what code does nor its lines', () => {
  const statement = fc.tuple(
    fc.constantFrom(...STATEMENTS),
    fc.constantFrom(';', ';\n', ';\r\n\r\n', ' // c\n;'),
  );
  fc.assert(
    fc.property(fc.array(statement), fc.constantFrom('/a.js', '/a.ts'), (parts, path) => {
      const source = parts.flat().join('');
      const { code } = compile(source, path, undefined);
      expect(notesOf(code)).toEqual(notesOf(source));
      expect(code.split('\n')).toHaveLength(source.split('\n').length);
    }),
    { seed: 1 },
  );
});
