import type { GamesStreamEvents, ReplayChange } from '@istaka/contracts';
import { apiUrl } from '../../api/address.js';

const RETRY_MS = [500, 1_000, 2_000];
const SLOWEST_RETRY_MS = 4_000;
/** The server tells the time more often than this, so a longer silence is a dead connection. */
const SILENCE_MS = 45_000;

export type StreamNews =
  | { readonly type: 'connected'; readonly ids: readonly string[] }
  | { readonly type: 'disconnected' }
  /** The browser's cookie is no longer that of the visitor whom the page shows. */
  | { readonly type: 'other-visitor' }
  | { readonly type: 'time'; readonly skewMs: number }
  | { readonly type: 'change'; readonly change: ReplayChange };

/** Stays connected to the games' stream, until the function that it returns is called. */
export function connectTo(
  ids: readonly string[],
  visitor: string | null,
  tell: (news: StreamNews) => void,
): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  const schedule = (next: () => void, ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  };
  // EventSource gives up for good on a proxy's 502, so the retrying is done here.
  const retry = (): void => {
    source?.close();
    if (failures > 0) tell({ type: 'disconnected' });
    schedule(connect, RETRY_MS[failures++] ?? SLOWEST_RETRY_MS);
  };
  const on = <Name extends keyof GamesStreamEvents>(
    name: Name,
    handle: (data: GamesStreamEvents[Name]) => void,
  ): void =>
    source?.addEventListener(name, ({ data }) => {
      schedule(retry, SILENCE_MS);
      handle(JSON.parse(data));
    });
  const connect = (): void => {
    source = new EventSource(apiUrl('/games/stream', { query: { ids: ids.join(',') } }));
    source.addEventListener('error', retry);
    on('hello', (hello) => {
      if (hello.playerId !== visitor) {
        tell({ type: 'other-visitor' });
        return retry();
      }
      failures = 0;
      tell({ type: 'connected', ids: hello.ids });
    });
    on('time', (time) => tell({ type: 'time', skewMs: Date.parse(time) - Date.now() }));
    on('change', (change) => tell({ type: 'change', change }));
    schedule(retry, SILENCE_MS);
  };
  connect();
  return () => {
    clearTimeout(timer);
    source?.close();
  };
}
