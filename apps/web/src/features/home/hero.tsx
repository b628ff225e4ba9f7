import type { Site } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { logoUrl } from '../site/index.js';
import styles from './home.module.css';
import { Showcase } from './showcase.js';

/** Whose site this is. It is short, so that `children`, the ways to play, are on a phone's first screen. */
export function Hero({ site, children }: { site: Site; children: ReactNode }): ReactNode {
  const t = useTranslations('home');
  return (
    <div className={styles.hero}>
      <div className={styles.pitch}>
        <h1>
          {site.logo && <img src={logoUrl(site.logo)} alt="" />}
          {site.name ?? t('title')}
        </h1>
        <p>{site.text ?? t('lead')}</p>
        {children}
      </div>
      <div className={styles.board}>
        <Showcase />
      </div>
    </div>
  );
}
