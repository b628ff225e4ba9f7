import type { Dispute, NewAccount, Role } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../../platform/http/caller.js';
import { createAccount } from '../../people/accounts/create-account.js';
import { Database } from '../../platform/database/database.js';
import { readFact, writeFact } from '../../platform/database/installation.js';
import { FileDispute } from '../../corrections/disputes/file-dispute.js';
import { RuleOnDispute } from '../../corrections/disputes/rule-on-dispute.js';
import { randomHex } from '../../platform/keys/node-cryptography.js';
import { StoreDefaultLexicon } from '../../lexicons/store-default-lexicon.js';
import { DEMO_DISPUTES } from './demo-disputes.js';
import { DemoTables, type DemoBot } from './demo-games.js';
import { DemoTournaments } from './demo-tournaments.js';

// Trees, so that nobody takes a bot for a person.
const TREES = ['Çınar', 'Ihlamur', 'İğde', 'Söğüt', 'Meşe', 'Gürgen', 'Ardıç', 'Şimşir'];
const TABLE_SIZES = [2, 2, 3, 2, 2, 4];
const GAMES = 20;
const JOBS_PATIENCE_MS = 60_000;

/** Fills an empty installation with games that bots really play. It needs a running worker. */
export class FillDemo extends Command<void> {}

@CommandHandler(FillDemo)
export class FillDemoHandler implements ICommandHandler<FillDemo> {
  constructor(
    private readonly database: Database,
    private readonly tables: DemoTables,
    private readonly tournaments: DemoTournaments,
  ) {}

  async execute(): Promise<void> {
    if (await readFact(this.database.pool, 'demo-filled')) return;
    await this.tables.run(new StoreDefaultLexicon());
    const referee = await this.account('Bot Hakem', ['player', 'referee', 'director']);
    const bots: DemoBot[] = [];
    for (const [at, tree] of TREES.entries()) {
      bots.push({
        ...(await this.account(`Bot ${tree}`, ['player'])),
        choice: 1 + Math.floor(at / 2),
      });
    }

    for (let number = 0; number < GAMES; number++) {
      const size = TABLE_SIZES[number % TABLE_SIZES.length] ?? 2;
      // An odd stride meets all eight bots, so nobody takes two seats.
      const stride = 1 + 2 * (Math.floor(number / bots.length) % 4);
      const table = Array.from({ length: size }).flatMap(
        (_, seat) => bots[(number + seat * stride) % bots.length] ?? [],
      );
      const gameId = await this.tables.create(referee, table, {
        preset: number % 4 === 1 ? 'tournament' : 'classic',
      });
      await this.tables.play(gameId, table, number === 0 ? 9 : Infinity);
      if (table[0]) await this.dispute(number, gameId, table[0], referee);
    }
    await this.tournaments.hold(referee, bots);
    await this.awaitJobs();
    await writeFact(this.database.pool, 'demo-filled', true);
  }

  /** Nobody knows its password. A start that was cut short has made some of them already. */
  private async account(displayName: string, roles: Role[]): Promise<Caller> {
    const username = searchKey(displayName).replace(' ', '-');
    await createAccount(this.database, { username, displayName, password: randomHex() }, roles);
    const account = await this.database.row<NewAccount>(
      'SELECT player_id AS "playerId" FROM accounts WHERE username_key = $1',
      [username],
    );
    if (!account) throw new Error(`The demo could not create ${username}`);
    return { ...account, roles };
  }

  private async dispute(
    number: number,
    gameId: string,
    player: Caller,
    referee: Caller,
  ): Promise<void> {
    const example = DEMO_DISPUTES[number - 1];
    if (!example) return;
    const { id } = await this.tables.run<Dispute>(new FileDispute(player, gameId, example.filing));
    if (example.ruling)
      await this.tables.run(new RuleOnDispute(referee, id, example.ruling, false));
  }

  private async awaitJobs(): Promise<void> {
    const undone = `SELECT FROM games WHERE status = 'ended' UNION ALL SELECT FROM stale_ratings LIMIT 1`;
    const giveUpAt = Date.now() + JOBS_PATIENCE_MS;
    while (await this.database.row(undone)) {
      if (Date.now() > giveUpAt) throw new Error('No worker settled and rated the demo games');
      await sleep(100);
    }
  }
}
