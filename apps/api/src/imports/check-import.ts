import type { ImportStage, ResultsImport } from '@istaka/contracts';
import { isRefusal, writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database/database.js';
import { Calendar } from '../platform/calendar.js';
import { job } from '../platform/jobs/jobs.js';
import { logged } from '../people/officials-log/officials-log.js';
import { refuse, type Refusal } from '../platform/refusal.js';
import { identifyGames, readHistory, type HistoryFile } from './results-file.js';
import { BATCH_SIZE, knownOtherwise, vacantIds } from './imported-games.js';
import { matchNames } from './imported-names.js';
import type { ImportSummary } from './stored-imports.js';

const LISTED_NAMES = 200;

interface Upload {
  file: Buffer;
  played_on: string | null;
  preview: boolean;
  created_by: string;
}

/** Reads a whole uploaded file and says what it would do. Nothing is imported from a faulty one. */
export class CheckImport extends Command<void> {
  constructor(readonly importId: string) {
    super();
  }
}

@CommandHandler(CheckImport)
export class CheckImportHandler implements ICommandHandler<CheckImport> {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async execute({ importId }: CheckImport): Promise<void> {
    const upload = await this.database.row<Upload>(
      `SELECT file, played_on, preview, created_by FROM result_imports WHERE id = $1 AND stage = 'checking'`,
      [importId],
    );
    if (!upload) return;
    const history = readHistory(upload.file, upload.played_on, this.calendar.today());
    if (isRefusal(history)) return this.turnAway(importId, history);
    const { summary, review } = await this.survey(history);
    const [ambiguous] = review.ambiguous;
    if (ambiguous && !upload.preview) {
      return this.turnAway(
        importId,
        refuse('ambiguous-name', { name: ambiguous.name, candidates: [...ambiguous.candidates] }),
      );
    }

    const stage: ImportStage = upload.preview ? 'previewed' : 'importing';
    await this.database.transaction(async (client) => {
      const { rowCount } = await client.query(
        `UPDATE result_imports SET stage = $2, summary = $3, review = $4 WHERE id = $1 AND stage = 'checking'`,
        [importId, stage, summary, upload.preview ? review : null],
      );
      if (!rowCount || upload.preview) return;
      await writeRows(client, [
        job('apply-import', { importId }),
        logged({ playerId: upload.created_by }, 'imported-results', importId),
      ]);
    });
  }

  private async turnAway(importId: string, refusal: Refusal): Promise<void> {
    await this.database.rows(
      `UPDATE result_imports SET stage = 'refused', refusal = $2, file = NULL WHERE id = $1 AND stage = 'checking'`,
      [importId, refusal],
    );
  }

  private async survey({ games, names, skipped, warnings }: HistoryFile): Promise<{
    summary: ImportSummary;
    review: NonNullable<ResultsImport['review']>;
  }> {
    const matches = await matchNames(this.database.pool, names);
    const { settled, candidates } = matches;
    const isKnown = await knownOtherwise(this.database.pool, games, matches);
    const others = games.filter((game) => !isKnown(game));
    const needed = new Set(others.flatMap((game) => game.names));
    const newNames = [...needed].filter((name) => candidates.get(name)?.length === 0);
    const ambiguous = [...candidates]
      .filter(([, ids]) => ids.length > 1)
      .map(([name, ids]) => ({ name, candidates: ids }));

    // Of the others, only a game among names that were imported before can be known.
    const ids = identifyGames(
      others.filter((game) => game.names.every((name) => settled.has(name))),
      settled,
    );
    let known = games.length - others.length;
    for (let at = 0; at < ids.length; at += BATCH_SIZE) {
      const vacant = await vacantIds(this.database.pool, ids.slice(at, at + BATCH_SIZE));
      known += vacant.filter((id) => id === null).length;
    }
    const days = [...new Set(games.map((game) => game.day))].sort();
    const span = { firstDay: days[0] ?? null, lastDay: days.at(-1) ?? null };
    return {
      summary: {
        games: games.length,
        skipped,
        known,
        ...span,
        players: names.length,
        newPlayers: newNames.length,
      },
      review: { newNames: newNames.slice(0, LISTED_NAMES), ambiguous, warnings },
    };
  }
}
