interface Fact {
  player: string;
  other: string;
  round: number;
  count: number;
  expected: number;
  limit: number;
  column: string;
  value: string;
  otherLine: number;
  /** Which file of a zip the line is in. */
  file: string;
}
type Facts<Names extends keyof Fact> = Pick<Fact, Names>;

const MESSAGES = {
  'empty-file': () => 'the file holds no players or results',
  'not-text': () => 'this is not a text file or an .xlsx workbook',
  'too-large': (f: Facts<'limit'>) => `the file, unpacked if need be, is over ${f.limit} MB`,
  'too-many-players': (f: Facts<'limit'>) => `a division holds at most ${f.limit} players`,
  'too-many-rounds': (f: Facts<'limit'>) => `a division holds at most ${f.limit} rounds`,
  'too-many-results': (f: Facts<'limit'>) =>
    `the divisions hold over ${f.limit} players times rounds; split the file`,

  'unreadable-row': (f: Facts<'value'>) => `not a player's row, near "${f.value}"`,
  'no-header-line': () => 'the file does not start with *M, a date and the name of the event',
  'no-end-line': () => 'there is no END OF FILE line, so the file may be cut short',
  'placeholder-scores': () =>
    'an *N header: the scores are placeholders, so the spreads mean nothing',
  'bye-as-player': (f: Facts<'player'>) =>
    `"${f.player}" is a bye entered as a player; games against it count as byes`,
  'short-row': (f: Facts<'player' | 'count' | 'expected'>) =>
    `the row of ${f.player} is short: ${f.count} of ${f.expected} rounds`,
  'closed-up-rows': (f: Facts<'count'>) =>
    `${f.count} of the games stand at different places in their two rows, as when rows are closed up over unplayed rounds; they are matched by opponent and order, so their round numbers may not be the event's`,
  'perhaps-latin-1': (f: Facts<'player' | 'other'>) =>
    `${f.player} is ${f.other} if the file is in Latin-1; if so, ask for it to be read as Latin-1`,
  'unknown-opponent': (f: Facts<'player' | 'round' | 'value'>) =>
    `round ${f.round}: ${f.player} has opponent ${f.value}, who is not in the division; the game is left out`,
  'pairings-disagree': (f: Facts<'player' | 'other' | 'round' | 'otherLine'>) =>
    `round ${f.round}: the pairings disagree: ${f.player} names ${f.other}, whose row (line ${f.otherLine}) does not name them back; the game is left out`,
  'flag-overrules-score': (f: Facts<'player' | 'other' | 'round'>) =>
    `round ${f.round}: the win flags of ${f.player} and ${f.other} contradict the scores; the flags agree with each other and are followed`,
  'flag-contradicts-score': (f: Facts<'player' | 'other' | 'round'>) =>
    `round ${f.round}: the win flags of ${f.player} and ${f.other} contradict the scores and each other; the scores are followed`,
  'negative-score': (f: Facts<'player' | 'round' | 'value'>) =>
    `round ${f.round}: ${f.player} has a negative score, ${f.value}; it is kept`,
  'zero-score': (f: Facts<'player' | 'other' | 'round'>) =>
    `round ${f.round}: the game of ${f.player} and ${f.other} has a score of 0; it counts as played, but may be a forfeit or a missing result`,
  'missing-result': (f: Facts<'player' | 'round'>) =>
    `round ${f.round}: the score or opponent of ${f.player} is missing, so the round does not count`,
  'missing-values': (f: Facts<'column' | 'count'>) =>
    `${f.column} has missing values (00), on ${f.count} of the lines`,

  'broken-zip': () => 'the zip is damaged or has a password; make it again',
  'too-many-files': (f: Facts<'limit'>) => `the zip holds over ${f.limit} files`,
  'no-tsh-event': () => 'this is no .xlsx workbook, and no zip that holds the .t files of an event',
  'several-events': (f: Facts<'value' | 'other'>) =>
    `the zip holds several events, in ${f.value} and ${f.other}; zip each alone`,
  'no-divisions': () => 'there is no division line, such as "division a a.t"',
  'too-many-divisions': (f: Facts<'limit'>) => `an event holds at most ${f.limit} divisions`,
  'repeated-division': (f: Facts<'value'>) =>
    `"${f.value}" repeats the name or the file of an earlier division`,
  'file-missing': (f: Facts<'value'>) => `the division's file ${f.value} is not in the zip`,
  'file-not-read': (f: Facts<'value'>) => `${f.value} is no division of the event, and is not read`,
  'unknown-encoding': (f: Facts<'value'>) =>
    `files in ${f.value} cannot be read; save the .t files as UTF-8 and set tfile_encoding to utf8`,
  'cap-not-applied': (f: Facts<'column'>) => `${f.column} is not applied: spreads count in full`,

  'old-workbook': () =>
    'an .xls or password-protected workbook; save it as a plain .xlsx or as CSV',
  'too-many-workbook-cells': (f: Facts<'limit'>) =>
    `the workbook has over ${f.limit} rows and cells; save the sheet as CSV`,
  'too-many-workbook-texts': (f: Facts<'limit'>) =>
    `the workbook has over ${f.limit} different texts; save the sheet as CSV`,
  'broken-workbook': () => 'the file is damaged, or is not an .xlsx workbook',
  'other-sheet': (f: Facts<'value'>) =>
    `the sheet "${f.value}" has such columns too, and is not read`,
  'missing-columns': (f: Facts<'column'>) => `the header row lacks ${f.column}`,
  'repeated-column': (f: Facts<'column'>) => `two columns could be ${f.column}`,
  'broken-quotes': () => 'a quotation mark is not closed, or is closed in mid-cell',
  'too-many-cells': (f: Facts<'count' | 'expected'>) =>
    `${f.count} cells under ${f.expected} headings; put quotes around a cell that holds the separator`,
  'empty-cell': (f: Facts<'column'>) => `${f.column} is empty`,
  'wrong-value': (f: Facts<'column' | 'value'>) => `"${f.value}" is not a possible ${f.column}`,
  'ambiguous-number': (f: Facts<'column' | 'value'>) =>
    `${f.column} "${f.value}" can be read in two ways; write it without separators`,
  'ambiguous-date': (f: Facts<'value'>) =>
    `"${f.value}" may have the day or the month first; write it as 2026-03-04 or 04.03.2026`,
  'plays-twice': (f: Facts<'player' | 'round' | 'otherLine'>) =>
    `${f.player} is in round ${f.round} twice (see line ${f.otherLine}); two people need different names`,
  'rows-disagree': (f: Facts<'column' | 'otherLine'>) =>
    `${f.column} disagrees with line ${f.otherLine}; an event has one set of rules, and a player one club, rating and seed`,
  'match-before-playoff': (f: Facts<'round'>) =>
    `round ${f.round} has a playoffMatch, but by plannedRounds and playoffPlayers it is no round of a playoff`,
  'wrong-seeds': () =>
    'there are rounds after the planned ones, so playoffSeed must number 2, 4 or 8 players from 1',
  'wrong-match': (f: Facts<'round' | 'value'>) =>
    `round ${f.round}: ${f.value} must be between exactly two players who have a playoffSeed`,
  'plays-self': (f: Facts<'player'>) =>
    `${f.player} is in one game twice; two people need different names`,
  'no-scores': (f: Facts<'player'>) =>
    `the game of ${f.player} has no scores, so it does not count`,
  'rounds-from-dates': () =>
    'the file gives no rounds, so they are numbered by date, and within a day by the order of the rows',
  'value-left-out': (f: Facts<'column' | 'value'>) =>
    `"${f.value}" is not a possible ${f.column}, so the entrant is read without one`,
  'bye-with-score': (f: Facts<'player' | 'value'>) =>
    `${f.player} has a score and no opponent; it is read as a spread of ${f.value} without a game`,
  'not-a-result': (f: Facts<'value'>) => `"${f.value}" is not a result, so the row is left out`,
  'not-an-entrant': (f: Facts<'value'>) => `"${f.value}" is not a name, so the row is left out`,
  'same-licence': (f: Facts<'value' | 'otherLine'>) =>
    `the licence number ${f.value} is on line ${f.otherLine} too`,
  'same-name': (f: Facts<'player' | 'otherLine'>) => `${f.player} is on line ${f.otherLine} too`,
  'similar-name': (f: Facts<'player' | 'other' | 'otherLine'>) =>
    `${f.player} may be the same person as ${f.other} on line ${f.otherLine}`,
};

