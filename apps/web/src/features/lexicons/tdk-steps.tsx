import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import bullets from '../../ui/bullets.module.css';
import { Notice } from '../../ui/notice.js';
import { TDK_SITE } from '../../ui/tdk-links.js';

const TDK_INDEX = `${TDK_SITE}autocomplete.json`;

/** TDK's index answers only browsers, so the server cannot fetch it for the admin. */
export function TdkSteps(): ReactNode {
  const t = useTranslations('lexicons.tdk');
  return (
    <>
      <Notice tone="warning">{t('why')}</Notice>
      <ol className={bullets.list}>
        <li>
          {t.rich('save', {
            link: (text) => (
              <a href={TDK_INDEX} target="_blank">
                {text}
              </a>
            ),
          })}
        </li>
        <li>{t('drop')}</li>
        <li>{t('check')}</li>
        <li>{t('choose')}</li>
      </ol>
    </>
  );
}
