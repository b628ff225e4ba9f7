import type { PrizeReport, Tournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty, Loaded } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { useShown, useStandings } from '../hall/index.js';
import { dotted } from '../players/index.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { Letterhead } from '../site/index.js';
import styles from './prizes.module.css';
import { useFeat, usePrizeTitle } from './wording.js';

interface CertificateProps {
  heading: string;
  holder: string;
  achievement: string;
  detail?: string;
}

/** It prints as a page of its own. */
function Certificate({ heading, holder, achievement, detail }: CertificateProps): ReactNode {
  const t = useTranslations('prizes.report');
  const { name, venue, settings, names, director } = useShown().tournament;
  return (
    <article className={styles.certificate}>
      <Letterhead />
      <p className={styles.event}>{name}</p>
      <h2>{heading}</h2>
      <p className={styles.holder}>{holder}</p>
      <p className={styles.achievement}>{achievement}</p>
      {detail && <p>{detail}</p>}
      <div className={styles.foot}>
        <p>
          {venue && `${venue}, `}
          <Time value={settings.startsOn} />
        </p>
        <p className={styles.signature}>
          {names[director]}
          <br />
          {t('director')}
        </p>
      </div>
    </article>
  );
}

export function WinnersCertificates({ prizes }: Pick<PrizeReport, 'prizes'>): ReactNode {
  const t = useTranslations('prizes.report');
  const { tournament, nameOf } = useShown();
  const titleOf = usePrizeTitle(tournament.divisions.length);
  const featOf = useFeat(nameOf);
  const won = prizes.flatMap((prize) => prize.winners.map((winner) => ({ prize, winner })));
  if (won.length === 0) return <Empty>{t('noCertificates')}</Empty>;
  return won.map(({ prize, winner }, at) => (
    <Certificate
      key={at}
      heading={t('certificate')}
      holder={winner.entrant ? nameOf(winner.entrant) : (winner.club ?? '')}
      achievement={titleOf(prize)}
      detail={featOf(winner)}
    />
  ));
}

function DivisionCertificates({ number, name }: Tournament['divisions'][number]): ReactNode {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const { tournament, nameOf } = useShown();
  const division = tournament.divisions.length > 1 && divisionTitle(name);
  return (
    <Loaded query={useStandings(number)}>
      {({ players }) =>
        players
          .filter(({ played, disqualified }) => played.games > 0 && !disqualified)
          .map(({ entrant, rank, club }) => (
            <Certificate
              key={entrant}
              heading={t('prizes.report.tookPart')}
              holder={nameOf(entrant)}
              achievement={dotted(
                division,
                rank !== null && t('prizes.report.finished', { rank, count: players.length }),
              )}
              detail={club ?? undefined}
            />
          ))
      }
    </Loaded>
  );
}

export function ParticipantsCertificates(): ReactNode {
  const t = useTranslations('prizes.report');
  const played = useShown().tournament.divisions.filter(({ rounds }) => rounds.length > 0);
  if (played.length === 0) return <Empty>{t('noCertificates')}</Empty>;
  return played.map((division) => <DivisionCertificates key={division.number} {...division} />);
}