export type ProblemCode = keyof typeof MESSAGES;
type FactsOf = {
  [Code in ProblemCode]: Parameters<(typeof MESSAGES)[Code]> extends [
    infer Needed extends Partial<Fact>,
  ]
    ? Needed
    : Record<string, never>;
};
const WORDINGS: { [Code in ProblemCode]: (facts: FactsOf[Code]) => string } = MESSAGES;

export const PROBLEM_CODES: readonly string[] = Object.keys(MESSAGES);

export interface FileProblem {
  /** From 1. In a workbook, the row. */
  readonly line: number;
  readonly code: ProblemCode;
  /** In English. Another language is worded from the code and the facts. */
  readonly message: string;
  readonly facts: Partial<Fact>;
}

export function problem<Code extends ProblemCode>(
  line: number,
  code: Code,
  facts: FactsOf[Code],
): FileProblem {
  return { line, code, message: WORDINGS[code](facts), facts };
}

export interface Unreadable {
  readonly ok: false;
  readonly problems: FileProblem[];
}

/** All of a file, or none of it. */
export type Reading<T> = ({ readonly ok: true; readonly warnings: FileProblem[] } & T) | Unreadable;

export const MOST_PROBLEMS = 100;

export function unreadable(problems: FileProblem[]): Unreadable {
  return { ok: false, problems: byLine(problems).slice(0, MOST_PROBLEMS) };
}

/** Says of each problem or warning which file of a zip it is in. */
export function inFile<T>(file: string, reading: Reading<T>): Reading<T> {
  const located = (found: FileProblem): FileProblem => ({
    ...found,
    message: `${file}: ${found.message}`,
    facts: { ...found.facts, file },
  });
  return reading.ok
    ? { ...reading, warnings: reading.warnings.map(located) }
    : { ok: false, problems: reading.problems.map(located) };
}

export function byLine(problems: FileProblem[]): FileProblem[] {
  return problems.toSorted((a, b) => a.line - b.line);
}
