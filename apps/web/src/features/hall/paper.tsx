import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from '../../ui/link.js';
import { Printout } from '../../ui/printout.js';
import { tournamentPath } from '../tournaments/index.js';
import { useShown } from './context.js';
import { WholeNames } from './whole-names.js';

/** A tournament's printout. */
export function Paper({
  tools,
  ...props
}: Omit<ComponentProps<typeof Printout>, 'back'>): ReactNode {
  const t = useTranslations('hall');
  return (
    <Printout
      {...props}
      back={<Link href={tournamentPath(useShown().tournament.id)}>{t('back')}</Link>}
      tools={
        <>
          {tools}
          <WholeNames />
        </>
      }
    />
  );
}
