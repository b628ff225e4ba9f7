import fc from 'fast-check';
import { readGcg } from './read.js';
import { EVERY_LINE, auditOf, gameOf, gcg } from './testing/games.js';
import { canonicalGcg, writeGcg } from './write.js';

const SEEDED = { seed: 225, numRuns: 400 };

/** Whatever is read can be audited, and written out to the same boards and totals. */
function expectGameOrMessage(source: string | Uint8Array) {
  const reading = readGcg(source);
  if (!reading.ok) {
    expect(reading.line).toBeGreaterThanOrEqual(1);
    expect(reading.line).toBeLessThanOrEqual(source.length + 1);
    expect(reading.message).toMatch(/^[^\n]+$/);
    return false;
  }
  const { board, declaredTotals } = auditOf(reading.game);
  expect(auditOf(gameOf(writeGcg(reading.game)))).toMatchObject({ board, declaredTotals });
  // Whatever is filled in for other programs, the file reads back as it would without.
  const plain = gameOf(canonicalGcg(reading.game)).entries;
  for (const dialect of ['macondo', 'quackle'] as const) {
    expect(gameOf(writeGcg(reading.game, dialect)).entries).toEqual(plain);
  }
  return true;
}

function shareRead(sources: fc.Arbitrary<string | Uint8Array>) {
  return fc.sample(sources, SEEDED).filter(expectGameOrMessage).length / SEEDED.numRuns;
}

test('random bytes are refused with a line', () => {
  expect(shareRead(fc.uint8Array({ maxLength: 200, size: 'max' }))).toBe(0);
});

test('a damaged game gives a result or a message with a line', () => {
  const scrap = fc.oneof(
    fc.constantFrom('', ...'.?-+():>#\n 09İıQ'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(EVERY_LINE.length), fc.nat(3), scrap), { maxLength: 4 });
  const damaged = edits.map((list) =>
    list.reduce(
      (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
      EVERY_LINE,
    ),
  );
  expect(shareRead(damaged)).toBeGreaterThan(0.2);
});

test('well-formed nonsense is always read to the end', () => {
  const letters = (marks: string, minLength: number) =>
    fc.string({ unit: fc.constantFrom(...marks), minLength, maxLength: 9 });
  const row = fc.integer({ min: 0, max: 17 });
  const column = fc.constantFrom(...'AGHhIJOPZ');
  const position = fc.oneof(fc.tuple(row, column), fc.tuple(column, row)).map((at) => at.join(''));
  const move = fc.oneof(
    fc.tuple(position, letters('AEİJıi.', 1)).map((parts) => parts.join(' ')),
    fc.constantFrom('-', '--', '-3', '-AĞ', '(challenge)', '(time)', '(AE)', '()'),
  );
  const figures = fc.constantFrom('', '+0', '+12 12', '-2 -2', '+-2 5');
  const line = fc
    .tuple(fc.constantFrom('>a:', '>b:'), letters('AEĞ?', 0), move, figures)
    .map((fields) => fields.join(' '));
  expect(shareRead(fc.array(line).map((lines) => gcg(...lines)))).toBe(1);
});
