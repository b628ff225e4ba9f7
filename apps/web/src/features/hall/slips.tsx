import type { TournamentRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { useResource } from '../../api/hooks.js';
import { Checkbox } from '../../ui/field.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { hallTable, slipCodesOf, tournamentPath } from '../tournaments/index.js';
import { LIVE, useShown } from './context.js';
import { Seated } from './pairing-lists.js';
import styles from './print.module.css';
import { useHallAddress } from './use-hall-address.js';

interface SlipsProps {
  round: TournamentRound;
  event: string;
}

/** A slip for each table, to be cut apart. Only the desk's printout has the players' codes. */
export function Slips({ origin, ...props }: SlipsProps & { origin: string }): ReactNode {
  const { may, settings } = useShown().tournament;
  return may.keepDesk && settings.mode === 'board' ? (
    <SlipsWithCodes {...props} origin={origin} />
  ) : (
    <Sheet {...props} links={new Map()} />
  );
}

function SlipsWithCodes({ origin, round, event }: SlipsProps & { origin: string }): ReactNode {
  const t = useTranslations('liveTables.codes');
  const { id } = useShown().tournament;
  const [asked, ask] = useUrlParams();
  const wanted = asked.codes !== 'off';
  const { address, control } = useHallAddress(origin);
  const query = useResource(slipCodesOf(id, round.division, round.round), {
    ...LIVE,
    enabled: wanted,
  });
  const codes = wanted && address ? (query.data?.codes ?? []) : [];
  const links = codes.map(({ table, entrant, code }): [string, string] => [
    `${table} ${entrant}`,
    `${address}${withParams(`${tournamentPath(id)}/slip`, { code })}`,
  ]);
  return (
    <>
      <div className="screen-only">
        <Row>
          <Checkbox
            label={t('print')}
            checked={wanted}
            onChange={({ target }) => ask({ codes: target.checked ? undefined : 'off' })}
          />
          {wanted && control}
          <ErrorNotice error={query.error} />
        </Row>
      </div>
      <Sheet {...{ round, event }} links={new Map(links)} />
    </>
  );
}

function Sheet({
  round,
  event,
  links,
}: SlipsProps & { links: ReadonlyMap<string, string> }): ReactNode {
  const t = useTranslations();
  const { division, nameOf } = useShown();
  return (
    <div>
      {round.tables.map(({ number, seats, starterUnknown }) => {
        const own = seats.map(({ entrant }) => links.get(`${number} ${entrant}`));
        const hasCodes = own.some(Boolean);
        return (
          <table key={number} className={styles.slip}>
            <caption>
              <strong>
                {t('tournaments.roundNumber', { round: round.round })} ·{' '}
                {t('tournaments.tableNumber', { table: hallTable(division, number) })}
              </strong>{' '}
              {event} {hasCodes && <small>· {t('liveTables.codes.how')}</small>}
            </caption>
            <thead>
              <tr>
                <th scope="col">{t('tournaments.player')}</th>
                <th scope="col">{t('tournaments.score')}</th>
                <th scope="col">{t('hall.print.signature')}</th>
                {hasCodes && (
                  <th scope="col" className={styles.code}>
                    {t('liveTables.codes.column')}
                  </th>
                )}
              </tr>
            </thead>
            <tbody>
              {seats.map(({ entrant }, seat) => (
                <tr key={entrant}>
                  <th scope="row">
                    <Seated entrant={entrant} starts={seat === 0 && !starterUnknown} />
                  </th>
                  <td />
                  <td />
                  {hasCodes && (
                    <td className={styles.code}>
                      {own[seat] && (
                        <a href={own[seat]}>
                          <QRCodeSVG
                            value={own[seat]}
                            marginSize={2}
                            title={t('liveTables.codes.title', { name: nameOf(entrant) })}
                          />
                        </a>
                      )}
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </div>
  );
}
