import {
  DROP_EXPLANATIONS,
  DROP_REASONS,
  decodeText,
  reportOnWordList,
  type Annotation,
  type DroppedEntry,
} from '@istaka/lexicon';
import { readInput, UnreadableInput } from './input.js';

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 40;

const SET_ASIDE: Readonly<Record<Annotation, string>> = {
  'affix-flags': 'hunspell flags, which are not applied',
  attributes: 'Zemberek attributes',
  'other-columns': 'other columns',
  number: 'a number',
};

/** The playable words of an organiser's list. What was dropped is summed up on standard error. */
export async function readWordListFile(file: string): Promise<string[]> {
  const list = reportOnWordList(decodeText(await readInput(file)));
  if (!list.ok) throw new UnreadableInput(file, list.message, list.line);
  if (list.dropped.length + list.annotated.length + list.repeats === 0) return list.words;

  const repeats = list.repeats > 0 ? `, repeated ${list.repeats}` : '';
  console.error(`${file}: kept ${list.words.length}, dropped ${list.dropped.length}${repeats}`);
  for (const reason of DROP_REASONS) {
    const entries = list.dropped.filter((dropped) => dropped.reason === reason);
    if (entries.length === 0) continue;
    console.error(`  ${entries.length} with ${DROP_EXPLANATIONS[reason]}: ${examplesOf(entries)}`);
  }
  for (const lines of list.annotated) {
    console.error(`  ${lines.count} read without ${SET_ASIDE[lines.kind]}: ${examplesOf([lines])}`);
  }
  return list.words;
}

function examplesOf(entries: readonly Omit<DroppedEntry, 'reason'>[]): string {
  const examples = entries
    .slice(0, EXAMPLES)
    .map(({ entry, line }) => `${JSON.stringify(entry.slice(0, EXAMPLE_LENGTH))} (line ${line})`);
  return [...examples, ...(entries.length > EXAMPLES ? ['…'] : [])].join(', ');
}
