/** For entropy and idempotency keys. Plain HTTP has no `crypto.randomUUID`, but it has this. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
