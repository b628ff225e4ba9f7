import type { GamesStreamEvents, GameStreamEvents } from '@istaka/contracts';

type Events = GameStreamEvents & GamesStreamEvents;

/** One server-sent event. */
export function messageOf<Name extends keyof Events>(
  name: Name,
  data: Events[Name],
  id?: number,
): Buffer {
  const idLine = id === undefined ? '' : `id: ${String(id)}\n`;
  return Buffer.from(`event: ${name}\n${idLine}data: ${JSON.stringify(data)}\n\n`);
}
