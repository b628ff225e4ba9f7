/** Why a play's tiles cannot lie where they were put. */
const SHAPE_CODES = [
  'square-occupied',
  'not-in-line',
  'gap-in-word',
  'centre-not-covered',
  'too-few-tiles',
  'not-connected',
] as const;

export type ShapeCode = (typeof SHAPE_CODES)[number];

export const REFUSAL_CODES = [
  ...SHAPE_CODES,
  'not-your-turn',
  'game-not-in-play',
  'tile-not-in-rack',
  'word-not-in-lexicon',
  'bag-too-small',
  'nothing-to-challenge',
  'word-not-in-play',
  'challenge-or-pass',
  'out-of-time',
  'game-not-waiting',
  'already-joined',
  'game-not-ended',
  'game-not-started',
  'dispute-too-late',
  'no-such-turn',
  'no-such-dispute',
  'dispute-closed',
  'already-ruled',
  'not-ruled-yet',
  'already-appealed',
  'remedy-not-applicable',
  'clock-unchanged',
  'sheet-closed',
  'sheet-empty',
  'no-such-seat',
  'game-held',
  'too-many-disputes',
  'too-many-notes',
  'already-void',
  'not-a-copy',
  'played-online',
  'duplicate-player',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface Refusal<Code extends string = RefusalCode> {
  readonly ok: false;
  readonly code: Code;
  /** The words at fault, where the code is about words. */
  readonly words?: readonly string[];
}

export type Outcome<Value, Code extends string = RefusalCode> =
  { readonly ok: true; readonly value: Value } | Refusal<Code>;

export function accept<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, words?: readonly string[]): Refusal<Code> {
  return words ? { ok: false, code, words } : { ok: false, code };
}
