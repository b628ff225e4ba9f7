import { BOT_PLAYER_ID, type Game } from '@istaka/contracts';
import { chooseMove, type WordGraph } from '@istaka/movegen';
import type { Move } from '@istaka/rules';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../dice.js';
import type { Clients, Command, Player } from './clients.js';

const LONGEST_THOUGHT_MS = 300;
const BOT_POLL_MS = 500;

/** Plays one game after another, as impatient people on a bad network would. */
export class Table {
  private closing = false;

  constructor(
    private readonly clients: Clients,
    private readonly club: readonly Player[],
    private readonly graph: WordGraph,
    private readonly dice: Dice,
  ) {}

  async play(): Promise<void> {
    while (!this.closing) {
      const againstBot = this.dice.oneIn(10);
      const seats = againstBot ? 1 : this.dice.pick([2, 2, 2, 3, 4]);
      const players = this.dice.shuffled(this.club).slice(0, seats);
      await this.playOut(await this.open(players, againstBot), players);
    }
  }

  /** The game under way ends by resignations, and no other begins. */
  close(): void {
    this.closing = true;
  }

  private async open(players: readonly Player[], againstBot: boolean): Promise<string> {
    const ids = players.map(({ playerId }) => playerId);
    const rules = { preset: this.dice.pick(['classic', 'tournament']) };
    const created = await this.clients.insist({
      key: randomUUID(),
      player: this.dice.pick(players),
      request: { type: 'create' },
      path: '/games',
      body: { players: againstBot ? [...ids, BOT_PLAYER_ID] : ids, rules },
    });
    if (created.is !== 'answered')
      throw new Error(`A game was refused: ${JSON.stringify(created)}`);
    const gameId = created.receipt.stream;
    const joins = players.map((player) =>
      this.clients.insist({
        key: randomUUID(),
        player,
        request: { type: 'join', gameId },
        path: `/games/${gameId}/join`,
        body: { entropy: this.dice.hex() },
      }),
    );
    await Promise.all(joins);
    return gameId;
  }

  private async playOut(gameId: string, players: readonly Player[]): Promise<void> {
    let viewer = this.dice.pick(players);
    for (;;) {
      const game = await this.clients.read<Game>(`/games/${gameId}`, viewer);
      if (game.status !== 'playing') return;
      const mover = players.find(({ playerId }) => playerId === game.toMove);
      if (mover === viewer) {
        await this.takeTurn(game, mover, players);
        await sleep(this.dice.below(LONGEST_THOUGHT_MS));
        viewer = players[(players.indexOf(mover) + 1) % players.length] ?? mover;
      } else if (mover) viewer = mover;
      else await sleep(BOT_POLL_MS);
    }
  }

  private async takeTurn(game: Game, mover: Player, players: readonly Player[]): Promise<void> {
    const commandOf = (player: Player, move: Move): Command => ({
      key: randomUUID(),
      player,
      request: { type: 'move', gameId: game.id, expectedVersion: game.version, move },
      path: `/games/${game.id}/moves`,
      body: { ...move, expectedVersion: game.version },
    });
    if (this.dice.oneIn(8)) await this.clients.invite(mover);
    const command = commandOf(mover, this.choose(game, mover));
    // Some give up after one try, and look at the board instead.
    if (this.dice.oneIn(8)) return void (await this.clients.send(command));

    const commands = [command];
    // A double tap; and a pass from another tab, or out of turn, that races the move.
    if (this.dice.oneIn(8)) commands.push(command);
    if (this.dice.oneIn(8)) commands.push(commandOf(this.dice.pick(players), { type: 'pass' }));
    await Promise.all(commands.map((each) => this.clients.insist(each)));
  }

  private choose(game: Game, { playerId }: Player): Move {
    const rack = game.seats.find((seat) => seat.playerId === playerId)?.rack ?? [];
    if (this.closing || this.dice.oneIn(25)) return { type: 'resign' };
    if (this.dice.oneIn(20)) return { type: 'exchange', tiles: rack.slice(0, 2) };
    if (this.dice.oneIn(20)) return { type: 'challenge' };
    return chooseMove(this.graph, {
      board: game.board.join(''),
      rack,
      bagCount: game.bagCount,
      exchangeMinimum: game.rules.exchangeMinimum,
      mayOnlyPass: game.awaitsAcceptance,
    });
  }
}
