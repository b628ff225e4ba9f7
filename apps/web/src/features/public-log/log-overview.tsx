'use client';

import type { LogState } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Card, Facts, Row, Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Time, useTimeText } from '../../ui/time.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import type { LogCheck } from './check-log.js';
import { LogAlarm, TONES } from './log-alarm.js';
import styles from './public-log.module.css';
import { logState } from './queries.js';
import { SaveCheckpoint } from './save-checkpoint.js';
import { useLogCheck } from './use-log-check.js';

function PrintedVerdict({ since, size }: NonNullable<LogCheck['printed']>): ReactNode {
  const t = useTranslations('publicLog.printed');
  const tone = since === 'extended' ? 'success' : since === 'notSigned' ? 'warning' : TONES[since];
  return <Notice tone={tone}>{t(since, { size })}</Notice>;
}

function OwnCheck({ checkpoint, conflict, seenSize }: LogCheck): ReactNode {
  const t = useTranslations('publicLog');
  if (!checkpoint || conflict) return null;
  return (
    <Notice tone="success">
      {seenSize === undefined ? t('firstVisit') : t('extended', { size: seenSize })}
    </Notice>
  );
}

function LogFacts(state: LogState): ReactNode {
  const t = useTranslations('publicLog.facts');
  const [format, timeText] = [useFormatter(), useTimeText()];
  const { origin, size, startedAt, verifierKey, previous, backFilling } = state;
  return (
    <>
      {previous && (
        <Notice>{t('restored', { time: timeText(startedAt), size: previous.size })}</Notice>
      )}
      {backFilling && <Notice>{t('backFilling')}</Notice>}
      <Facts
        items={[
          { label: t('size'), value: format.number(size) },
          { label: t('startedAt'), value: <Time value={startedAt} /> },
        ]}
      />
      <dl className={styles.names}>
        <dt>{t('origin')}</dt>
        <dd>{origin}</dd>
        {previous && <dt>{t('previous')}</dt>}
        {previous && <dd>{previous.origin}</dd>}
        <dt>{t('key')}</dt>
        <dd>{verifierKey}</dd>
      </dl>
    </>
  );
}

export function LogOverview({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('publicLog');
  const [{ checkpoint: printed }] = useUrlParams();
  const check = useLogCheck({ printed });
  const state = useResource(logState);
  const served = check.data?.checkpoint?.served;
  return (
    <Stack>
      <LogAlarm check={check} />
      <Loaded query={check}>
        {(found) =>
          found.printed ? <PrintedVerdict {...found.printed} /> : <OwnCheck {...found} />
        }
      </Loaded>
      <Card title={t('about.title')}>
        <p>{t('about.holds')}</p>
        <p>{t('about.seal')}</p>
        <p>{t('about.limits')}</p>
      </Card>
      <Card title={t('facts.title')}>
        <Loaded query={state}>{(found) => <LogFacts {...found} />}</Loaded>
      </Card>
      <Card title={t('audit.title')}>
        <p>{t('audit.text')}</p>
        <code className={styles.command}>npx istaka audit {origin}</code>
        <p>{t('audit.since')}</p>
        <Row>
          {served && <SaveCheckpoint served={served} label={t('save')} />}
          {printed && check.data?.printed?.since !== 'notSigned' && (
            <SaveCheckpoint served={printed} label={t('savePrinted')} />
          )}
        </Row>
      </Card>
    </Stack>
  );
}
