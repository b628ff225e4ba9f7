import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Stack } from '../../ui/layout.js';
import { Badge, Notice, type Tone } from '../../ui/notice.js';
import { useGame, keptReceipt } from '../game/index.js';
import type { RecordCheck } from './check-record.js';

function Answer({
  question,
  answer,
  children,
}: {
  question: 'consistent' | 'signer' | 'receipt';
  answer: boolean | null;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('verifier');
  const tone: Tone = answer ? 'success' : 'danger';
  return (
    <Stack gap="small">
      <h3>
        {t(`questions.${question}`)}{' '}
        {answer === null ? (
          <Badge>{t('unchecked')}</Badge>
        ) : (
          <Badge tone={tone}>{t(answer ? 'yes' : 'no')}</Badge>
        )}
      </h3>
      <small>{children}</small>
    </Stack>
  );
}

/** Three answers kept apart, because each proves something else. */
export function VerdictReport({ check }: { check: RecordCheck }): ReactNode {
  const t = useTranslations('verifier');
  const { id } = useGame().game;
  const { valid, problems, consistent, signer, receipt, game } = check.verdict;
  const kept = keptReceipt(id);
  return (
    <Stack>
      {valid && game && !check.otherGame ? (
        <Notice tone="success">
          {t('valid', { version: game.asOfVersion, scores: game.scores.join(' – ') })}
        </Notice>
      ) : (
        <Notice tone="danger">
          <strong>{t('refused')}</strong>
          {check.otherGame && <p>{t('otherGame')}</p>}
          {problems.map(({ code, version }, at) => (
            <p key={at}>
              {version !== null && t('event', { version })} {t(`problems.${code}`)}
            </p>
          ))}
        </Notice>
      )}
      {check.wrongLexicon && <Notice tone="warning">{t('wrongLexicon')}</Notice>}
      <Answer question="consistent" answer={consistent}>
        {game
          ? [t('replayed'), t(`draws.${game.draws}`), t(`words.${game.words}`)].join(' ')
          : t('inconsistent')}
      </Answer>
      <Answer question="signer" answer={signer ? signer.trusted : false}>
        {signer
          ? t(signer.trusted ? 'published' : 'unpublished', { key: signer.keyId })
          : t('unsigned')}
        {signer && !consistent && ` ${t('signatureAlone')}`}
      </Answer>
      <Answer question="receipt" answer={receipt && receipt === 'matches'}>
        {receipt === null && t('noReceipt')}
        {receipt === 'matches' && t('matches', { version: kept?.version ?? 0 })}
        {receipt && receipt !== 'matches' && t(`problems.${receipt}`)}
      </Answer>
      <Stack gap="small">
        <h3>{t('limits.title')}</h3>
        <small>{t('limits.text')}</small>
        <small>{t.rich('limits.offline', { c: (command) => <code>{command}</code> })}</small>
      </Stack>
      {kept && (
        <ButtonLink
          size="small"
          href={`data:application/json,${encodeURIComponent(JSON.stringify(kept))}`}
          download={`${id}.receipt.json`}
        >
          {t('saveReceipt')}
        </ButtonLink>
      )}
    </Stack>
  );
}
