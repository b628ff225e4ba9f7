import type { ResultsImport } from '@istaka/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { freshPreviewIn } from '../../api/failure.js';
import { useAction, useResource } from '../../api/hooks.js';
import { keyOf } from '../../api/query-options.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Disclosure, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { FileProblems } from '../files/index.js';
import { playerById } from '../players/index.js';
import styles from './imports.module.css';
import { importById, imports, IMPORTS_PAGE } from './queries.js';

const SOMEONE_NEW = 'new';

/** What tells a player from a namesake. */
function Candidate({ id }: { id: string }): ReactNode {
  const t = useTranslations('imports.review');
  const player = useResource(playerById(id)).data;
  const facts = player && [
    player.club,
    t('standing', { rating: player.rating.toFixed(0), games: player.games }),
    player.hasAccount && t('hasAccount'),
  ];
  return (
    <>
      {facts?.filter(Boolean).join(' · ')}{' '}
      <a href={`/players/${id}`} target="_blank" rel="noreferrer">
        {t('profile')}
      </a>
    </>
  );
}

/** What to look at, and to decide, before a previewed file is imported. */
export function Review({ upload }: { upload: ResultsImport }): ReactNode {
  const t = useTranslations('imports.review');
  const [chosen, setChosen] = useState<ReadonlyMap<string, string>>(new Map());
  const client = useQueryClient();
  // A fresh preview may no longer offer what was chosen.
  const choices = (upload.review?.ambiguous ?? []).flatMap(({ name, candidates }) => {
    const id = chosen.get(name) ?? '';
    const playerId = id === SOMEONE_NEW ? null : id;
    return playerId === null || candidates.includes(playerId) ? [{ name, playerId }] : [];
  });
  const start = useAction(
    (api) =>
      api.post('/results/imports/{id}/start', {
        path: { id: upload.id },
        body: { choices, expectedVersion: upload.version },
      }),
    { refreshes: [imports] },
  );
  const renew = (error: Error): void => {
    const fresh = freshPreviewIn<ResultsImport>(error);
    if (fresh) client.setQueryData(keyOf(importById(upload.id)), fresh);
  };
  if (!upload.review) return null;
  const { newNames, ambiguous, warnings } = upload.review;
  const unlisted = upload.newPlayers - newNames.length;
  const addsNothing = upload.known === upload.games;
  return (
    <>
      {addsNothing && (
        <Notice>
          {t('nothingNew')} {upload.games > 0 && t('holdsAnyway')}
        </Notice>
      )}
      <FileProblems items={warnings} />
      {newNames.length > 0 && (
        <Disclosure summary={t('newNames', { count: upload.newPlayers })}>
          <p className="muted">{t('aboutNew')}</p>
          <ul className={styles.names}>
            {newNames.map((name) => (
              <li key={name}>{name}</li>
            ))}
            {unlisted > 0 && <li className="muted">{t('moreNames', { count: unlisted })}</li>}
          </ul>
        </Disclosure>
      )}
      {ambiguous.length > 0 && <Notice tone="warning">{t('ambiguous')}</Notice>}
      {ambiguous.map(({ name, candidates }) => (
        <Choice
          key={name}
          label={t('whoIs', { name })}
          value={chosen.get(name) ?? ''}
          options={[
            ...candidates.map((id) => ({
              value: id,
              label: name,
              hint: <Candidate id={id} />,
            })),
            { value: SOMEONE_NEW, label: t('another'), hint: t('aboutAnother') },
          ]}
          onChange={(id) => setChosen(new Map(chosen).set(name, id))}
        />
      ))}
      <ErrorNotice error={start.error} />
      <Row>
        <Button
          variant="primary"
          disabled={upload.games === 0 || choices.length < ambiguous.length}
          busy={start.isPending}
          onClick={() => start.mutate(undefined, { onError: renew })}
        >
          {t('start')}
        </Button>
        <ButtonLink href={IMPORTS_PAGE}>{t('discard')}</ButtonLink>
      </Row>
    </>
  );
}
