import type { Progress } from '@istaka/audit';

const STEPS: Readonly<Record<Progress['step'], string>> = {
  waiting: 'Waiting for the site to finish its work, in seconds',
  log: 'Reading the log',
  lists: 'Working out official lists',
  records: 'Playing games again from their records',
  ranks: 'Working out final ranks',
  rankings: 'Comparing ratings, standings and pages',
  games: 'Comparing the list of games',
  again: 'Looking again at what differed',
};

/** On a terminal one line is rewritten. In a file or a pipe each step gets a line now and then. */
export function progressLine(): { show(progress: Progress): void; clear(): void } {
  const { stderr } = process;
  const [start, pauseMs] = stderr.isTTY ? ['\r\x1b[K', 100] : ['', 5000];
  let shown = { step: '', time: 0 };
  return {
    show({ step, done, total }) {
      if (step === shown.step && performance.now() - shown.time < pauseMs) return;
      shown = { step, time: performance.now() };
      const text = `${STEPS[step]}: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
      if (stderr.isTTY) stderr.write(start + text);
      else console.error(text);
    },
    clear: () => void stderr.write(start),
  };
}
