import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { withParams } from '../api/address.js';

export const TDK_SITE = 'https://sozluk.gov.tr/';

/** Each word's page in TDK's dictionary. Never show it before a player has decided to challenge. */
export function TdkLinks({ words }: { words: readonly string[] }): ReactNode {
  const t = useTranslations('ui');
  const headwords = [...new Set(words)].map((word) => word.toLocaleLowerCase('tr'));
  return (
    <p className="screen-only">
      {t('inTdk')}{' '}
      {headwords.map((word, at) => (
        <Fragment key={word}>
          {at > 0 && ', '}
          <a href={withParams(TDK_SITE, { ara: word })} lang="tr" target="_blank">
            {word}
          </a>
        </Fragment>
      ))}
    </p>
  );
}
