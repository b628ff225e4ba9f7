export type WordListFailureCode =
  | 'not-text'
  | 'web-page'
  | 'bad-json'
  | 'not-an-index'
  | 'several-columns'
  | 'garbled-letters'
  | 'wrong-casing'
  | 'no-words'
  | 'too-many-words';

export interface WordListFailure {
  readonly ok: false;
  readonly code: WordListFailureCode;
  readonly line: number;
  readonly message: string;
}

export function failure(code: WordListFailureCode, line: number, message: string): WordListFailure {
  return { ok: false, code, line, message };
}

export function lineAt(text: string, position: number): number {
  return 1 + breaksIn(text, 0, Math.min(position, text.length));
}

export function breaksIn(text: string, from: number, to: number): number {
  let breaks = 0;
  for (let at = from; at < to; at++) {
    if (text[at] === '\r' || (text[at] === '\n' && text[at - 1] !== '\r')) breaks++;
  }
  return breaks;
}
