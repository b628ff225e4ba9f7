'use client';

import type { PlayerStatistics } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { ChartSlider } from '../../ui/chart-slider.js';
import { Card } from '../../ui/layout.js';
import { Time, useTimeText } from '../../ui/time.js';
import { gridOf, percentOf } from './chart-scale.js';
import styles from './profile.module.css';

/** The line stretches to any width. Its labels are placed in percent, and keep their size. */
export function RatingChart({
  ratingsByDay,
}: {
  ratingsByDay: PlayerStatistics['history'];
}): ReactNode {
  const t = useTranslations('players.chart');
  const timeText = useTimeText();
  const [chosen, choose] = useState<number | null>(null);
  const [first, last] = [ratingsByDay[0], ratingsByDay.at(-1)];
  if (!first || !last || first === last) return null;

  const ratings = ratingsByDay.map(({ rating }) => rating);
  const grid = gridOf(ratings);
  const yOf = (rating: number): number => percentOf(rating, Math.max(...grid), Math.min(...grid));
  const points = ratingsByDay.map(({ day, rating }) => ({
    day,
    rating,
    x: percentOf(Date.parse(day), Date.parse(first.day), Date.parse(last.day)),
    y: yOf(rating),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  const index = chosen ?? ratings.indexOf(Math.max(...ratings));
  const marked = points[index] ?? { ...last, x: 100, y: yOf(last.rating) };
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, right } = currentTarget.getBoundingClientRect();
    const distances = points.map(({ x }) => Math.abs(x - percentOf(clientX, left, right)));
    choose(distances.indexOf(Math.min(...distances)));
  };
  const label = t('label', {
    low: Math.min(...ratings).toFixed(0),
    high: Math.max(...ratings).toFixed(0),
    last: last.rating.toFixed(0),
  });
  return (
    <Card title={t('title')}>
      <figure className={styles.chart}>
        <figcaption>
          {chosen === null && `${t('peak')} `}
          <strong>{Math.round(marked.rating)}</strong> · <Time value={marked.day} />
        </figcaption>
        <ChartSlider
          className={styles.plot}
          label={label}
          count={points.length}
          marked={index}
          readout={`${Math.round(marked.rating)}, ${timeText(marked.day)}`}
          onChange={choose}
          onPointerDown={follow}
          onPointerMove={follow}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && choose(null)}
        >
          <svg>
            {grid.map((rating) => (
              <svg key={rating} y={`${yOf(rating)}%`}>
                <line x2="100%" />
                <text x={-8}>{rating}</text>
              </svg>
            ))}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <polygon points={`0,100 ${line} 100,100`} />
              <polyline points={line} />
            </svg>
            <circle cx={`${marked.x}%`} cy={`${marked.y}%`} r={5} />
          </svg>
        </ChartSlider>
        <div className={styles.days}>
          <Time value={first.day} />
          <Time value={last.day} />
        </div>
      </figure>
    </Card>
  );
}
