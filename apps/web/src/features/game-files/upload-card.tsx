import type { UploadedGame } from '@istaka/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import worded from '../../messages/file-faults.tr.js';
import { ButtonLink } from '../../ui/button.js';
import { Checkbox } from '../../ui/field.js';
import { Card, Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loading } from '../../ui/states.js';
import { FileError } from '../files/index.js';
import { FindingText, TotalsTable } from '../sheets/index.js';
import type { Slip, Settled, Upload } from './use-uploads.js';
import { WhoIsWho } from './who-is-who.js';

interface UploadCardProps {
  upload: Upload;
  preview: UseQueryResult<UploadedGame>;
  slip?: Slip;
  onSettle: (seat: number, player: Settled | null) => void;
  onFinished: (finished: boolean) => void;
}

const isWorded = (code: string): code is keyof typeof worded.warnings => code in worded.warnings;

export function UploadCard({
  upload,
  preview,
  slip,
  onSettle,
  onFinished,
}: UploadCardProps): ReactNode {
  const t = useTranslations('sheets.upload');
  const faults = useTranslations('fileFaults');
  const report = upload.stored ?? preview.data;
  const isDone = Boolean(upload.stored ?? report?.repeat);
  const newNames = report?.players.filter(({ isNew }) => isNew).map(({ name }) => name) ?? [];
  const failure = failureOf(preview.error);
  const mayBeCutOff = report?.leftOpen === true && !report.finished;
  // Once touched the box stays, or it would go while the preview is fetched again.
  const asksIfFinished =
    !upload.stored &&
    (upload.finished !== undefined || (slip ? failure.code === 'file-unfinished' : mayBeCutOff));
  return (
    <Card title={upload.file.name}>
      {!report && (preview.error ? <FileError error={preview.error} /> : <Loading />)}
      {report?.leftOpen && isDone && (
        <Notice
          tone="warning"
          action={
            <ButtonLink size="small" href={`/games/${report.gameId}/sheet`}>
              {t('openSheet')}
            </ButtonLink>
          }
        >
          {t('leftOpen')}
        </Notice>
      )}
      {report && isDone && !report.leftOpen && (
        <Notice
          tone={report.repeat ? 'info' : 'success'}
          action={
            <ButtonLink size="small" href={`/games/${report.gameId}`}>
              {t('open')}
            </ButtonLink>
          }
        >
          {t(report.repeat ? 'repeat' : 'stored')}
        </Notice>
      )}
      {report?.sameAs && (
        <Notice tone="warning">
          {t('sameAs')}{' '}
          <a href={`/games/${report.sameAs}`} target="_blank" rel="noreferrer">
            {t('openTwin')}
          </a>
        </Notice>
      )}
      {mayBeCutOff && !isDone && <Notice tone="warning">{t('willStayOpen')}</Notice>}
      {asksIfFinished && (
        <Checkbox
          label={t('finished')}
          hint={t('finishedHint')}
          checked={upload.finished ?? false}
          onChange={({ target }) => onFinished(target.checked)}
        />
      )}
      {report?.endingRestated && <Notice>{t('restated')}</Notice>}
      {report && (
        <>
          <TotalsTable
            players={upload.names.map((name, seat) => upload.settled[seat]?.displayName ?? name)}
            declared={report.declaredTotals}
            computed={report.computedTotals}
          />
          <Stack gap="small">
            {report.findings.length === 0 && <p className="muted">{t('clean')}</p>}
            {report.findings.map(({ line, finding }, at) => (
              <FindingText key={at} finding={finding} place={faults('line', { line })} />
            ))}
            {report.warnings.map(({ line, code, message }, at) => (
              <small key={at} className="muted">
                <strong>{faults('line', { line })}</strong>{' '}
                {isWorded(code) ? faults(`warnings.${code}`) : message}
              </small>
            ))}
          </Stack>
        </>
      )}
      {!isDone && newNames.length > 0 && (
        <Notice>{t('newPlayers', { names: newNames.join(', ') })}</Notice>
      )}
      {!isDone && upload.names.length > 0 && <WhoIsWho {...{ upload, preview, slip, onSettle }} />}
    </Card>
  );
}
