import { Module } from '@nestjs/common';
import { OfficialsLogController } from './officials-log.controller.js';
import { ReadOfficialsLogHandler } from './read-officials-log.js';

@Module({
  controllers: [OfficialsLogController],
  providers: [ReadOfficialsLogHandler],
})
export class OfficialsLogModule {}
