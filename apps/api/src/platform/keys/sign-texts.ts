import { sign, type KeyObject } from 'node:crypto';

export function signText(privateKey: KeyObject, text: string): string {
  return sign(null, Buffer.from(text), privateKey).toString('hex');
}

export function signTexts(given: { privateKey: KeyObject; texts: readonly string[] }): string[] {
  return given.texts.map((text) => signText(given.privateKey, text));
}
