/** What a line may hold beside its word. None of it changes the word. */
export const ANNOTATIONS = ['affix-flags', 'attributes', 'other-columns', 'number'] as const;
export type Annotation = (typeof ANNOTATIONS)[number];

export interface Entry {
  /** Without its annotation. */
  readonly entry: string;
  /** Counted from 1. */
  readonly line: number;
  readonly annotation?: Annotation;
  /** Set where the file itself shows that this is no word to play. */
  readonly leftOut?: 'not-an-entry' | 'marked-as-name';
}

/** What a column of words, or such a field in JSON, is called. */
export const WORD_HEADINGS = ['madde', 'kelime', 'sözcük', 'word', 'headword', 'lemma'];

export const COMMENT = /^(#|\/\/)/;

/** How many of a file's first lines decide its form. */
const SAMPLE_SIZE = 1000;

export function sampleOf<Item>(items: Iterable<Item>, wanted: (item: Item) => boolean): Item[] {
  const sample: Item[] = [];
  for (const item of items) if (wanted(item) && sample.push(item) === SAMPLE_SIZE) break;
  return sample;
}

export function holdsForMost<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
