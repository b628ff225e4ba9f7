'use client';

import type { Inbox, Notice as News } from '@istaka/contracts';
import { X } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { usePathname, useRouter } from 'next/navigation';
import { useCallback, useState, type ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { Button, IconButton } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { useAccount } from '../accounts/index.js';
import { joinGame } from '../game/index.js';
import { gamePath } from '../games/index.js';
import { inbox } from '../inbox/index.js';
import { nameOf } from '../players/index.js';
import styles from './lobby.module.css';
import { useWhilePresent } from './presence.js';
import { WAITING } from './queries.js';

/** The API lists an offer for 30 seconds after each word from its host. */
const OFFER_PACE = { everyMs: 10_000, quietMs: 10 * 60_000 };

type Reason = 'accepted' | 'game-started' | 'rematch';

/** An invitation that the reader never asked for can wait in the inbox. */
function reasonOf({ kind, invitationId }: News): Reason | null {
  if (kind === 'game-started' || kind === 'rematch') return kind;
  return invitationId ? 'accepted' : null;
}

function useKeptOffer(id: Inbox['offerId']): void {
  const { mutate } = useAction((api, id: string) =>
    api.put('/offers/{id}/presence', { path: { id } }),
  );
  const keep = useCallback(() => void (id && mutate(id)), [id, mutate]);
  useWhilePresent(keep, { enabled: id !== null, ...OFFER_PACE });
}

function SummonsFor({ me }: { me: string }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const [here, router] = [usePathname(), useRouter()];
  const news = useResource(inbox).data;
  useResource(inbox, { enabled: news?.expectsGame ?? false, ...WAITING });
  useKeptOffer(news?.offerId ?? null);
  const [closed, setClosed] = useState<readonly string[]>([]);
  const go = useAction(
    async (api, id: string) => {
      // Should joining fail, the game's page offers it again.
      await joinGame(api, id, me).catch(() => null);
      return gamePath(id);
    },
    { refreshes: [inbox], onSuccess: (path) => router.push(path) },
  );

  const calls = news?.notices.flatMap((notice) => {
    const [reason, { gameId, players }] = [reasonOf(notice), notice];
    if (!reason || !gameId || here === gamePath(gameId)) return [];
    const others = players.flatMap((id) => (id === me ? [] : nameOf(news.names, id)));
    return { reason, gameId, others, key: `${reason} ${gameId}` };
  });
  const call = calls?.find(({ key }) => !closed.includes(key));
  if (!call) return null;
  const actions = (
    <>
      <Button variant="primary" busy={go.isPending} onClick={() => go.mutate(call.gameId)}>
        {t('shell.summons.go')}
      </Button>
      <IconButton
        label={t('ui.close')}
        variant="quiet"
        onClick={() => setClosed([...closed, call.key])}
      >
        <X />
      </IconButton>
    </>
  );
  return (
    <Notice action={actions}>
      {t(`shell.summons.${call.reason}`, { names: format.list(call.others) })}
    </Notice>
  );
}

/** On every page: calls the visitor to a game that waits for them, and keeps their offer listed. */
export function Summons(): ReactNode {
  const me = useAccount()?.playerId;
  return (
    <div className={`${styles.summons} screen-only`} aria-live="polite">
      {me && <SummonsFor me={me} />}
    </div>
  );
}
