import type { Offer } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { useAction, type ListResult } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Rows } from '../../ui/layout.js';
import { Badge } from '../../ui/notice.js';
import panel from '../../ui/panel.module.css';
import { Paged } from '../../ui/states.js';
import { logInPath, RefusalNotice, SignUpLink, useAccount, useEntry } from '../accounts/index.js';
import { joinGame } from '../game/index.js';
import { gamePath } from '../games/index.js';
import { invitationPath } from '../invitations/index.js';
import { OfferTerms } from './offer-terms.js';

export function OfferList({ list }: { list: ListResult<Offer> }): ReactNode {
  const t = useTranslations('lobby');
  const account = useAccount();
  const { mayPlay, playerId, goTo } = useEntry();
  const accept = useAction(
    async (api, id: string) => {
      const me = await playerId(api);
      const { gameId } = await api.post('/offers/{id}/acceptance', { path: { id } });
      if (!gameId) return invitationPath(id);
      // Should joining fail, the game's page offers it again.
      await joinGame(api, gameId, me).catch(() => null);
      return gamePath(gameId);
    },
    { onSuccess: goTo },
  );
  const refusal = useRef<HTMLDivElement>(null);
  useEffect(() => void refusal.current?.scrollIntoView({ block: 'nearest' }), [accept.error]);

  const actionOn = ({ id, host, barredBy }: Offer): ReactNode => {
    if (host.playerId === account?.playerId) return <Badge tone="info">{t('yours')}</Badge>;
    if (barredBy === 'outside-rating-range') return <Badge>{t('outsideRange')}</Badge>;
    if (barredBy && account) return <SignUpLink />;
    if (barredBy || !mayPlay)
      return (
        <ButtonLink size="small" href={logInPath('/lobby')}>
          {t('logInToPlay')}
        </ButtonLink>
      );
    return (
      <Button
        variant="primary"
        aria-label={t('acceptFrom', { name: host.displayName })}
        busy={accept.isPending || accept.isSuccess}
        onClick={() => accept.mutate(id)}
      >
        {t('accept')}
      </Button>
    );
  };
  return (
    <>
      {accept.error && (
        <div ref={refusal} className={panel.panel}>
          <RefusalNotice error={accept.error} />
        </div>
      )}
      <Paged list={list} empty={t('noOffers')}>
        {(items) => (
          <Rows>
            {items.map((offer) => (
              <li key={offer.id}>
                <p>
                  <strong>{offer.host.displayName}</strong>{' '}
                  {offer.host.rating !== null && `(${Math.round(offer.host.rating)})`}
                  <br />
                  <small className="muted">
                    <OfferTerms offer={offer} />
                  </small>
                </p>
                {actionOn(offer)}
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </>
  );
}
