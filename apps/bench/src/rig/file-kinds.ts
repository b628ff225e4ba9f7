import {
  readEntrants,
  readGcg,
  readTournamentFile,
  scanResults,
  writeTournamentFile,
} from '@istaka/formats';
import { createLexicon, decodeText, readWordList } from '@istaka/lexicon';
import { portableCryptography, verifyRecord } from '@istaka/record';
import { TILE_SETS, TURKISH, auditSheet } from '@istaka/rules';
import { resultsSheet } from './big-event.js';
import { recordOfPasses } from './long-record.js';
import { asWorkbook, workbookWith } from './workbooks.js';

type Content = string | Uint8Array;

export interface Parsed {
  readonly ok: boolean;
  readonly milliseconds: number;
  /** The peak of the whole process. */
  readonly megabytes: number;
}

interface FileKind {
  readonly unit: string;
  readonly usual: number;
  /** About the most that is accepted. */
  readonly limit: number;
  readonly fileOf: (size: number) => Content;
  /** Whether it was accepted. */
  readonly read: (bytes: Uint8Array) => boolean;
  /** Files within the limit of bytes that must be refused. */
  readonly costly?: Readonly<Record<string, () => Content>>;
}

const lines = (count: number, lineOf: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => `${lineOf(at)}\n`).join('');

const passes = (count: number): string => lines(count, (at) => `>${'ab'.charAt(at % 2)}: - +0 0`);
const results = (count: number): string => resultsSheet(count / 250, 500);

/** Distinct words of ten letters, in no order. */
function wordOf(at: number): string {
  const { alphabet } = TURKISH;
  const digits = [...((at * 2654435761) % 29 ** 10).toString(29).padStart(10, '0')];
  return digits.map((digit) => alphabet[parseInt(digit, 29)]).join('');
}

function tournamentFile(format: 'tsh' | 'tou'): FileKind {
  return {
    unit: 'players in 40 rounds',
    usual: 80,
    limit: format === 'tsh' ? 5000 : 900,
    fileOf(players) {
      const reading = readTournamentFile(resultsSheet(players, 40));
      const file =
        reading.ok && writeTournamentFile({ ...reading.file, date: '2026-03-04' }, format);
      if (!file || !file.ok) throw new Error(`Cannot write ${format}`);
      return file.text;
    },
    read: (bytes) => readTournamentFile(bytes).ok,
  };
}

function readsAsLexicon(bytes: Uint8Array): boolean {
  const list = readWordList(decodeText(bytes));
  return list.ok && createLexicon(list.words).words.length > 0;
}

const readsAsResults = (bytes: Uint8Array): boolean => scanResults(bytes, () => undefined).ok;

export const FILE_KINDS: Readonly<Record<string, FileKind>> = {
  GCG: {
    ...{ unit: 'moves', usual: 30, limit: 1000, fileOf: passes },
    read(bytes) {
      const reading = readGcg(bytes);
      if (!reading.ok) return false;
      const { entries, tileSet } = reading.game;
      return auditSheet(entries, { tileSet: TILE_SETS[tileSet], seats: 2 }).rows.length > 0;
    },
    costly: { '76,000 moves': () => passes(76_000) },
  },
  Record: {
    ...{ unit: 'lines', usual: 100, limit: 76_000, fileOf: recordOfPasses },
    read: (bytes) =>
      verifyRecord(JSON.parse(decodeText(bytes)), { cryptography: portableCryptography }).valid,
  },
  '.t': tournamentFile('tsh'),
  '.TOU': tournamentFile('tou'),
  Entrants: {
    ...{ unit: 'rows', usual: 100, limit: 5000 },
    fileOf: (count) => `name,club,rating\n${lines(count, (at) => `${wordOf(at)},Moda,1500`)}`,
    read: (bytes) => readEntrants(bytes).ok,
  },
  'Results as CSV': {
    ...{ unit: 'games', usual: 1000, limit: 1_000_000, read: readsAsResults },
    fileOf: results,
  },
  'Results as xlsx': {
    ...{ unit: 'games', usual: 1000, limit: 250_000, read: readsAsResults },
    fileOf: (count) => asWorkbook(results(count)),
    costly: {
      'one long string in every cell': () =>
        workbookWith('<row><c t="s"><v>0</v></c></row>'.repeat(30_000), [' '.repeat(1_000_000)]),
      '12 million cells': () => workbookWith(`<row>${'<c/>'.repeat(12_000_000)}</row>`, []),
    },
  },
  'Word list': {
    ...{ unit: 'words', usual: 60_000, limit: 2_000_000, read: readsAsLexicon },
    fileOf: (count) => lines(count, wordOf),
    costly: { '49 MB of words': () => lines(100_000, wordOf).repeat(42) },
  },
  'TDK’s index': {
    ...{ unit: 'words', usual: 50_000, limit: 500_000, read: readsAsLexicon },
    fileOf: (count) => `[${lines(count - 1, (at) => `{"madde":"${wordOf(at)}"},`)}{"madde":"EV"}]`,
  },
};
