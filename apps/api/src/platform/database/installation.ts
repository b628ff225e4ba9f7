import { Raw, type EntityManager } from 'typeorm';
import { InstallationEntity } from './installation.entity.js';

/** One named value that belongs to the installation as a whole, and needs no table of its own. */
export class InstallationValue<Value extends InstallationEntity['value']> {
  constructor(private readonly name: string) {}

  async read(manager: EntityManager): Promise<Value | null> {
    const row = await manager.findOneBy(InstallationEntity, { name: this.name });
    // Only `write` stores a value under this name.
    return (row?.value ?? null) as Value | null;
  }

  async write(manager: EntityManager, value: Value | null): Promise<void> {
    const { name } = this;
    const stored: InstallationEntity['value'] | null = value;
    await (stored === null
      ? manager.delete(InstallationEntity, { name })
      : manager.upsert(InstallationEntity, { name, value: stored }, ['name']));
  }

  /** Writes only if the value is still `expected`, and says whether it was. */
  async replace(manager: EntityManager, expected: Value, value: Value | null): Promise<boolean> {
    const stored: InstallationEntity['value'] | null = value;
    const json = JSON.stringify(expected);
    const where = { name: this.name, value: Raw((column) => `${column} = :json`, { json }) };
    const { affected } = await (stored === null
      ? manager.delete(InstallationEntity, where)
      : manager.update(InstallationEntity, where, { value: stored }));
    return affected === 1;
  }
}

/** Makes every other transaction that takes the same lock wait. A row lock works on PGlite too. */
export function takeLock(manager: EntityManager, name: string): Promise<void> {
  return new InstallationValue<boolean>(`lock:${name}`).write(manager, true);
}
