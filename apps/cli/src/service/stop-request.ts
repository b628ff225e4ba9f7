import { readFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { isAlive } from '@istaka/supervisor';

const WATCH_INTERVAL_MS = 250;

/** The parent of `pid`, if that is a shell running one command line. Known on Linux only. */
function parentOfShell(pid: number): string | undefined {
  try {
    if (readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')[1] !== '-c') return undefined;
    return /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  } catch {
    return undefined;
  }
}

/**
 * npm runs us through a shell, which passes no signal on. Any other parent may leave on purpose,
 * as the one that ran `nohup istaka serve &` does.
 */
function whenNpmHasGone(then: () => void): void {
  if (!['start', 'npx'].includes(process.env['npm_lifecycle_event'] ?? '')) return;
  const parent = process.ppid;
  const npm = parentOfShell(parent);
  setInterval(() => {
    // On Windows an orphan keeps its parent's id.
    if (process.ppid !== parent || !isAlive(parent) || parentOfShell(parent) !== npm) then();
  }, WATCH_INTERVAL_MS).unref();
}

/** Repeats change nothing: one Ctrl-C can arrive from both the terminal and npm. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', () => resolve()).on('SIGTERM', () => resolve());
    // Node forgets that nohup ignores a hang-up, but nohup also leads the output off the terminal.
    const onTerminal = isatty(1) || isatty(2);
    process.on('SIGHUP', () => onTerminal && resolve());
    whenNpmHasGone(resolve);
  });
}
