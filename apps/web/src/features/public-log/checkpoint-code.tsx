'use client';

import { useTranslations } from 'next-intl';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { useResource } from '../../api/hooks.js';
import { Link } from '../../ui/link.js';
import styles from './public-log.module.css';
import { latestCheckpoint } from './queries.js';

// So that the paper's checkpoint covers a result that came in a moment before it was printed.
const REFRESH_MS = 2000;

/** For a printout: the whole checkpoint, in a link to the page that holds it against the log. */
export function CheckpointCode({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('publicLog.code');
  const { data: checkpoint } = useResource(latestCheckpoint, { refetchInterval: REFRESH_MS });
  if (!checkpoint) return null;
  const [name, size, root] = checkpoint.split('\n');
  const path = withParams('/log', { checkpoint });
  return (
    <figure className={styles.code}>
      <QRCodeSVG value={origin + path} marginSize={4} title={t('title')} />
      <figcaption>
        <Link href={path}>{t('title')}</Link>
        <span>{t('text', { size: Number(size) })}</span>
        <code>{name}</code>
        <code>{root}</code>
      </figcaption>
    </figure>
  );
}
