import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/index.js';
import { LexiconsModule } from '../../lexicons/index.js';
import { DemoGames } from './demo-games.js';
import { DemoTournaments } from './demo-tournaments.js';
import { FillDemoHandler } from './fill-demo.js';

@Module({
  imports: [GamesModule, LexiconsModule],
  providers: [DemoGames, DemoTournaments, FillDemoHandler],
})
export class DemoModule {}
