import { Module } from '@nestjs/common';
import { LexiconsModule } from '../lexicons/lexicons.module.js';
import { DemoTables } from './demo-tables.js';
import { FillDemoHandler } from './fill-demo.js';

@Module({
  imports: [LexiconsModule],
  providers: [DemoTables, FillDemoHandler],
})
export class DemoModule {}
