import type { ImportStage } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { nameKey } from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Copies } from '../games/index.js';
import { officialsLogRows } from '../people/index.js';
import { Database, refuse, write, type Refusal } from '../platform/index.js';
import { APPLY_IMPORT } from './import-jobs.js';
import { ImportEntity, type ImportSummary } from './import.entity.js';
import { matchNames } from './imported-names.js';
import { compareWithStored, namesInNewGames, type Comparison } from './known-games.js';
import { identitiesOf, refusalOfNames } from './name-faults.js';
import { LISTED_NAMES, namesOfKind, reviewNames, type NamesInFile } from './name-review.js';
import { warningsOfRows } from './row-warnings.js';
import { findUpload } from './stored-imports.js';
import { UploadedFiles } from './uploaded-files.js';

function summaryOf(names: NamesInFile, { rows }: Comparison): ImportSummary {
  const { games, skipped } = names.file;
  const days = [...new Set(games.map((game) => game.day))].sort();
  return {
    games: games.length,
    skipped,
    known: rows.filter(({ stored }) => stored).length,
    firstDay: days[0] ?? null,
    lastDay: days.at(-1) ?? null,
    players: new Set(names.identities.values()).size,
    newPlayers: namesOfKind(names, 'new').length,
  };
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
    private readonly files: UploadedFiles,
    private readonly copies: Copies,
  ) {}

  async execute({ importId }: CheckImport): Promise<void> {
    const upload = await findUpload(this.database.manager, importId, 'checking');
    if (!upload) return;
    const file = this.files.read(upload);
    if (isRefusal(file)) return this.refuseImport(importId, file);
    const { manager } = this.database;
    const matches = await matchNames(manager, file.names, upload);
    const identities = await identitiesOf(manager, matches);
    const misnamed = refusalOfNames(file, matches, identities);
    if (misnamed) return this.refuseImport(importId, misnamed);
    const comparison = await compareWithStored(this.copies, importId, file.games, matches);
    const names = { file, matches, identities, needed: namesInNewGames(comparison) };
    const [name] = upload.preview ? [] : namesOfKind(names, 'ambiguous');
    if (name !== undefined) {
      const candidates = [...(matches.get(name)?.candidates ?? [])];
      return this.refuseImport(importId, refuse('ambiguous-name', { name, candidates }));
    }

    const summary = summaryOf(names, comparison);
    const preview = upload.preview ? await this.previewOf(names, comparison) : {};
    const stage: ImportStage = upload.preview ? 'previewed' : 'importing';
    await this.database.transaction(async (inside) => {
      const { affected } = await inside.update(
        ImportEntity,
        { id: importId, stage: 'checking' },
        { stage, summary, ...preview },
      );
      if (!affected || upload.preview) return;
      await write(
        inside,
        APPLY_IMPORT.request({ importId }),
        ...officialsLogRows({ playerId: upload.createdBy }, 'imported-results', importId),
      );
    });
  }

  private async refuseImport(id: string, refusal: Refusal): Promise<void> {
    await this.database.manager.update(
      ImportEntity,
      { id, stage: 'checking' },
      { stage: 'refused', refusal, file: null, review: null, nameKeys: null },
    );
  }

  private async previewOf(
    names: NamesInFile,
    comparison: Comparison,
  ): Promise<Pick<ImportEntity, 'review' | 'nameKeys'>> {
    const {
      ambiguous,
      similar,
      warnings: ofNames,
    } = await reviewNames(this.database.manager, names);
    const newNames = namesOfKind(names, 'new').slice(0, LISTED_NAMES);
    const warnings = [...names.file.warnings, ...ofNames, ...warningsOfRows(comparison)];
    const known = ofNames.flatMap(({ facts }) => facts['other']?.toString() ?? []);
    return {
      review: { newNames, ambiguous, similar, warnings },
      nameKeys: [...names.file.everyName, ...known].map(nameKey),
    };
  }
}
