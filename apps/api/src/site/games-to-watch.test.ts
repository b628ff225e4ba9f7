import { BOT_PLAYER_ID, type ListedGame } from '@istaka/contracts';
import { gamesToWatch } from './games-to-watch.js';

const NOW = Date.parse('2026-03-04T10:00:00Z');

function game(id: string, rival: string, { turns = 20, idleMinutes = 0 } = {}): ListedGame {
  const timer = { since: new Date(NOW - idleMinutes * 60_000).toISOString() };
  const seats = [{ playerId: 'someone' }, { playerId: rival }];
  return { id, turns, timer, seats } as unknown as ListedGame;
}

const idsOf = (games: ListedGame[]) => games.map(({ id }) => id);

test('a game with the bot is watched only while it moves, and after those among people', () => {
  const slow = game('slow', 'person', { idleMinutes: 600 });
  const playing = [
    game('left', BOT_PLAYER_ID, { idleMinutes: 10 }),
    game('moving', BOT_PLAYER_ID, { idleMinutes: 9 }),
    slow,
    slow,
  ];
  expect(idsOf(gamesToWatch(playing, [], NOW))).toEqual(['slow', 'moving']);
});

test('three games in play leave room for finished ones, of which the short come last', () => {
  const playing = ['a', 'b', 'c', 'd'].map((id) => game(id, 'person'));
  const finished = [
    game('short with bot', BOT_PLAYER_ID, { turns: 1 }),
    game('short', 'person', { turns: 9 }),
    game('with bot', BOT_PLAYER_ID),
    game('whole', 'person'),
  ];
  expect(idsOf(gamesToWatch(playing, finished, NOW))).toEqual([
    ...['a', 'b', 'c'],
    ...['whole', 'with bot', 'short'],
  ]);
});
