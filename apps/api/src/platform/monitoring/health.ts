import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { Features } from '../feature.js';
import type { ProcessRole } from './health-check.js';

@Injectable()
export class Health {
  constructor(
    private readonly features: Features,
    private readonly modules: ModuleRef,
  ) {}

  /** What the first check to fail has found, or null. */
  async findFault(role: ProcessRole): Promise<string | null> {
    for (const check of this.features.all('healthChecks')) {
      const fault = await this.modules.get(check, { strict: false }).findFault(role);
      if (fault) return fault;
    }
    return null;
  }
}
