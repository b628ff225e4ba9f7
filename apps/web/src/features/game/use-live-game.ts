import type { Game, Replay, ReplayChange } from '@istaka/contracts';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import { keyOf, keyOfSubtree, type Subtree } from '../../api/query-options.js';
import { currentSession, useAccount } from '../accounts/index.js';
import { authorityIn, gameById, replayOf } from '../games/index.js';
import type { GameView } from './context.js';
import type { StreamNews } from './games-connection.js';
import { SharedStream } from './shared-stream.js';

/** The answer to a move may come before its steps. After this they are read instead. */
const STEPS_WAIT_MS = 1_500;

function readAgain(client: QueryClient, subtree: Subtree): void {
  void client.invalidateQueries({ queryKey: keyOfSubtree(subtree) });
}

function applyChange(client: QueryClient, { game, since, kept, steps }: ReplayChange): void {
  const replay = replayOf(game.id);
  const queryKey = keyOf(replay);
  const known = client.getQueryData<Replay>(queryKey);
  if (!known || known.game.version >= game.version) return;
  // What other pages have read of this game is stale now.
  void client.invalidateQueries({ queryKey: keyOfSubtree(gameById(game.id)), refetchType: 'none' });
  if (known.game.version !== since) return readAgain(client, replay);
  const all = [...known.steps.slice(0, kept), ...steps];
  client.setQueryData<Replay>(queryKey, { ...known, game, steps: all });
}

/** Takes part in the shared stream for as long as the page is there, and not put to sleep. */
function share(id: string, visitor: string | null, onNews: (news: StreamNews) => void): () => void {
  let stream: SharedStream | null = null;
  const leave = (): void => {
    stream?.close();
    stream = null;
  };
  // A phone that slept may hold a dead connection, so a tab that comes back makes a new one.
  const lead = (): void => {
    if (stream) stream.lead();
    else stream = new SharedStream(id, visitor, onNews);
  };
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', () => document.hidden || lead(), { signal });
  document.addEventListener('freeze', leave, { signal });
  document.addEventListener('resume', lead, { signal });
  addEventListener('pagehide', leave, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && lead(), { signal });
  addEventListener('online', lead, { signal });
  lead();
  return () => {
    listening.abort();
    leave();
  };
}

/** Keeps a game current: from the stream, from the answers to moves, and by reading it again. */
export function useLiveGame(
  replay: Replay,
): Pick<GameView, 'game' | 'accept' | 'disconnected' | 'skewMs'> {
  const client = useQueryClient();
  const visitor = useAccount()?.playerId ?? null;
  const [disconnected, setDisconnected] = useState(false);
  const [skewMs, setSkewMs] = useState(0);
  const [pushed, setPushed] = useState(replay.game);
  const accept = useCallback(
    (game: Game) => setPushed((known) => (game.version >= known.version ? game : known)),
    [],
  );
  const isBehind = pushed.version > replay.game.version;
  const game = isBehind ? pushed : replay.game;
  const { id } = game;

  useEffect(
    () =>
      share(id, visitor, (news) => {
        switch (news.type) {
          case 'connected':
            return setDisconnected(!news.ids.includes(id));
          case 'disconnected':
            return setDisconnected(true);
          case 'other-visitor':
            return readAgain(client, currentSession);
          case 'time':
            return setSkewMs(news.skewMs);
          case 'change':
            if (news.change.game.id !== id) return;
            applyChange(client, news.change);
            return accept(news.change.game);
        }
      }),
    [client, id, visitor, accept],
  );

  useEffect(() => {
    if (!isBehind) return undefined;
    const queryKey = keyOfSubtree(replayOf(id));
    const read = (): void => void client.invalidateQueries({ queryKey }, { cancelRefetch: false });
    const timer = setTimeout(read, STEPS_WAIT_MS);
    return () => clearTimeout(timer);
  }, [client, id, isBehind, replay]);

  // A move changes neither the disputes nor who may officiate.
  const rulings = replay.steps.filter(({ action }) => action.kind === 'ruling').length;
  const oversight = JSON.stringify([game.status, game.disputes, rulings]);
  const lastOversight = useRef(oversight);
  useEffect(() => {
    if (lastOversight.current === oversight) return;
    lastOversight.current = oversight;
    for (const subtree of [authorityIn(id), '/disputes'] as const) readAgain(client, subtree);
  }, [client, id, oversight]);

  return { game, accept, disconnected, skewMs };
}
