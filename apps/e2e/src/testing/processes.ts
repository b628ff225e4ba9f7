import { execFileSync } from 'node:child_process';

export interface Process {
  pid: number;
  parent: number;
  command: string;
}

function living(): Process[] {
  return execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent, , ...args]) => ({ pid: +pid, parent: +parent, command: args.join(' ') }));
}

export function descendantsOf(pid: number, all = living()): Process[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function survivorsOf(processes: Process[]): Process[] {
  const pids = new Set(living().map(({ pid }) => pid));
  return processes.filter(({ pid }) => pids.has(pid));
}
