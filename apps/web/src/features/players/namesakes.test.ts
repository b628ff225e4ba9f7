import { labelOf, marksOf, namesApart, type Person } from './namesakes.js';

const person = (displayName: string, number: number, club?: string): Person => ({
  displayName,
  number,
  club,
});
const apart = (...people: Person[]) => people.map(namesApart(people));

test('only namesakes get more than their name, and the club where that is enough', () => {
  expect(
    apart(person('Işık Öz', 1, 'Van'), person('IŞIK ÖZ', 2, 'Muş'), person('Ada Su', 3, 'Van')),
  ).toEqual(['Işık Öz · Van', 'IŞIK ÖZ · Muş', 'Ada Su']);
});

test('namesakes of one club, or of none, get their numbers', () => {
  expect(apart(person('Ali', 1, 'Van'), person('Ali', 2, 'VAN'), person('Ali', 3))).toEqual([
    'Ali #1 · Van',
    'Ali #2 · VAN',
    'Ali #3',
  ]);
});

test('someone who is listed twice is not their own namesake', () => {
  expect(apart(person('Ali', 1), person('Ali', 1))).toEqual(['Ali', 'Ali']);
});

test('a masked name does not get its number twice', () => {
  const masked = person('A. K. #12', 12, 'Van');
  expect([labelOf(masked), marksOf(masked)]).toEqual(['A. K. #12 · Van', 'Van']);
  expect(labelOf(person('Masa #112', 12))).toBe('Masa #112 #12');
});
