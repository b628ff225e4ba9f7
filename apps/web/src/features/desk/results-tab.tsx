import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { ButtonLink } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Card } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Empty } from '../../ui/states.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { useTournament, type Division } from './context.js';
import { deskPath } from './paths.js';
import { PerDivision } from './per-division.js';
import { PublishedRound } from './published-round.js';
import { SlipEntry } from './slip-entry.js';

export function ResultsTab(): ReactNode {
  return <PerDivision>{(division) => <Results division={division} />}</PerDivision>;
}

function Results({ division }: { division: Division }): ReactNode {
  const t = useTranslations('desk.results');
  const words = useTranslations('tournaments');
  const { id, settings, status } = useTournament();
  const [params, setParams] = useUrlParams();
  const { rounds } = division;
  const shown = rounds[Number(params.round) - 1] ?? rounds.at(-1);
  const toPairing = withParams(deskPath(id, 'pairing'), { division: division.number });
  if (!shown)
    return (
      <Card>
        <Empty action={<ButtonLink href={toPairing}>{t('toPairing')}</ButtonLink>}>
          {t('none')}
        </Empty>
      </Card>
    );
  const isLast = shown.number === rounds.length;
  return (
    <>
      {settings.mode === 'online' && <Notice>{t('online')}</Notice>}
      {settings.mode === 'board' && status !== 'finished' && (
        <SlipEntry round={isLast ? undefined : shown.number} />
      )}
      {rounds.length > 1 && (
        <Choice
          label={words('round')}
          value={String(shown.number)}
          options={rounds.map(({ number, missingTables }) => ({
            value: String(number),
            label:
              missingTables.length > 0
                ? t('incomplete', { round: number, count: missingTables.length })
                : number,
          }))}
          onChange={(round) =>
            setParams({ round: Number(round) === rounds.length ? undefined : round })
          }
        />
      )}
      <PublishedRound
        key={shown.number}
        division={division.number}
        number={shown.number}
        isLast={isLast}
      />
    </>
  );
}
