import { decodeText } from '@istaka/lexicon';
import { readReceipt, type KeptReceipt } from '@istaka/record';
import { readInput, UnreadableInput } from './input.js';

export async function readJson(file: string): Promise<unknown> {
  const text = decodeText(await readInput(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? text.length);
    throw new UnreadableInput(file, 'not JSON', text.slice(0, position).split('\n').length);
  }
}

export async function readReceiptFile(file: string): Promise<KeptReceipt> {
  const { receipt, badFields } = readReceipt(await readJson(file));
  if (receipt) return receipt;
  throw new UnreadableInput(file, `not a receipt: missing or malformed: ${badFields.join(', ')}`);
}
