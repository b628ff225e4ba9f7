import { excerpt } from '../excerpt.js';
import { tidy } from '../tidy.js';
import { unplayedWorth, type PlayerRow } from '../tournament-file/player-rows.js';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import { wordsOf } from '../tournament-file/text.js';

const isNumber = (word: string): boolean => /^([+-]?\d{1,5}|[12]-\d{1,3})$/.test(word);

/** Widths vary and a name may overrun its columns, so the numbers are read from the right. */
function split(text: string): { name: string[]; numbers: string[] } {
  const words = wordsOf(text.replace(/(\d{3})\+/g, '$1 +'));
  const length = words.findLastIndex((word) => !isNumber(word)) + 1;
  return { name: words.slice(0, length), numbers: words.slice(length) };
}

/** The line after a division's name: `0`, or who played the best word, the word and its score. */
export function isHighWordLine(text: string): boolean {
  const { name, numbers } = split(text);
  return name.length === 0 ? numbers.length < 3 : numbers.length === 1;
}

export function readRow(text: string, line: number): PlayerRow | FileProblem {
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
    return problem(line, 'unreadable-row', { value: excerpt(wrong ?? wordsOf(text).join(' ')) });
  }
  return {
    line,
    name: tidy(name.join(' ').replace(/(?<=.)@\d+$/, '')),
    rounds: opponents.map((opponent, at) => ({
      kind: 'game',
      opponent: Number(opponent),
      starts: opponent.startsWith('+'),
      ...resultOf(numbers[2 * at] ?? ''),
    })),
  };
}

/** A win adds 2000 and a tie 1000. With a negative score, as in `2-10`, the flag stands apart. */
function resultOf(word: string): { score: number; won: number } {
  const [, flag, negative] = /^([12]?)(-\d+)$/.exec(word) ?? [];
  if (negative) return { score: Number(negative), won: Number(flag) / 2 };
  const thousands = Math.min(2, Math.floor(Number(word) / 1000));
  return { score: Number(word) - 1000 * thousands, won: thousands / 2 };
}

/** A bye is a game against oneself, of which only the flag counts. A plain 0 is a missed round. */
export function withByes(row: PlayerRow, number: number): PlayerRow {
  const rounds = row.rounds.map((cell) => {
    if (cell?.kind !== 'game' || cell.opponent !== number) return cell;
    return cell.won === 0 && cell.score === 0 ? undefined : unplayedWorth(cell.won ?? 0);
  });
  return { ...row, rounds };
}
