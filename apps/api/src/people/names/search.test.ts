import { readSearch } from './search.js';

test.each([
  ['Ali Al', ['%ali%']],
  ['AY, Ayşe ayşe', ['%ayse%']],
  ['Ali Alp', ['%ali%', '%alp%']],
])('a search for "%s" leaves out only the words that another holds', (text, patterns) => {
  expect(readSearch(text).patterns).toEqual(patterns);
});
