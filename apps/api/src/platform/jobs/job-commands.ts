import type { Command } from '@nestjs/cqrs';
import { WriteBackups } from '../../operations/backups/write-backups.js';
import { EnforceDeadline } from '../../games/clocks/enforce-deadline.js';
import { PlayBotTurn } from '../../games/play/play-bot-turn.js';
import { SettleGame } from '../../games/play/settle-game.js';
import { ApplyImport } from '../../imports/apply-import.js';
import { CheckImport } from '../../imports/check-import.js';
import { WithdrawImport } from '../../imports/withdraw-import.js';
import { AmendLexicons } from '../../lexicons/amend-lexicons.js';
import { RateGames } from '../../ratings/rate-games.js';
import { RunRequestedRebuild } from '../../operations/system/run-requested-rebuild.js';
import { FollowTournament } from '../../tournaments/rounds/note-online-results.js';
import type { JobName, JobPayloads } from './jobs.js';

type Commands = { [Name in JobName]: (payload: JobPayloads[Name]) => Command<unknown> };

const COMMANDS: Commands = {
  'settle-game': ({ gameId }) => new SettleGame(gameId),
  'enforce-deadline': ({ gameId }) => new EnforceDeadline(gameId),
  'play-bot-turn': ({ gameId }) => new PlayBotTurn(gameId),
  'follow-tournament': ({ tournamentId }) => new FollowTournament(tournamentId),
  'rate-games': () => new RateGames(),
  'amend-lexicons': () => new AmendLexicons(),
  'write-backup': () => new WriteBackups(),
  'check-import': ({ importId }) => new CheckImport(importId),
  'apply-import': ({ importId }) => new ApplyImport(importId),
  'withdraw-import': ({ importId }) => new WithdrawImport(importId),
  rebuild: () => new RunRequestedRebuild(),
};

/** A job is a command like any other. It arrives at least once, so each is idempotent. */
export function commandOf<Name extends JobName>(
  name: Name,
  payload: JobPayloads[Name],
): Command<unknown> {
  return COMMANDS[name](payload);
}
