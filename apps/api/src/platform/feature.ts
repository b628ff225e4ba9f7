import type { Projection, Reaction } from '@istaka/event-store';
import { Module, type ModuleMetadata, type Type } from '@nestjs/common';
import type { EntityManager, MigrationInterface } from 'typeorm';
import type { ComputedProjection } from './events/computed-projection.js';
import type { JobHandler } from './jobs/jobs.js';
import type { HealthCheck } from './monitoring/health-check.js';
import type { Adapter, Port } from './port.js';

/** What a module adds to the service, beside its routes and providers. */
export interface FeatureParts {
  /** The entities of its tables, each after those that it refers to. Backups hold all of them. */
  readonly tables: readonly Type[];
  /** The SQL views by which higher modules may read its tables. */
  readonly views: readonly Type[];
  /** SQL sequences that belong to no column. */
  readonly sequences: readonly string[];
  readonly migrations: readonly Type<MigrationInterface>[];
  readonly projections: readonly Projection[];
  readonly computedProjections: readonly ComputedProjection[];
  readonly reactions: readonly Reaction[];
  readonly jobs: readonly JobHandler[];
  /** Each deletes rows that have expired. A worker runs them every few minutes. */
  readonly cleanUps: readonly ((manager: EntityManager) => Promise<unknown>)[];
  /** They must be among its providers too. */
  readonly healthChecks: readonly Type<HealthCheck>[];
  readonly adapters: readonly Adapter[];
  /** Its settings classes, which Nest injects. */
  readonly settings: readonly (abstract new () => object)[];
  /** First path segments whose `:id` may be logged. Other ids may be secrets, as an invitation's is. */
  readonly pathsWithPublicIds: readonly string[];
}

const partsOfModule = new Map<object, Partial<FeatureParts>>();

/** Nest's `@Module`, together with everything else that the module registers. */
export function Feature(definition: ModuleMetadata & Partial<FeatureParts>): ClassDecorator {
  const { imports, controllers, providers, exports, ...parts } = definition;
  return (module) => {
    Module({ imports, controllers, providers, exports })(module);
    partsOfModule.set(module, parts);
  };
}

/** The parts of all modules, in the modules' order. This is all that the platform knows of them. */
export class Features {
  constructor(readonly modules: readonly Type[]) {}

  all<Kind extends keyof FeatureParts>(kind: Kind): FeatureParts[Kind][number][] {
    return this.modules.flatMap<FeatureParts[Kind][number]>(
      (module) => partsOfModule.get(module)?.[kind] ?? [],
    );
  }

  adaptersOf<Implementation>(port: Port<Implementation>): Implementation[] {
    // Only `port.adapter` pairs a port with an implementation, and it checks the type.
    return this.all('adapters').flatMap((adapter) =>
      adapter.port === port ? [adapter.implementation as Implementation] : [],
    );
  }

  adapterOf<Implementation>(port: Port<Implementation>): Implementation {
    const [only, another] = this.adaptersOf(port);
    if (!only || another) throw new Error(`The port "${port.name}" needs exactly one adapter`);
    return only;
  }
}
