import type { PostOffer } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Checkbox } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { logInPath, RefusalNotice, useEntry, useSession } from '../accounts/index.js';
import { inbox } from '../inbox/index.js';
import { playerById } from '../players/index.js';
import { offers } from './queries.js';

const MINUTES = ['5', '10', '15', '25'] as const;
/** Short, since whoever is left alone at the board must sit it out. */
const OVERTIME_MINUTES = 2;
const SPREADS = ['any', '100', '200', '400'] as const;

export function OfferForm(): ReactNode {
  const t = useTranslations('lobby');
  const session = useSession();
  const account = session?.account;
  const isMember = Boolean(account) && !account?.guest;
  const own = useResource(playerById(account?.playerId ?? ''), { enabled: isMember }).data;
  const [minutes, setMinutes] = useState<(typeof MINUTES)[number]>('15');
  const [spread, setSpread] = useState<(typeof SPREADS)[number]>('any');
  const [wantsRated, setWantsRated] = useState(true);
  const { mayPlay, playerId, goTo } = useEntry();
  const post = useAction(
    async (api, body: PostOffer) => {
      await playerId(api);
      await api.post('/offers', { body });
    },
    { refreshes: [offers, inbox], onSuccess: () => account ?? goTo('/lobby') },
  );
  if (!mayPlay) return <ButtonLink href={logInPath('/lobby')}>{t('logInToPlay')}</ButtonLink>;

  const mayRate = session?.may.createRatedGames ?? false;
  const rated = wantsRated && mayRate;
  const bound = (side: 1 | -1): number | null =>
    own && spread !== 'any' ? Math.max(0, Math.round(own.rating) + side * Number(spread)) : null;
  const clock = { minutes: Number(minutes), overtimeMinutes: OVERTIME_MINUTES };
  return (
    <Form onSubmit={() => post.mutate({ clock, rated, minRating: bound(-1), maxRating: bound(1) })}>
      <Choice
        label={t('minutes')}
        value={minutes}
        options={MINUTES.map((value) => ({ value, label: value }))}
        onChange={setMinutes}
      />
      {isMember && (
        <>
          <Choice
            label={t('spread')}
            value={spread}
            options={SPREADS.map((value) => ({
              value,
              label: value === 'any' ? t('anyRating') : `±${value}`,
            }))}
            onChange={setSpread}
          />
          <Checkbox
            label={t('rated')}
            hint={t(mayRate ? 'ratedHint' : 'officialsRate')}
            checked={rated}
            disabled={!mayRate}
            onChange={({ target }) => setWantsRated(target.checked)}
          />
        </>
      )}
      <RefusalNotice error={post.error} />
      <Button type="submit" variant="primary" busy={post.isPending || (post.isSuccess && !account)}>
        {t('post')}
      </Button>
      {!isMember && <small className="muted">{t('asGuest')}</small>}
    </Form>
  );
}
