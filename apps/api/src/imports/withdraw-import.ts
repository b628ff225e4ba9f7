import { EventStore, type Unit } from '@istaka/event-store';
import { isCalledOff } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Copies,
  GAME,
  GameWriter,
  SharedResult,
  heldBy,
  holdingRow,
  oneLongComparisonAtATime,
  originalsAmong,
  uncheckedGameRow,
  type KnownGame,
} from '../games/index.js';
import { Database, Shutdown, Throttle, throwIfRefused } from '../platform/index.js';
import { gamesLeftUnrated } from '../tournaments/index.js';
import { ImportEntity } from './import.entity.js';
import { BATCH_SIZE, IMPORT_PROGRESS, finishStage } from './stored-imports.js';

/** Voids the imported games that no other import holds. They stay in the log, and count for nothing. */
export class WithdrawImport extends Command<void> {
  constructor(readonly importId: string) {
    super();
  }
}

@CommandHandler(WithdrawImport)
export class WithdrawImportHandler implements ICommandHandler<WithdrawImport> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly copies: Copies,
    private readonly shutdown: Shutdown,
  ) {}

  execute({ importId }: WithdrawImport): Promise<void> {
    return oneLongComparisonAtATime(this.database, async () => {
      const { manager } = this.database;
      const upload = await manager.findOneBy(ImportEntity, { id: importId, stage: 'withdrawing' });
      if (!upload) return;
      const scope = { actor: upload.withdrawnBy };
      throwIfRefused(await this.store.execute(scope, (unit) => this.markOldCopies(unit, importId)));
      // A game that a ruling voided is withdrawn too, or an appeal could bring it back.
      const standing = manager
        .createQueryBuilder(SharedResult, 'result')
        .select('result.gameId')
        .where([{ void: false }, { voidReason: 'ruling' }]);
      const remaining = await heldBy(standing, 'result.gameId', importId).getMany();

      const throttle = new Throttle(this.database.pool);
      for (let start = 0; start < remaining.length; start += BATCH_SIZE) {
        await throttle.pause();
        if (this.shutdown.begun) return;
        const ids = remaining.slice(start, start + BATCH_SIZE).map((result) => result.gameId);
        const progress = upload.progress + start + ids.length;
        const refusal = await this.store.execute(scope, async (unit) => {
          await this.letGo(unit, importId, ids);
          unit.write(IMPORT_PROGRESS.row({ id: importId, progress }));
        });
        throwIfRefused(refusal);
      }
      await this.copies.checkAll();
      await finishStage(this.database, importId, 'withdrawing');
    });
  }

  private async letGo(unit: Unit, importId: string, ids: readonly string[]): Promise<void> {
    const search = await this.copies.search();
    const games = await search.withIds(ids);
    const originals = await originalsAmong(this.database.manager, ids);
    const isOrphan = ({ way, holders }: KnownGame): boolean =>
      way === 'import' && holders.every((holder) => holder === importId);
    const staying = games.filter((game) => !isOrphan(game));
    const twinsOf = await search.twinsOfEach(staying);
    for (const game of staying) {
      unit.write(holdingRow(importId, game.id, false));
      // The file may have been all that told it from another like it.
      if (twinsOf(game).length > 0) unit.write(uncheckedGameRow(game.id));
    }
    const orphans = games.filter(isOrphan);
    for (const { id, copyOf } of orphans)
      if (copyOf || originals.has(id)) unit.write(uncheckedGameRow(id));
    for (const game of await unit.openAll(
      GAME,
      orphans.map(({ id }) => id),
    )) {
      if (isCalledOff(game.state)) continue;
      throwIfRefused(await this.writer.decide(game, [{ type: 'call-off', reason: 'withdrawn' }]));
    }
  }

  /** Gives the copies that 0.1.0 left unrated their mark, so that they take over like any other. */
  private async markOldCopies(unit: Unit, importId: string): Promise<void> {
    const search = await this.copies.search();
    const all = await search.withIds(await gamesLeftUnrated(this.database.manager));
    const unrated = all.filter(({ rated }) => !rated);
    const twins = await search.twinsOfEach(unrated);
    const originals = new Map(
      unrated.flatMap((game) => {
        const original = twins(game).find(({ holders }) => holders.includes(importId));
        return original ? [[game.id, original.id] as const] : [];
      }),
    );
    for (const game of await unit.openAll(GAME, [...originals.keys()])) {
      const of = originals.get(game.id) ?? '';
      throwIfRefused(
        await this.writer.decide(game, [{ type: 'mark-copy', of }, { type: 'make-rated' }]),
      );
    }
  }
}
