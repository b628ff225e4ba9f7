import { Injectable } from '@nestjs/common';
import { PlatformSettings } from './settings.js';

export const DAY_MS = 24 * 60 * 60_000;

/** Days as the installation's time zone has them. */
@Injectable()
export class Calendar {
  private readonly format: Intl.DateTimeFormat;

  constructor({ timeZone }: PlatformSettings) {
    this.format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  }

  today(): string {
    return this.dayOf(new Date().toISOString());
  }

  /** As YYYY-MM-DD. */
  dayOf(time: string): string {
    const parts = this.format.formatToParts(new Date(time));
    return ['year', 'month', 'day']
      .map((type) => parts.find((part) => part.type === type)?.value)
      .join('-');
  }
}
