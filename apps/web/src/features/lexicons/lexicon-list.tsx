'use client';

import type { LexiconVersion } from '@istaka/contracts';
import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { useList } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Facts, Row, Stack } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { hasRole, useAccount } from '../accounts/index.js';
import { ChooseLexicon } from './choose-lexicon.js';
import { lexicons } from './queries.js';

export function LexiconList(): ReactNode {
  const t = useTranslations('lexicons');
  return (
    <Paged list={useList(lexicons)} empty={t('none')}>
      {(versions) => (
        <Stack>
          {versions.map((version) => (
            <Version key={version.hash} version={version} />
          ))}
        </Stack>
      )}
    </Paged>
  );
}

function Source({ version: { amendment, name } }: { version: LexiconVersion }): ReactNode {
  const t = useTranslations('lexicons');
  if (!amendment) return t(name === null ? 'builtIn' : 'uploaded');
  const { added, removed, disputeId, parent } = amendment;
  return (
    <>
      {added.length > 0 && <p>{t('added', { words: added.join(', ') })}</p>}
      {removed.length > 0 && <p>{t('removed', { words: removed.join(', ') })}</p>}
      <p className="muted">{t('parent', { hash: parent.slice(0, 12) })}</p>
      {disputeId && <Link href={`/disputes/${disputeId}`}>{t('ruling')}</Link>}
    </>
  );
}

function Version({ version }: { version: LexiconVersion }): ReactNode {
  const t = useTranslations('lexicons');
  const { hash, current, latest } = version;
  const name = version.name ?? t('default');
  const mayChoose = hasRole(useAccount(), 'admin') && latest && !current;
  const badge = current ? (
    <Badge tone="success">{t('current')}</Badge>
  ) : (
    !latest && <Badge>{t('older')}</Badge>
  );
  return (
    <Card title={name} actions={badge}>
      <Facts
        items={[
          { label: t('size'), value: t('words', { count: version.wordCount }) },
          { label: t('made'), value: <Time value={version.createdAt} /> },
          { label: t('source'), value: <Source version={version} /> },
          { label: 'SHA-256', value: <code>{hash}</code> },
        ]}
      />
      <Row>
        <ButtonLink
          size="small"
          href={apiUrl('/lexicons/{hash}/words', { path: { hash } })}
          download
        >
          <Download />
          {t('download')}
        </ButtonLink>
        {mayChoose && <ChooseLexicon hash={hash} name={name} />}
      </Row>
    </Card>
  );
}
