import type { EntrantChoice, EntryListPreview } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { useRenewable } from '../../api/use-renewable.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Checkbox } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row, Stack } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { dotted, nameOf } from '../players/index.js';
import { RatingMoves } from '../rulings/index.js';
import { ABOUT_RATINGS } from './queries.js';
import { ReasonField } from './reason-field.js';

type Listed = EntryListPreview['entrants'][number];

const chosenIn = ({ entrants }: EntryListPreview): number[] =>
  entrants.flatMap(({ number, chosen }) => (chosen ? number : []));

/** Makes the ratings that were typed into a tournament's entry list the players' initial ones. */
export function EntryListRatings({ tournamentId: id }: { tournamentId: string }): ReactNode {
  const t = useTranslations('ratingRules.entryList');
  const [shown, setShown] = useState<EntryListPreview>();
  const [given, setGiven] = useState<number>();
  const preview = useAction(
    (api, body: EntrantChoice) =>
      api.post('/tournaments/{id}/initial-ratings/preview', { path: { id }, body }),
    { onSuccess: setShown },
  );
  const close = (count?: number): void => {
    preview.reset();
    setShown(undefined);
    setGiven(count);
  };
  return (
    <Card title={t('title')}>
      <p className="muted">{t('about')}</p>
      {given !== undefined && <Notice tone="success">{t('given', { count: given })}</Notice>}
      {!shown && <ErrorNotice error={preview.error} />}
      <Row>
        <Button busy={preview.isPending} onClick={() => preview.mutate({})}>
          {t('open')}
        </Button>
      </Row>
      {shown && (
        <Dialog title={t('title')} onClose={() => close()}>
          {shown.entrants.length === 0 ? (
            <p>{t('none')}</p>
          ) : (
            <ChoiceForm
              id={id}
              latest={shown}
              isPreviewing={preview.isPending}
              onPreview={preview.mutate}
              onGiven={close}
            >
              <ErrorNotice error={preview.error} />
            </ChoiceForm>
          )}
        </Dialog>
      )}
    </Card>
  );
}

interface FormProps {
  id: string;
  latest: EntryListPreview;
  isPreviewing: boolean;
  onPreview: (choice: EntrantChoice) => void;
  onGiven: (count: number) => void;
  children: ReactNode;
}

function ChoiceForm({
  id,
  latest,
  isPreviewing,
  onPreview,
  onGiven,
  children,
}: FormProps): ReactNode {
  const t = useTranslations('ratingRules.entryList');
  const [preview, renew] = useRenewable(latest);
  const [ticked, setTicked] = useState(() => new Set(chosenIn(latest)));
  const entrants = preview.entrants.flatMap(({ number }) => (ticked.has(number) ? number : []));
  const isPreviewed = entrants.join() === chosenIn(preview).join();
  const give = useAction(
    (api, reason: string) =>
      api.post('/tournaments/{id}/initial-ratings', {
        path: { id },
        body: { entrants, reason, expectedVersion: preview.version },
      }),
    { refreshes: ABOUT_RATINGS, onSuccess: ({ given }) => onGiven(given) },
  );
  const toggle = (number: number): void => {
    const next = new Set(ticked);
    if (!next.delete(number)) next.add(number);
    setTicked(next);
  };
  const hintOf = ({ own, initialRating, earlierGames }: Listed): string =>
    dotted(
      own ? t('own') : null,
      initialRating === null ? null : t('has', { rating: String(initialRating) }),
      earlierGames > 0 ? t('earlierGames', { count: earlierGames }) : null,
    );
  return (
    <Form
      onSubmit={(text) =>
        isPreviewed ? give.mutate(text('reason'), { onError: renew }) : onPreview({ entrants })
      }
    >
      <Stack gap="small">
        {preview.entrants.map((each) => (
          <Checkbox
            key={each.number}
            label={`${nameOf(preview.names, each.playerId)}: ${String(each.rating)}`}
            hint={hintOf(each)}
            disabled={each.own}
            checked={ticked.has(each.number)}
            onChange={() => toggle(each.number)}
          />
        ))}
      </Stack>
      {isPreviewed && preview.ratingsMoved > 0 && <RatingMoves preview={preview} />}
      <ReasonField />
      {children}
      <ErrorNotice error={give.error} />
      <Row justify="end">
        {isPreviewed ? (
          <Button
            key="give"
            type="submit"
            variant="primary"
            disabled={entrants.length === 0}
            busy={give.isPending}
          >
            {t('give', { count: entrants.length })}
          </Button>
        ) : (
          <Button
            key="preview"
            variant="primary"
            busy={isPreviewing}
            onClick={() => onPreview({ entrants })}
          >
            {t('preview')}
          </Button>
        )}
      </Row>
    </Form>
  );
}
