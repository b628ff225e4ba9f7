export interface Progress {
  readonly step: 'waiting' | 'log' | 'lists' | 'records' | 'ranks' | 'games' | 'rankings' | 'again';
  readonly done: number;
  readonly total: number;
}

export type OnProgress = (progress: Progress) => void;
