'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useList, useResource } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Loading } from '../../ui/states.js';
import { useAccount } from '../accounts/index.js';
import { inbox } from '../inbox/index.js';
import { useMoveToGame } from '../invitations/index.js';
import styles from './lobby.module.css';
import { OfferForm } from './offer-form.js';
import { OfferList } from './offer-list.js';
import { OwnOffer } from './own-offer.js';
import { offers, WAITING } from './queries.js';

/** The offers of others, and the visitor's own. A host who waits here is taken to the game. */
export function Lobby(): ReactNode {
  const t = useTranslations('lobby');
  const me = useAccount()?.playerId;
  const list = useList(offers, WAITING);
  const own = list.data?.find(({ host }) => host.playerId === me);
  const news = useResource(inbox, { enabled: me !== undefined }).data;
  // An accepted offer is in no list any more.
  const [lastOfferId, setLastOfferId] = useState<string>();
  if (own && own.id !== lastOfferId) setLastOfferId(own.id);
  const accepted = news?.notices.find(({ invitationId }) => invitationId === lastOfferId);
  useMoveToGame(accepted?.gameId ?? null, me);

  if (accepted) return <Loading label={t('accepted')} />;
  return (
    <div className={styles.lobby}>
      <Card title={t('offers')} flush>
        <OfferList list={list} />
      </Card>
      <Card title={t(own ? 'yourOffer' : 'newOffer')}>
        {own ? <OwnOffer offer={own} /> : <OfferForm />}
      </Card>
    </div>
  );
}
