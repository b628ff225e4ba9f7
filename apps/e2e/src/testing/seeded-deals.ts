import { createHash } from 'node:crypto';
import type { BrowserContext } from 'playwright-core';

export function entropyOf(...names: unknown[]): string {
  return createHash('sha256').update(names.join(' ')).digest('hex');
}

const browsersOfTest = new Map<string | undefined, number>();

/** Entropy for the running test's next browser. */
export function nextBrowserEntropy(): string {
  const test = expect.getState().currentTestName;
  browsersOfTest.set(test, (browsersOfTest.get(test) ?? 0) + 1);
  return entropyOf(test, browsersOfTest.get(test));
}

/** Only entropy is 32 bytes long. Idempotency keys are shorter, and must stay random. */
export async function joinGamesWith(context: BrowserContext, entropy: string): Promise<void> {
  await context.addInitScript(`{
    const random = crypto.getRandomValues.bind(crypto);
    const entropy = [${[...Buffer.from(entropy, 'hex')]}];
    crypto.getRandomValues = (array) =>
      array.length === 32 ? Object.assign(array, entropy) : random(array);
  }`);
}
