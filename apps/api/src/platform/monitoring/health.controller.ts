import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Route } from '../http/route.js';
import { refuse, type Refusable } from '../refusal.js';
import { Health } from './health.js';

@Controller('health')
export class HealthController {
  constructor(private readonly health: Health) {}

  @Get()
  @Route('Whether the service can serve', {
    access: 'anyone',
    answer: z.object({ status: z.literal('ok') }),
  })
  async check(): Promise<Refusable<{ status: 'ok' }>> {
    const detail = await this.health.findFault('api');
    return detail ? refuse('unavailable', { detail }) : { status: 'ok' };
  }
}
