import {
  DROP_EXPLANATIONS,
  DROP_REASONS,
  decodeText,
  readWordList,
  type DroppedEntry,
} from '@istaka/lexicon';
import { readInput, UnreadableInput } from './input.js';

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 40;

/** The playable words of an organiser's list. What was dropped is summed up on standard error. */
export async function readWordListFile(file: string): Promise<string[]> {
  const list = readWordList(decodeText(await readInput(file)));
  if (!list.ok) throw new UnreadableInput(file, list.message, list.line);
  if (list.dropped.length === 0) return list.words;

  console.error(`${file}: kept ${list.words.length}, dropped ${list.dropped.length}`);
  for (const reason of DROP_REASONS) {
    const entries = list.dropped.filter((dropped) => dropped.reason === reason);
    if (entries.length === 0) continue;
    console.error(`  ${entries.length} with ${DROP_EXPLANATIONS[reason]}: ${examplesOf(entries)}`);
  }
  return list.words;
}

function examplesOf(entries: readonly DroppedEntry[]): string {
  const examples = entries
    .slice(0, EXAMPLES)
    .map(({ entry, line }) => `${JSON.stringify(entry.slice(0, EXAMPLE_LENGTH))} (line ${line})`);
  return [...examples, ...(entries.length > EXAMPLES ? ['…'] : [])].join(', ');
}
