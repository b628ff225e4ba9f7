import type { Translation } from '../i18n/locales.js';
import type tr from './spreadsheet-problems.tr.js';

export default {
  refused: 'The file could not be read, and nothing was stored.',
  warnings: 'Warnings',
  line: 'Line {line, number}:',
  lineOfFile: '{file}, line {line, number}:',
  similarToKnown: '{player} may be the known player {other} #{number}.',
  columns: {
    name: 'name',
    surname: 'surname',
    club: 'club',
    city: 'city',
    birthYear: 'birth year',
    licence: 'licence',
    rating: 'rating',
    division: 'division',
    date: 'date',
    event: 'event',
    round: 'round',
    table: 'table',
    player: 'player',
    score: 'score',
    place: 'place',
  },
  codes: {
    'empty-file': 'The file holds no players or results.',
    'not-text': 'This is neither text nor an .xlsx workbook.',
    'too-large': 'The file is over {limit} MB.',
    'too-many-players': 'A division holds at most {limit} players.',
    'too-many-rounds': 'A division holds at most {limit} rounds.',
    'too-many-results': 'Players times rounds exceed {limit}; split the file.',
    'unreadable-row': 'Not a player’s row, near “{value}”.',
    'no-header-line': 'The file does not start with *M, a date and a name.',
    'no-end-line': 'There is no END OF FILE line; the file may be cut short.',
    'placeholder-scores': 'An *N header: the scores are placeholders, so spreads mean nothing.',
    'bye-as-player': '“{player}” is a bye entered as a player; its games count as byes.',
    'short-row': '{player}: the row has {count} of {expected} rounds.',
    'unknown-opponent':
      'Round {round}, {player}: there is no opponent {value}; the game is left out.',
    'pairings-disagree':
      'Round {round}: {player} names {other}, but line {otherLine} disagrees; the game is left out.',
    'flag-overrules-score':
      'Round {round}, {player} – {other}: the win flags contradict the scores, and are followed.',
    'flag-contradicts-score':
      'Round {round}, {player} – {other}: the win flags are inconsistent; the scores are followed.',
    'negative-score': 'Round {round}, {player}: a negative score ({value}); it is kept.',
    'zero-score':
      'Round {round}, {player} – {other}: a score of 0; it counts as played, but may be a forfeit or missing.',
    'missing-result':
      'Round {round}, {player}: the score or opponent is missing, so the round does not count.',
    'missing-values': '{column}: values are missing (00) on {count} of the lines.',
    'closed-up-rows':
      'Games that stand at different places in their two rows: {count}. The rows seem closed up over unplayed rounds, so games are matched by opponent and order; their round numbers may not be the event’s.',
    'perhaps-latin-1':
      'If the file is in Latin-1, “{player}” is “{other}”. If so, tick “Read the file as Latin-1”.',
    'broken-zip': 'The zip is damaged or has a password; make it again.',
    'too-many-files': 'The zip holds over {limit} files.',
    'no-tsh-event': 'This is no .xlsx workbook, and no zip that holds the .t files of an event.',
    'several-events': 'The zip holds several events ({value}, {other}); zip each alone.',
    'no-divisions': 'There is no division line, such as “division a a.t”.',
    'too-many-divisions': 'An event holds at most {limit} divisions.',
    'repeated-division': '“{value}” repeats the name or the file of an earlier division.',
    'file-missing': 'The division’s file is not in the zip: {value}',
    'file-not-read': '{value} is no division of the event, and is not read.',
    'unknown-encoding':
      'Files in {value} cannot be read; save the .t files as UTF-8 and set tfile_encoding to utf8.',
    'cap-not-applied': '{column} is not applied: spreads count in full.',
    'rows-disagree':
      '{column} disagrees with line {otherLine}. An event has one set of rules, and a player one club, rating and seed.',
    'match-before-playoff':
      'Round {round} has a playoffMatch, but by plannedRounds and playoffPlayers it is no round of a playoff.',
    'wrong-seeds':
      'There are rounds after the planned ones, so playoffSeed must number 2, 4 or 8 players from 1.',
    'wrong-match':
      'Round {round}: {value} must be between exactly two players who have a playoffSeed.',
    'plays-self': '{player} is in one game twice; two people need different names.',
    'no-scores': '{player}: the game has no scores, so it does not count.',
    'rounds-from-dates':
      'The file gives no rounds, so they are numbered by date, and within a day by the order of the rows.',
    'value-left-out': '“{value}” is not a possible {column}, so the entrant is read without one.',
    'too-many-workbook-cells':
      'The workbook has over {limit} rows and cells; save the sheet as CSV.',
    'too-many-workbook-texts':
      'The workbook has over {limit} different texts; save the sheet as CSV.',
    'old-workbook': 'An .xls or password-protected workbook; save it as .xlsx or CSV.',
    'broken-workbook': 'The file is damaged, or is not an .xlsx workbook.',
    'other-sheet': 'The sheet “{value}” has such columns too, and is not read.',
    'missing-columns': 'The header row lacks {column}.',
    'repeated-column': 'Two columns could be {column}.',
    'broken-quotes': 'A quotation mark is not closed, or is closed in mid-cell.',
    'too-many-cells':
      '{count} cells under {expected} headings; quote a cell that holds the separator.',
    'empty-cell': '{column} is empty.',
    'wrong-value': '“{value}” is not a possible {column}.',
    'ambiguous-number':
      '“{value}” ({column}) can be read in two ways; write it without separators.',
    'ambiguous-date': '“{value}” may have the day or the month first; write it as 2026-03-04.',
    'date-needed': 'This game has no date. Add a date column, or choose a day for undated rows.',
    'future-date': 'The game’s date is in the future.',
    'bad-date': 'The game’s date is before 1900.',
    'places-against-scores':
      'The places are not those of the scores. Import this event as a tournament.',
    'plays-twice':
      '{player} is in round {round} twice (line {otherLine}); two people need different names.',
    'repeated-row': 'This row repeats line {otherLine}. Both count, as two games.',
    'unlikely-score': '{player} has the unlikely score {value}.',
    'unlikely-score-in-round': '{player} has the unlikely score {value} in round {round}.',
    'differs-from-stored':
      'These players have a stored game of that day, {value}, with other scores or in another round. This row is added as a second game. If it corrects that one, amend that result first.',
    'more-of-the-kind': 'From this line on, {count} more rows have the warning above.',
    'bye-with-score': '{player} has a score and no opponent; it is read as a spread of {value}.',
    'not-a-result': '“{value}” is not a result, so the row is left out.',
    'not-an-entrant': '“{value}” is not a name, so the row is left out.',
    'same-person': '{player} and {other} are one person, who cannot play against themselves.',
    'same-licence': 'The licence number {value} is on line {otherLine} too.',
    'same-name': '{player} is on line {otherLine} too.',
    'erased-name': 'A player on this line was erased, and stays without a name.',
    'similar-name': '{player} may be the same person as {other} on line {otherLine}.',
  },
} satisfies Translation<typeof tr>;
