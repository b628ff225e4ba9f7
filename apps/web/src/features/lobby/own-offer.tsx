import type { Offer } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { inbox } from '../inbox/index.js';
import { OfferTerms } from './offer-terms.js';
import { offers } from './queries.js';

export function OwnOffer({ offer }: { offer: Offer }): ReactNode {
  const t = useTranslations('lobby');
  const withdraw = useAction((api, id: string) => api.delete('/offers/{id}', { path: { id } }), {
    refreshes: [offers, inbox],
  });
  return (
    <>
      <Notice>
        <strong>{t('waiting')}</strong> <OfferTerms offer={offer} />
      </Notice>
      <ErrorNotice error={withdraw.error} />
      <Button busy={withdraw.isPending} onClick={() => withdraw.mutate(offer.id)}>
        {t('withdraw')}
      </Button>
      <small className="muted">{t('staysWhileHere')}</small>
    </>
  );
}
