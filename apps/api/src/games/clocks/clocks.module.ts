import { Module } from '@nestjs/common';
import { GamesModule } from '../games.module.js';
import { EnforceDeadlineHandler } from './enforce-deadline.js';
import { RunClockHandler } from './run-clock.js';

@Module({
  imports: [GamesModule],
  providers: [EnforceDeadlineHandler, RunClockHandler],
})
export class ClocksModule {}
