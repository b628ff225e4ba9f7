import { publishListSchema, type Dispute, type Role } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { setTimeout as sleep } from 'node:timers/promises';
import { FileDispute, RuleOnDispute } from '../../corrections/index.js';
import { countUnsettledGames } from '../../games/index.js';
import { StoreDefaultLexicon } from '../../lexicons/index.js';
import { createAccount, findAccount } from '../../people/index.js';
import {
  Calendar,
  Database,
  InstallationValue,
  randomHex,
  type Caller,
} from '../../platform/index.js';
import { PublishList } from '../../rating-lists/index.js';
import { areRatingsPending } from '../../ratings/index.js';
import { DEMO_DISPUTES } from './demo-disputes.js';
import { DemoGames, type DemoBot } from './demo-games.js';
import { DemoTournaments } from './demo-tournaments.js';

// Trees, so that nobody takes a bot for a person.
const TREES = ['Çınar', 'Ihlamur', 'İğde', 'Söğüt', 'Meşe', 'Gürgen', 'Ardıç', 'Şimşir'];
const SEATS = [2, 2, 3, 2, 2, 4];
const GAMES = 20;
const JOBS_TIMEOUT_MS = 60_000;

const IS_FILLED = new InstallationValue<boolean>('demo-filled');

/** Fills an empty installation with games that bots really play. It needs a running worker. */
export class FillDemo extends Command<void> {}

@CommandHandler(FillDemo)
export class FillDemoHandler implements ICommandHandler<FillDemo> {
  constructor(
    private readonly database: Database,
    private readonly games: DemoGames,
    private readonly tournaments: DemoTournaments,
    private readonly calendar: Calendar,
  ) {}

  async execute(): Promise<void> {
    if (await IS_FILLED.read(this.database.manager)) return;
    await this.games.run(new StoreDefaultLexicon());
    const referee = await this.account('Bot Hakem', ['player', 'referee', 'director']);
    const bots: DemoBot[] = [];
    for (const [at, tree] of TREES.entries()) {
      bots.push({
        ...(await this.account(`Bot ${tree}`, ['player'])),
        choice: 1 + Math.floor(at / 2),
      });
    }

    for (let number = 0; number < GAMES; number++) {
      const size = SEATS[number % SEATS.length] ?? 2;
      // An odd stride meets all eight bots, so nobody takes two seats.
      const stride = 1 + 2 * (Math.floor(number / bots.length) % 4);
      const seated = Array.from({ length: size }).flatMap(
        (_, seat) => bots[(number + seat * stride) % bots.length] ?? [],
      );
      const gameId = await this.games.create(referee, seated, {
        preset: number % 4 === 1 ? 'tournament' : 'classic',
      });
      await this.games.play(gameId, seated, number === 0 ? 9 : Infinity);
      if (seated[0]) await this.dispute(number, gameId, seated[0], referee);
    }
    await this.tournaments.hold(referee, bots);
    await this.awaitJobs();
    const list = publishListSchema.parse({ name: 'Bot Listesi', asOf: this.calendar.today() });
    await this.games.run(new PublishList(referee, list));
    await IS_FILLED.write(this.database.manager, true);
  }

  /** Nobody knows its password. A start that was cut short has made some of them already. */
  private async account(displayName: string, roles: Role[]): Promise<Caller> {
    const username = searchKey(displayName).replace(' ', '-');
    await createAccount(this.database, { username, displayName, password: randomHex() }, roles);
    const account = await findAccount(this.database.manager, { usernameKey: username });
    if (!account) throw new Error(`The demo could not create ${username}`);
    return account;
  }

  private async dispute(
    number: number,
    gameId: string,
    player: Caller,
    referee: Caller,
  ): Promise<void> {
    const example = DEMO_DISPUTES[number - 1];
    if (!example) return;
    const { id } = await this.games.run<Dispute>(new FileDispute(player, gameId, example.filing));
    if (example.ruling) await this.games.run(new RuleOnDispute(referee, id, example.ruling, false));
  }

  private async awaitJobs(): Promise<void> {
    const { manager } = this.database;
    const giveUpAt = Date.now() + JOBS_TIMEOUT_MS;
    while ((await countUnsettledGames(manager)) > 0 || (await areRatingsPending(manager))) {
      if (Date.now() > giveUpAt) throw new Error('No worker settled and rated the demo games');
      await sleep(100);
    }
  }
}
