import { strToU8, zipSync } from 'fflate';

export function zipOf(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 1, mtime: '2026-01-01' });
}
