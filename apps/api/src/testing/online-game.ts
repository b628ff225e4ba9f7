import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { bestPlays, buildWordGraph, type WordGraph } from '@istaka/movegen';
import { portableCryptography, verifyRecord } from '@istaka/record';
import { TURKISH } from '@istaka/rules';
import { eventually, type Client } from './client.js';

let graph: WordGraph | undefined;

export function verify(record: unknown, options = {}) {
  const lexicon = loadDefaultLexicon();
  const findLexicon = (hash: string) => (hash === lexicon.hash ? lexicon : null);
  return verifyRecord(record, { cryptography: portableCryptography, findLexicon, ...options });
}

export function settled(reader: Client, gameId: string) {
  return eventually(async () => {
    const game = await reader.get(`/games/${gameId}`);
    expect(game.status).toBe('settled');
    return game;
  });
}

/** A game played over HTTP. The first player starts unless the rules say otherwise. */
export class OnlineGame {
  constructor(
    readonly id: string,
    readonly players: Client[],
  ) {}

  static async start(players: Client[], rules: object = {}, more: object = {}) {
    const request = {
      players: players.map(({ id }) => id),
      rules: { starter: players[0]!.id, ...rules },
      ...more,
    };
    const game = new OnlineGame((await players[0]!.post('/games', request)).id, players);
    for (const player of players) await game.join(player);
    return game;
  }

  get path() {
    return `/games/${this.id}`;
  }

  join(player: Client) {
    const entropy = portableCryptography.sha256(`${this.id} ${this.players.indexOf(player)}`);
    return player.post(`${this.path}/join`, { entropy });
  }

  view(player = this.players[0]!) {
    return player.get(this.path);
  }

  async rack(player: Client): Promise<string[]> {
    return (await this.view(player)).seats.find((seat: any) => seat.playerId === player.id).rack;
  }

  async move(player: Client, move: object) {
    const { version } = await this.view();
    return player.post(`${this.path}/moves`, { expectedVersion: version, ...move });
  }

  async bestMove(player: Client) {
    graph ??= buildWordGraph(loadDefaultLexicon().words, TURKISH);
    const game = await this.view(player);
    const [board, rack] = [game.board.join(''), await this.rack(player)];
    const [best] = game.awaitsAcceptance ? [] : bestPlays(graph, board, rack, 1);
    return {
      expectedVersion: game.version,
      ...(best ? { type: 'place', tiles: best.tiles } : { type: 'pass' }),
    };
  }

  /** An opening play of three or more tiles that is no word, and its letters. */
  async phony(player: Client) {
    const letters = (await this.rack(player)).filter((tile) => tile !== '?').slice(0, 5);
    while (loadDefaultLexicon().has(letters.join(''))) letters.push(letters.shift()!);
    const tiles = letters.map((letter, at) => ({ square: `${'HIJKL'[at]}8`, letter }));
    return { word: letters.join(''), move: { type: 'place', tiles } };
  }

  async playTurns(count: number) {
    let game = await this.view();
    for (let turn = 0; turn < count && game.status === 'playing'; turn++) {
      const player = this.players.find(({ id }) => id === game.toMove)!;
      game = await player.post(`${this.path}/moves`, await this.bestMove(player));
    }
    return game;
  }

  async playOut() {
    await this.playTurns(Infinity);
    return this.settled();
  }

  settled() {
    return settled(this.players[0]!, this.id);
  }

  async eventTypes(): Promise<string[]> {
    return (await this.players[0]!.get(`${this.path}/events`)).items.map(
      (event: any) => event.type,
    );
  }

  async verdict() {
    return verify(await this.players[0]!.get(`${this.path}/record`));
  }
}

/** A rated game that `loser` resigns at once. */
export async function beat(winner: Client, loser: Client) {
  const game = await OnlineGame.start([winner, loser]);
  await game.move(loser, { type: 'resign' });
  await game.settled();
  return game;
}

export function expectRatings(players: Client[], ratings: number[]) {
  return eventually(async () => {
    const found = await Promise.all(players.map((player) => player.get(`/players/${player.id}`)));
    expect(found.map(({ rating }) => Number(rating.toFixed(2)))).toEqual(ratings);
  });
}
