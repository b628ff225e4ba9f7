import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { failureOf } from '../../api/failure.js';
import { useResource } from '../../api/hooks.js';
import { resource } from '../../api/resource.js';
import styles from '../../ui/bullets.module.css';
import { ButtonLink } from '../../ui/button.js';
import { Select } from '../../ui/field.js';
import { Card, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useTournament } from './context.js';

const FORMATS = {
  csv: { format: 'csv' },
  excel: { format: 'csv', separator: ';' },
  tsh: { format: 'tsh' },
  tou: { format: 'tou' },
} as const;
const KINDS = ['csv', 'excel', 'tsh', 'tou'] as const;
const OBSTACLES = [
  'large-table',
  'several-divisions',
  'results-missing',
  'score-out-of-range',
] as const;

export function ExportCard(): ReactNode {
  const t = useTranslations('desk.export');
  const words = useTranslations('tournaments');
  const { id, divisions, entrants } = useTournament();
  const [kind, setKind] = useState<keyof typeof FORMATS>('csv');
  const [division, setDivision] = useState('');
  const call = {
    path: { id },
    query: { ...FORMATS[kind], division: division ? Number(division) : undefined },
  };
  const hasEntrants = entrants.some(
    (each) => each.status !== 'registered' && (!division || each.division === Number(division)),
  );
  const check = useResource(resource('/tournaments/{id}/export/check', call), {
    staleTime: 0,
    enabled: hasEntrants,
  });
  const obstacle = OBSTACLES.find((each) => each === failureOf(check.error).reason);
  return (
    <Card title={t('title')}>
      <Select
        label={t('format')}
        value={kind}
        options={KINDS.map((value) => ({ value, label: t(`formats.${value}`) }))}
        onChange={setKind}
      />
      {divisions.length > 1 && (
        <Select
          label={words('division')}
          value={division}
          options={[
            { value: '', label: t('all') },
            ...divisions.map(({ number, name }) => ({ value: String(number), label: name })),
          ]}
          onChange={setDivision}
        />
      )}
      {!hasEntrants ? (
        <Empty>{t('nobody')}</Empty>
      ) : obstacle ? (
        <Notice tone="danger">{t(`obstacles.${obstacle}`)}</Notice>
      ) : (
        <Loaded query={check}>
          {({ losses }) => (
            <>
              <Notice tone={losses.length > 0 ? 'warning' : 'success'}>
                {t(losses.length > 0 ? 'lossy' : 'lossless')}
                {losses.length > 0 && (
                  <ul className={styles.list}>
                    {losses.map((loss) => (
                      <li key={loss}>{t(`losses.${loss}`)}</li>
                    ))}
                  </ul>
                )}
              </Notice>
              <Row>
                <ButtonLink
                  variant="primary"
                  download
                  href={apiUrl('/tournaments/{id}/export', call)}
                >
                  {t('download')}
                </ButtonLink>
              </Row>
            </>
          )}
        </Loaded>
      )}
    </Card>
  );
}
