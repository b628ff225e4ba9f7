import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Database } from '../database/database.js';
import { Route } from '../http/route.js';

@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get()
  @Route('Whether the service can serve', {
    access: 'anyone',
    answer: z.object({ status: z.literal('ok') }),
  })
  async check(): Promise<{ status: 'ok' }> {
    await this.database.rows('SELECT 1');
    return { status: 'ok' };
  }
}
