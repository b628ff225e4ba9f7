import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { LexiconsModule } from '../../lexicons/lexicons.module.js';
import { DemoTables } from './demo-games.js';
import { DemoTournaments } from './demo-tournaments.js';
import { FillDemoHandler } from './fill-demo.js';

@Module({
  imports: [GamesModule, LexiconsModule],
  providers: [DemoTables, DemoTournaments, FillDemoHandler],
})
export class DemoModule {}
