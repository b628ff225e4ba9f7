import type { Championship, Home, ListedTournament } from '@istaka/contracts';
import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Card, Columns, Rows } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Empty } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { Time } from '../../ui/time.js';
import { namesApart, PlayerLink } from '../players/index.js';
import { tournamentPath, TournamentRows, useDivisionTitle } from '../tournaments/index.js';
import { Section } from './section.js';

function Stage({ roundsPaired, roundsPlanned }: ListedTournament): ReactNode {
  const t = useTranslations('home');
  return (
    <Badge tone="success">
      {roundsPaired > roundsPlanned
        ? t('playoff')
        : t('round', { round: roundsPaired, rounds: roundsPlanned })}
    </Badge>
  );
}

/** The tournament's own page takes the entry, since it knows the visitor and the divisions. */
function WayIn({ id, name, selfRegistration }: ListedTournament): ReactNode {
  const t = useTranslations('home');
  if (!selfRegistration) return <small className="muted">{t('askDirector')}</small>;
  return (
    <ButtonLink
      href={tournamentPath(id)}
      size="small"
      variant="primary"
      aria-label={t('enterNamed', { name })}
    >
      {t('enter')}
    </ButtonLink>
  );
}

function Champions({ id, name, startsOn, champions }: Championship): ReactNode {
  const nameApart = namesApart(champions);
  const divisionTitle = useDivisionTitle();
  return (
    <div>
      {champions.map((champion) => (
        <p key={champion.playerId}>
          <Trophy /> <PlayerLink id={champion.playerId} name={nameApart(champion)} />{' '}
          <small className="muted">{champion.division && divisionTitle(champion.division)}</small>
        </p>
      ))}
      <Subline>
        <Link href={tournamentPath(id)}>{name}</Link> · <Time value={startsOn} />
      </Subline>
    </div>
  );
}

/** What is on, what is next and who has won. A part with nothing in it is left out. */
export function Events({ running, upcoming, finished }: Home): ReactNode {
  const t = useTranslations('home');
  const more = { href: '/tournaments', label: t('allTournaments') };
  if (running.length + upcoming.length + finished.length === 0)
    return (
      <Section title={t('tournaments')} more={more}>
        <Empty>{t('noTournaments')}</Empty>
      </Section>
    );
  return (
    <Columns>
      {running.length > 0 && (
        <Section title={t('running')} more={more}>
          <Card flush>
            <TournamentRows items={running} aside={(each) => <Stage {...each} />} />
          </Card>
        </Section>
      )}
      {upcoming.length > 0 && (
        <Section title={t('upcoming')} more={running.length > 0 ? undefined : more}>
          <Card flush>
            <TournamentRows items={upcoming} aside={(each) => <WayIn {...each} />} />
          </Card>
        </Section>
      )}
      {finished.length > 0 && (
        <Section title={t('champions')}>
          <Card flush>
            <Rows>
              {finished.map((each) => (
                <li key={each.id}>
                  <Champions {...each} />
                </li>
              ))}
            </Rows>
          </Card>
        </Section>
      )}
    </Columns>
  );
}
