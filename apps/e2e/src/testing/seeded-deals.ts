import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContext } from 'playwright-core';

const HOOK = pathToFileURL(resolve(__dirname, '../../../../scripts/seeded-deals/register.js'));

/** The environment in which a server deals the same tiles in every run. */
export const SEEDED_DEALS = {
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${HOOK.href}`.trim(),
  TEST_DEALS_FOLDER: process.env.TEST_DEALS_FOLDER!,
};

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
