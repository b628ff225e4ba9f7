import { randomBytes } from 'node:crypto';
import type { Game } from '@istaka/contracts';
import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { buildWordGraph, chooseMove, type BotMove, type WordGraph } from '@istaka/movegen';
import { EMPTY_BOARD, TURKISH } from '@istaka/rules';
import { waitUntil } from '@istaka/supervisor';
import { entropyOf } from './seeded-deals.js';

/** An account that acts through the API. Hand it to `visit` as `as` to act in a browser. */
export class TestPlayer {
  id = '';
  token = '';

  private constructor(
    private readonly url: string,
    readonly name: string,
    readonly username: string,
    readonly password: string,
  ) {}

  static async signUp(url: string, displayName: string): Promise<TestPlayer> {
    const player = new TestPlayer(
      url,
      displayName,
      `u${randomBytes(6).toString('hex')}`,
      'yedi harf elli puan',
    );
    await player.post('/accounts', {
      username: player.username,
      password: player.password,
      displayName,
    });
    return player.loggedIn();
  }

  static logIn(url: string, username: string, password: string): Promise<TestPlayer> {
    return new TestPlayer(url, username, username, password).loggedIn();
  }

  get<Answer = any>(path: string): Promise<Answer> {
    return this.send('GET', path);
  }

  post<Answer = any>(path: string, body: object = {}): Promise<Answer> {
    return this.send('POST', path, body);
  }

  async send<Answer = any>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      body: JSON.stringify(body),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  game(id: string): Promise<Game> {
    return this.get(`/games/${id}`);
  }

  join(id: string, seat: number): Promise<Game> {
    return this.post(`/games/${id}/join`, { entropy: entropyOf(id, seat) });
  }

  async move(id: string, move: object): Promise<Game> {
    return this.post(`/games/${id}/moves`, {
      ...move,
      expectedVersion: (await this.game(id)).version,
    });
  }

  private async loggedIn(): Promise<this> {
    const session = await this.post('/sessions', {
      username: this.username,
      password: this.password,
    });
    [this.id, this.token] = [session.playerId, session.token];
    return this;
  }
}

export async function startGame(players: TestPlayer[], rules: object = {}): Promise<string> {
  const { id } = await players[0].post('/games', { players: players.map(({ id }) => id), rules });
  for (const [seat, player] of players.entries()) await player.join(id, seat);
  return id;
}

let graph: WordGraph | undefined;

/** The best-scoring play, or else an exchange or a pass. The game must be as the player to move sees it. */
export function bestMove(game: Game): BotMove {
  graph ??= buildWordGraph(loadDefaultLexicon().words, TURKISH);
  return chooseMove(graph, {
    board: game.board.join(''),
    rack: game.seats.find(({ playerId }) => playerId === game.toMove)!.rack!,
    bagCount: game.bagCount,
    exchangeMinimum: game.rules.exchangeMinimum,
    mayOnlyPass: game.awaitsAcceptance,
    // Otherwise two racks with no opening would pass the game to its end.
    scorelessTurns: game.board.join('') === EMPTY_BOARD ? 0 : Infinity,
  });
}

/** Plays best moves through the API, until the game is settled or `stop` says so. */
export async function playOn(
  id: string,
  players: TestPlayer[],
  stop = (game: Game): boolean => game.status !== 'playing',
): Promise<Game> {
  let game = await players[0].game(id);
  while (game.status === 'playing' && !stop(game)) {
    const mover = players.find((player) => player.id === game.toMove)!;
    game = await mover.move(id, bestMove(await mover.game(id)));
  }
  await waitUntil(async () => (game = await players[0].game(id)).status !== 'ended', 30_000);
  return game;
}
