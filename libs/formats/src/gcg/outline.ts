import { SHEET_LIMITS } from '@istaka/rules';
import { tidy } from '../tidy.js';
import { failure, quoted, type GcgFailure, type GcgWarning } from './game.js';

export interface SourceLine {
  readonly line: number;
  readonly text: string;
}

export interface Pragma extends SourceLine {
  /** In lower case, without the `#`. */
  readonly name: string;
}

/** A file's lines, sorted into pragmas and moves, without their first character. */
export interface Outline {
  readonly ok: true;
  readonly pragmas: Pragma[];
  readonly moves: SourceLine[];
  readonly warnings: GcgWarning[];
  /** Whether the last line is a move with no line break after it. */
  readonly endsInMove: boolean;
}

const RUNS_ON = new Set(['note', 'description']);
const LOOKS_LIKE_A_MOVE = /^\S+(?: \S+){0,4}:\s.*\s[+-]\d+\s+-?\d+$/;

export function outlineOf(source: string): Outline | GcgFailure {
  const lines = source.split(/\r{0,2}\n|\r/);
  const endsInMove = tidy(lines.at(-1) ?? '').startsWith('>');
  const outline: Outline = { ok: true, pragmas: [], moves: [], warnings: [], endsInMove };
  const { pragmas, moves, warnings } = outline;
  let place: 'above' | 'game' | 'note' = 'above';

  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    const text = tidy(raw);
    if (text === '') continue;
    if (text.startsWith('>')) {
      if (moves.length === SHEET_LIMITS.lines) {
        return failure(line, 'too-many-moves', `a game has at most ${SHEET_LIMITS.lines} moves`);
      }
      moves.push({ line, text: text.slice(1).trimStart() });
      place = 'game';
    } else if (text.startsWith('#')) {
      const [word = ''] = text.slice(1).split(' ', 1);
      const name = word.toLowerCase();
      pragmas.push({ line, name, text: text.slice(word.length + 2) });
      // A run-on line of a note may itself begin with `#`.
      if (RUNS_ON.has(name)) place = 'note';
      else if (place === 'above') place = 'game';
    } else if (place === 'game') {
      const message = `${quoted(text)} is neither a move (">") nor a pragma ("#")`;
      return failure(line, 'unreadable-line', message);
    } else if (LOOKS_LIKE_A_MOVE.test(text)) {
      const message = `${quoted(text)} looks like a move, but has no ">" and was passed over`;
      warnings.push({ line, code: 'text-ignored', message });
    } else if (place === 'above' && warnings.length === 0) {
      warnings.push({ line, code: 'text-ignored', message: 'text above the game was passed over' });
    }
  }
  return outline;
}

export function pragmaNamed({ pragmas }: Outline, ...names: string[]): Pragma | undefined {
  return pragmas.find(({ name, text }) => names.includes(name) && text !== '');
}
