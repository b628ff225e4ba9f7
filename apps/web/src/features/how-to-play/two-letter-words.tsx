'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Loaded } from '../../ui/states.js';
import styles from './how-to-play.module.css';
import { twoLetterWords } from './queries.js';

/** A line for each first letter. Needs the `howToPlay` messages. */
export function TwoLetterWords(): ReactNode {
  const t = useTranslations('howToPlay.twoLetters');
  return (
    <Card title={t('title')}>
      <Loaded query={useResource(twoLetterWords)}>
        {({ words, approximate }) => (
          <>
            <p>{t('text', { count: words.length })}</p>
            <div className={`word ${styles.words}`} lang="tr">
              {[...new Set(words.map((word) => word.charAt(0)))].map((first) => (
                <p key={first}>{words.filter((word) => word.startsWith(first)).join(' ')}</p>
              ))}
            </div>
            <small className="muted">
              {approximate && t('approximate')} <Link href="/lexicons">{t('lists')}</Link>
            </small>
          </>
        )}
      </Loaded>
    </Card>
  );
}
