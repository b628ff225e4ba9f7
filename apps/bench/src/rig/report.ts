/** One line of the table. A figure that is only reported has no target. */
export interface Row {
  readonly work: string;
  readonly figure: string;
  readonly baseline?: string;
  readonly ratio?: number;
  readonly target?: string;
  readonly reached?: boolean;
}

export function amount(value: number, unit: string): string {
  const digits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return `${value.toLocaleString('en', { maximumFractionDigits: digits })} ${unit}`.trim();
}

interface Comparison {
  readonly work: string;
  readonly unit: string;
  readonly own: number;
  readonly baseline: number;
}

function compared({ work, unit, own, baseline }: Comparison): Row {
  return {
    work,
    figure: amount(own, unit),
    baseline: amount(baseline, unit),
    ratio: baseline > 0 ? own / baseline : undefined,
  };
}

export function atLeast(times: number, comparison: Comparison): Row {
  const reached = comparison.own >= times * comparison.baseline;
  return { ...compared(comparison), target: `≥ ${String(times)}`, reached };
}

/** With `orWithin`, a figure that close to its baseline passes whatever the ratio. */
export function atMost(times: number, comparison: Comparison, orWithin = 0): Row {
  const { own, baseline, unit } = comparison;
  return {
    ...compared(comparison),
    target: `≤ ${String(times)}${orWithin ? ` or +${amount(orWithin, unit)}` : ''}`,
    reached: own <= times * baseline || (orWithin > 0 && own <= baseline + orWithin),
  };
}

/** In Markdown, as the manual has it. */
export function tableOf(rows: readonly Row[]): string {
  const head = ['Work', 'Istaka', 'Baseline', 'Ratio', 'Target', 'Reached'];
  const body = rows.map(({ work, figure, baseline = '', ratio, target = '', reached }) => {
    const verdict = reached === undefined ? '' : reached ? 'yes' : 'NO';
    return [work, figure, baseline, ratio?.toFixed(2) ?? '', target, verdict];
  });
  return markdownTable(head, body);
}

export function markdownTable(head: readonly string[], body: readonly string[][]): string {
  const widths = head.map((_, at) =>
    Math.max(...[head, ...body].map((row) => row[at]?.length ?? 0)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`)
    .join('\n');
}

export function progress(text: string): void {
  console.error(`[${process.uptime().toFixed(0).padStart(4)} s] ${text}`);
}
