import type { Fault } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { Features } from '../feature.js';
import type { HealthCheck, ProcessRole } from './health-check.js';

@Injectable()
export class Health {
  private readonly underway = new Map<HealthCheck, Promise<Fault | null>>();

  constructor(
    private readonly features: Features,
    private readonly modules: ModuleRef,
  ) {}

  /** The first fault that keeps such a process from its work. */
  async findStoppingFault(role: ProcessRole): Promise<Fault | null> {
    for (const check of this.checks().filter(({ stops }) => stops.includes(role))) {
      const fault = await this.run(check);
      if (fault) return fault;
    }
    return null;
  }

  async findOtherFaults(role: ProcessRole): Promise<Fault[]> {
    const checks = this.checks().filter(({ stops }) => !stops.includes(role));
    return (await Promise.all(checks.map((check) => this.run(check)))).filter(
      (fault) => fault !== null,
    );
  }

  private checks(): HealthCheck[] {
    return this.features
      .all('healthChecks')
      .map((check) => this.modules.get(check, { strict: false }));
  }

  /** Anyone may ask, so callers who overlap share one run. */
  private run(check: HealthCheck): Promise<Fault | null> {
    const run =
      this.underway.get(check) ?? check.findFault().finally(() => this.underway.delete(check));
    this.underway.set(check, run);
    return run;
  }
}
