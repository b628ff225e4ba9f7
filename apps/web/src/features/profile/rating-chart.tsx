'use client';

import type { PlayerStatistics } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { Time } from '../../ui/time.js';
import { gridOf, percentOf } from './chart-scale.js';
import styles from './profile.module.css';

/** The line stretches to any width. Its labels are HTML, so that they do not stretch with it. */
export function RatingChart({ history }: Pick<PlayerStatistics, 'history'>): ReactNode {
  const t = useTranslations('players.chart');
  const [pointedAt, point] = useState<number | null>(null);
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last || first === last) return null;

  const ratings = history.map(({ rating }) => rating);
  const grid = gridOf(ratings);
  const yOf = (rating: number): number => percentOf(rating, Math.max(...grid), Math.min(...grid));
  const points = history.map(({ day, rating }) => ({
    day,
    rating,
    x: percentOf(Date.parse(day), Date.parse(first.day), Date.parse(last.day)),
    y: yOf(rating),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  const distanceOf = ({ x, y }: { x: number; y: number }): number =>
    pointedAt === null ? y : Math.abs(x - pointedAt);
  const marked = points.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, right } = currentTarget.getBoundingClientRect();
    point(percentOf(clientX, left, right));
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
          {pointedAt === null && `${t('peak')} `}
          <strong>{Math.round(marked.rating)}</strong> · <Time value={marked.day} />
        </figcaption>
        <div
          className={styles.plot}
          role="img"
          aria-label={label}
          onPointerDown={follow}
          onPointerMove={follow}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && point(null)}
        >
          {grid.map((rating) => (
            <div key={rating} className={styles.gridLine} style={{ top: `${yOf(rating)}%` }}>
              <span>{rating}</span>
            </div>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polygon points={`0,100 ${line} 100,100`} />
            <polyline points={line} />
          </svg>
          <i style={{ left: `${marked.x}%`, top: `${marked.y}%` }} />
        </div>
        <div className={styles.days}>
          <Time value={first.day} />
          <Time value={last.day} />
        </div>
      </figure>
    </Card>
  );
}
