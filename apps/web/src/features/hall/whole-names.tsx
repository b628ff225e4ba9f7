import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Checkbox } from '../../ui/field.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { useShown } from './context.js';

/** Lets an official show masked names whole on a page that is `forHall`. */
export function WholeNames(): ReactNode {
  const t = useTranslations('hall');
  const [asked, ask] = useUrlParams();
  const { entrants } = useShown().tournament;
  return (
    entrants.some(({ maskedName }) => maskedName) && (
      <Checkbox
        label={t('wholeNames')}
        checked={asked.names === 'whole'}
        onChange={({ target }) => ask({ names: target.checked ? 'whole' : undefined })}
      />
    )
  );
}
