import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Stack } from '../../ui/layout.js';
import { Badge, Notice, type Tone } from '../../ui/notice.js';
import type { RecordCheck } from './check-record.js';
import { HowItWorks } from './how-it-works.js';
import { ProvedResult } from './proved-result.js';

function Answer({
  question,
  answer,
  children,
}: {
  question: 'consistent' | 'signer' | 'keyHolder' | 'receipt' | 'deal';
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

function DealAnswer({ verdict: { entropy, game } }: RecordCheck): ReactNode {
  const t = useTranslations('verifier');
  switch (entropy) {
    case 'not-checked':
    case 'not-dealt':
      return (
        game?.draws !== 'not-dealt' && (
          <Answer question="deal" answer={null}>
            {t(`deal.${entropy}`)}
          </Answer>
        )
      );
    case 'matches':
    case 'commitment-not-checked':
      return (
        <Answer question="deal" answer={entropy === 'matches' || null}>
          {t(`deal.${entropy}`)}
        </Answer>
      );
    default:
      return (
        <Answer question="deal" answer={false}>
          {t(`problems.${entropy}`)}
        </Answer>
      );
  }
}

/** The answers are kept apart, because each proves something else. */
export function VerdictReport({
  check,
  trusting = 'server',
  children,
}: {
  check: RecordCheck;
  /** Whose keys the signature was held against. */
  trusting?: 'server' | 'given';
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations('verifier');
  const { valid, problems, consistent, signer, receipt, game } = check.verdict;
  return (
    <Stack>
      {valid && game && !check.otherGame ? (
        <Notice tone="success">{t('valid', { version: game.asOfVersion })}</Notice>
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
      {game && !check.otherGame && <ProvedResult game={game} names={check.names} />}
      {check.wrongLexicon && <Notice tone="warning">{t('wrongLexicon')}</Notice>}
      <Answer question="consistent" answer={consistent}>
        {game
          ? [t('replayed'), t(`draws.${game.draws}`), t(`words.${game.words}`)].join(' ')
          : t('inconsistent')}
      </Answer>
      <Answer
        question={trusting === 'server' ? 'signer' : 'keyHolder'}
        answer={signer ? signer.trusted : false}
      >
        {signer
          ? t(`keys.${trusting}.${signer.trusted ? 'trusted' : 'untrusted'}`, { key: signer.keyId })
          : t('unsigned')}
        {signer && !consistent && ` ${t('signatureAlone')}`}
      </Answer>
      <Answer question="receipt" answer={receipt && receipt === 'matches'}>
        {receipt === null && t('noReceipt')}
        {receipt === 'matches' && t('matches', { version: check.receipt?.version ?? 0 })}
        {receipt && receipt !== 'matches' && t(`problems.${receipt}`)}
      </Answer>
      <DealAnswer {...check} />
      <Stack gap="small">
        <h3>{t('limits.title')}</h3>
        <small>{t('limits.text')}</small>
        <small>{t.rich('limits.offline', { c: (command) => <code>{command}</code> })}</small>
      </Stack>
      <HowItWorks />
      {children}
    </Stack>
  );
}
