import { readFileSync } from 'node:fs';

/** The most that this process has held. On Linux, `maxRSS` is never less than its parent's size. */
export function peakKilobytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/^VmHWM:\s*(\d+) kB/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}
