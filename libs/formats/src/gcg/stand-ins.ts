import type { Outline } from './outline.js';
import type { SeatedLine } from './players.js';

const NOTHING = 'nothing';
const NOTE = /^Filled in: (.{1,70})\. Recorded: (.{1,70})\.$/;

/** Other programs need tiles that the table never wrote. A note under the move says which. */
export function standInNote(written: string, recorded: string): string {
  return `#note Filled in: ${written.trim()}. Recorded: ${recorded.trim() || NOTHING}.`;
}

/** The moves as they were recorded. A move that was edited since no longer fits its note. */
export function withoutStandIns(moves: readonly SeatedLine[], { pragmas }: Outline): SeatedLine[] {
  const notes = pragmas.filter(({ name, text }) => name === 'note' && NOTE.test(text));
  let next = 0;
  return moves.map((move, index) => {
    while ((notes[next]?.line ?? Infinity) < move.line) next += 1;
    const note = notes[next];
    if (!note || note.line > (moves[index + 1]?.line ?? Infinity)) return move;
    const [, written = '', recorded = ''] = NOTE.exec(note.text) ?? [];
    if (!move.text.startsWith(`${written} `)) return move;
    const text = (recorded === NOTHING ? '' : recorded) + move.text.slice(written.length);
    return { ...move, text: text.trim() };
  });
}
