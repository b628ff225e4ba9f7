export abstract class AnalysisSettings {
  /** At `low`, analyses hardly move while other work keeps every core busy. */
  abstract readonly analysisPriority?: 'low' | 'normal';
}
