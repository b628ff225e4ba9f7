import { excerpt } from '../excerpt.js';
import { tidy } from '../tidy.js';
import { unplayedWorth, type PlayerRow } from '../tournament-file/player-rows.js';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import { wordsOf } from '../tournament-file/text.js';

const isNumber = (word: string): boolean => /^([+-]?\d{1,5}|[12]-\d{1,3})$/.test(word);

/** In its four columns, a flag stands apart from a short score: `2 85`, `1  7`, `2 -5`. */
const PADDED_SCORE = /(?<= [12]) (?=[\d-]\d +\+?\d)|(?<= [12]) {2}(?=\d +\+?\d)/g;

/** Widths vary and a name may overrun its columns, so the numbers are read from the right. */
function split(text: string): { name: string[]; numbers: string[] } {
  const words = wordsOf(text);
  const length = words.findLastIndex((word) => !isNumber(word)) + 1;
  return { name: words.slice(0, length), numbers: words.slice(length) };
}

/** The starter's `+` touches the score where the opponent's number has three digits. */
function withStartsApart(text: string): string {
  return text.replace(/(?<=\d{3})(?=\+)|(?<= [12]?-?\d\d?)(?=\+\d{3})/g, ' ');
}

function withScoresWhole(text: string): string {
  return text.replace(PADDED_SCORE, (gap) => '0'.repeat(gap.length)).replace(/ ([12])0-/g, ' $1-');
}

/** The line after a division's name: `0`, or who played the best word, the word and its score. */
export function isHighWordLine(text: string): boolean {
  const { name, numbers } = split(withStartsApart(text));
  return name.length === 0 ? numbers.length < 3 : numbers.length === 1;
}

interface Fields {
  readonly name: string;
  readonly scores: string[];
  readonly opponents: string[];
}

/** The fields, or the text that is none. */
function fieldsOf(text: string): Fields | string {
  const { name, numbers } = split(text);
  const stray = name.slice(1).some((word) => /^\d{3,}$/.test(word)) ? name.at(-1) : undefined;
  if (numbers.length % 2 === 1) {
    const [, end, score] = /^(.*\D)(\d{4})$/.exec(name.at(-1) ?? '') ?? [];
    // A long name has run into the first score, or the name ends in a small number.
    if (end && score) {
      name.splice(-1, 1, end);
      numbers.unshift(score);
    } else if (/^\d\d?$/.test(numbers[0] ?? '')) name.push(...numbers.splice(0, 1));
  }
  const opponents = numbers.filter((_, at) => at % 2 === 1);
  const wrong = stray ?? opponents.find((word) => word.includes('-'));
  if (wrong !== undefined || name.length === 0 || numbers.length % 2 === 1) {
    return wrong ?? wordsOf(text).join(' ');
  }
  const scores = numbers.filter((_, at) => at % 2 === 0);
  return { name: tidy(name.join(' ').replace(/(?<=.)@\d+$/, '')), scores, opponents };
}

/**
 * Outside tsh's columns, `2 85` may as well be a score of 2 and the opponent 85, or the opponent 2
 * and a score of 85. Read as one score, those leave a number over or name no possible opponent.
 */
function likeliestFields(text: string, players: number): Fields | string {
  const [plain, whole] = [withStartsApart(text), withScoresWhole(withStartsApart(text))];
  if (whole === plain) return fieldsOf(plain);
  const readings = [fieldsOf(whole), fieldsOf(plain)].filter((each) => typeof each !== 'string');
  const strangers = ({ opponents }: Fields): number =>
    opponents.filter((word) => Number(word) < 1 || Number(word) > players).length;
  // A number that is left over passes for the end of the name, unless a gap sets it apart.
  const leftOver = ({ name }: Fields): number => {
    if (!/ \d\d?$/.test(name)) return 0;
    return text.normalize().startsWith(`${name}  `) ? -1 : 1;
  };
  const doubts = (fields: Fields): number => 2 * strangers(fields) + leftOver(fields);
  return readings.sort((a, b) => doubts(a) - doubts(b))[0] ?? fieldsOf(plain);
}

/** Where a row stands: its line in the file, and its number among the division's players. */
export interface RowPlace {
  readonly line: number;
  readonly number: number;
  readonly players: number;
}

export function readRow(text: string, place: RowPlace): PlayerRow | FileProblem {
  const { line, number, players } = place;
  const fields = likeliestFields(text, players);
  if (typeof fields === 'string') {
    return problem(line, 'unreadable-row', { value: excerpt(fields) });
  }
  const rounds = fields.opponents.map((word, at): PlayerRow['rounds'][number] => {
    const [opponent, score = ''] = [Number(word), fields.scores[at]];
    if (opponent === number) return withoutGame(score);
    return { kind: 'game', opponent, starts: word.startsWith('+'), ...resultOf(score) };
  });
  return { line, name: fields.name, rounds };
}

/** A win adds 2000 and a tie 1000. With a negative score, as in `2-10`, the flag stands apart. */
function resultOf(word: string): { score: number; won: number } {
  const [, flag, negative] = /^([12]?)(-\d+)$/.exec(word) ?? [];
  if (negative) return { score: Number(negative), won: Number(flag) / 2 };
  const thousands = Math.min(2, Math.floor(Number(word) / 1000));
  return { score: Number(word) - 1000 * thousands, won: thousands / 2 };
}

/** Below these, a score is a token for a loss. Above, it is that of a game lost to a stand-in. */
const BYE_SPREADS = { least: 10, most: 150 };

/** A game against oneself. A plain `0` is a missed round, and tsh writes a forfeit as `0000`. */
function withoutGame(word: string): PlayerRow['rounds'][number] {
  if (word === '0') return undefined;
  const { score, won } = resultOf(word);
  const isByeSpread = won === 0 && score >= BYE_SPREADS.least && score <= BYE_SPREADS.most;
  return unplayedWorth(isByeSpread ? 1 : won);
}
