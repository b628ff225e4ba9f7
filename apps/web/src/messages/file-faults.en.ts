import type { Translation } from '../i18n/locales.js';
import type tr from './file-faults.tr.js';

export default {
  line: 'Line {line, number}:',
  reasons: {
    'not-a-game': 'This is not a GCG game file.',
    'unreadable-line': 'The line cannot be read.',
    'unreadable-move': 'The move cannot be read.',
    'unreadable-number': 'The score or the total is not a number.',
    'unknown-letter': 'A letter is not in the tile set.',
    'unknown-player': 'The move belongs to a player whom the file does not introduce.',
    'bad-player': 'The player line is faulty.',
    'unsupported-board': 'The game was not played on the standard board.',
    'too-many-moves': 'A game has at most 1,000 moves.',
    'too-many-words': 'A list has at most 2,000,000 entries, or 500,000 as JSON.',
    'not-text': 'This is not a text file. Save the list as UTF-8 text, a word a line.',
    'bad-json': 'The JSON is broken or cut short.',
    'not-an-index': 'This JSON is neither TDK’s index nor an array of words.',
    'web-page': 'This is a web page. Save the list itself, as JSON or as plain text.',
    'several-columns':
      'Several words share a line, so it is unclear which are meant. Put one word on each line, or head the column of words with “kelime”.',
    'garbled-letters': 'The Turkish letters are garbled. Save the original list again as UTF-8.',
    'wrong-casing': 'A change of case has mixed up I and İ. Upload the original list.',
    'no-words': 'The file holds no playable word.',
  },
  warnings: {
    'text-ignored': 'Text that could not be understood was skipped.',
    'player-assumed': 'A player is not introduced, and was taken from the moves.',
    'name-assumed': 'The nickname has a space, so the whole line was taken as the name.',
    'cut-off': 'The file seems to be cut off here.',
    'unknown-tile-set': 'The tile set that the file names is unknown.',
    'unknown-encoding': 'The encoding that the file names is unknown.',
    'rack-letter-dropped': 'A rack letter that is not in the set was dropped.',
    'no-score': 'The move has no written score.',
  },
} satisfies Translation<typeof tr>;
