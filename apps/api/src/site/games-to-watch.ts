import { BOT_PLAYER_ID, type ListedGame } from '@istaka/contracts';

const SHOWN = 6;
const SHOWN_IN_PLAY = 3;
/** Strangers leave many games with the bot after a move or two, and those stay in play for a week. */
const LEFT_AFTER_MS = 10 * 60_000;
const FEW_TURNS = 10;

const hasBot = ({ seats }: ListedGame): boolean =>
  seats.some(({ playerId }) => playerId === BOT_PLAYER_ID);

const lastIf =
  (holds: (game: ListedGame) => boolean) =>
  (a: ListedGame, b: ListedGame): number =>
    Number(holds(a)) - Number(holds(b));

/** Some games in play, and then finished ones. Each list comes newest first. */
export function gamesToWatch(
  playing: readonly ListedGame[],
  finished: readonly ListedGame[],
  now: number,
): ListedGame[] {
  const isLeft = (game: ListedGame): boolean =>
    hasBot(game) && !(game.timer && now - Date.parse(game.timer.since) < LEFT_AFTER_MS);
  const distinct = [...new Map(playing.map((game) => [game.id, game])).values()];
  const live = distinct.filter((game) => !isLeft(game)).sort(lastIf(hasBot));
  const over = finished.toSorted(lastIf(hasBot)).sort(lastIf(({ turns }) => turns < FEW_TURNS));
  return [...live.slice(0, SHOWN_IN_PLAY), ...over].slice(0, SHOWN);
}
