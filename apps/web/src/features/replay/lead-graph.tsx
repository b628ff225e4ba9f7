import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import { ChartSlider } from '../../ui/chart-slider.js';
import { useGame } from '../game/index.js';
import styles from './replay.module.css';
import { leadsOf } from './steps.js';
import type { ReplayState } from './use-replay.js';

const WIDTH = 400;
const HEIGHT = 80;
const LEAST_RANGE = 30;

/** A duel is one shape, above the line for the first seat. More players get a line each. */
export function LeadGraph({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('replay.lead');
  const { game, steps, nameAt } = useGame();
  if (steps.length < 3) return null;

  const isDuel = game.seats.length === 2;
  const leads = steps.map(({ scores }) => leadsOf(scores));
  const drawn = leads.flatMap((lead) => (isDuel ? lead.slice(0, 1) : lead));
  const [top, bottom] = [Math.max(LEAST_RANGE, ...drawn), Math.min(-LEAST_RANGE, ...drawn)];
  const x = (index: number): string => ((index / (steps.length - 1)) * WIDTH).toFixed(1);
  const y = (lead: number): string => (((top - lead) / (top - bottom)) * HEIGHT).toFixed(1);
  const lineOf = (seat: number): string =>
    leads.map((lead, at) => `${x(at)},${y(lead[seat] ?? 0)}`).join(' ');

  const now = leads[replay.index] ?? [];
  const points = Math.max(...now);
  const caption =
    points > 0
      ? t('ahead', { name: nameAt(now.indexOf(points)), points })
      : t(now.every((lead) => lead === 0) ? 'level' : 'shared');
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    replay.goTo(Math.round(((clientX - left) / width) * (steps.length - 1)));
  };
  const area = <polygon points={`${lineOf(0)} ${WIDTH},${y(0)}`} />;
  const below = HEIGHT - Number(y(0));
  return (
    <figure className={styles.graph}>
      <figcaption>{caption}</figcaption>
      <ChartSlider
        label={t('label')}
        count={steps.length}
        marked={replay.index}
        readout={caption}
        onChange={replay.goTo}
        onClick={seek}
      >
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
          {isDuel ? (
            <>
              <svg data-seat={0} height={y(0)}>
                {area}
              </svg>
              <svg data-seat={1} y={y(0)} height={below} viewBox={`0 ${y(0)} ${WIDTH} ${below}`}>
                {area}
              </svg>
            </>
          ) : (
            game.seats.map((_, seat) => (
              <polyline key={seat} data-seat={seat} points={lineOf(seat)} />
            ))
          )}
          <line x2={WIDTH} y1={y(0)} y2={y(0)} stroke="var(--line-control)" />
          <line x1={x(replay.index)} x2={x(replay.index)} y2={HEIGHT} stroke="var(--text)" />
        </svg>
      </ChartSlider>
    </figure>
  );
}
