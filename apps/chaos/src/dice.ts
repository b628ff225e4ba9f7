import { createHash } from 'node:crypto';

/** Seeded choices. Each name has its own sequence, so one user's pace does not disturb another's. */
export class Dice {
  private throws = 0;

  constructor(
    private readonly seed: number,
    private readonly name: string,
  ) {}

  hex(): string {
    return createHash('sha256').update(`${this.seed} ${this.name} ${this.throws++}`).digest('hex');
  }

  below(limit: number): number {
    return parseInt(this.hex().slice(0, 12), 16) % limit;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
