import type {
  GameReview,
  GameTurns,
  Outcome,
  PlayFigures,
  Position,
  Turn,
  TurnAnalysis,
} from '@istaka/movegen';

/** All that an answer depends on, so that no stored answer outlives a ruling that changes it. */
export type EngineQuestion = Pick<GameTurns, 'lexicon' | 'allowed'> &
  (
    | { readonly kind: 'review' | 'figures'; readonly turns: readonly Turn[] }
    | { readonly kind: 'turn'; readonly turn: Turn }
    | { readonly kind: 'best-play'; readonly position: Position }
  );

export interface Answers {
  review: GameReview;
  turn: TurnAnalysis;
  'best-play': Outcome;
  /** By seat. */
  figures: (PlayFigures | null)[];
}

/** Games to measure for evidence. Its answers are rows of their own. */
export interface Batch {
  readonly kind: 'batch';
  readonly gameIds: readonly string[];
}

export type Question = EngineQuestion | Batch;
