import type { GcgPlayer } from './game.js';

/** Words before a colon, none of them a score: a move that has lost its colon is no nick. */
const SPACED_NICK = /^(?![^:]* [+-]\d)([^\s:][^:]{0,78} [^\s:]+) ?:/;

/** GCG allows no space in a nick, but people type their names there. */
export function spacedNickOf(move: string): string | undefined {
  return SPACED_NICK.exec(move.slice(0, 200))?.[1];
}

/** The nick that a move begins with. One may itself hold a colon, so known ones are tried first. */
export function nickOf(move: string, players: readonly GcgPlayer[]): string | undefined {
  const known = players
    .map(({ nick }) => nick)
    .filter((nick) => move.startsWith(`${nick}:`) || move.startsWith(`${nick} :`));
  return longest(known) ?? /^([^\s:]+) ?:/.exec(move)?.[1] ?? spacedNickOf(move);
}

/** Whether a nick with a space is this player's name, or their nick without its underscores. */
export function isSpacedNickOf({ nick, name }: GcgPlayer, written: string): boolean {
  return written.includes(' ') && [name, nick.replaceAll('_', ' ')].includes(written);
}

/** A `#player` line's text. Only the moves can tell that its nick is more than the first word. */
export function playerOf(
  text: string,
  spacedNicks: readonly string[],
): GcgPlayer & { readonly isNameAssumed: boolean } {
  const [firstWord = ''] = text.split(' ', 1);
  const spaced = longest(spacedNicks.filter((nick) => `${text} `.startsWith(`${nick} `)));
  const nick = spaced ?? firstWord;
  const rest = text.slice(nick.length + 1);
  // "Ayşe Nur Demir", who moves as "Ayşe Nur", is hardly called "Demir".
  const isNameAssumed =
    spaced !== undefined && /^\S+$/.test(rest) && !spaced.split(' ').includes(rest);
  return { nick, name: isNameAssumed ? text : rest || nick, isNameAssumed };
}

function longest(nicks: readonly string[]): string | undefined {
  return nicks.toSorted((a, b) => b.length - a.length)[0];
}
