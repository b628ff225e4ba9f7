import type { MAX_STREAMED_GAMES } from '@istaka/contracts';
import { randomHex } from '../../api/random.js';
import { connectTo, type StreamNews } from './games-connection.js';

// Spelt out, because importing the value would bring zod into the page.
const MAX_GAMES: typeof MAX_STREAMED_GAMES = 50;
/** How often a tab asks after the leader, and how long it waits for the answer. */
const ASK_MS = 2_000;
/** A new leader waits this long for the others' games, and for a later claim. */
const GATHER_MS = 100;

type Note =
  | { readonly type: 'lead'; readonly tab: string; readonly term: number }
  | { readonly type: 'want'; readonly tab: string; readonly gameId: string }
  | { readonly type: 'leave'; readonly tab: string; readonly led: boolean }
  | { readonly type: 'news'; readonly news: StreamNews };

/**
 * One tab's part in the stream that all of a visitor's tabs share, since a browser allows a host six
 * connections. Plain HTTP has no Web Locks, so the tab with the latest claim leads. Two leaders for a
 * moment do no harm. The others ask and the leader answers, as a hidden tab's timers may crawl.
 */
export class SharedStream {
  private readonly tab = randomHex(8);
  private readonly channel: BroadcastChannel;
  private readonly asking = setInterval(() => this.ask(), ASK_MS);
  /** The latest claim known. Of two in one millisecond, the greater tab's wins. */
  private term = 0;
  private leader = '';
  private wasAnswered = true;
  /** Each tab's game, while this one leads. */
  private games: Map<string, string> | null = null;
  private disconnect: (() => void) | undefined;

  constructor(
    private readonly gameId: string,
    private readonly visitor: string | null,
    private readonly onNews: (news: StreamNews) => void,
  ) {
    this.channel = new BroadcastChannel(`istaka.games.${visitor}`);
    this.channel.onmessage = ({ data }: MessageEvent<Note>) => this.hear(data);
    this.lead();
  }

  /** Takes over, on a new connection. */
  lead(): void {
    this.term = Math.max(Date.now(), this.term + 1);
    this.leader = this.tab;
    this.games = new Map([[this.tab, this.gameId]]);
    this.post({ type: 'lead', tab: this.tab, term: this.term });
    this.reconnect();
  }

  close(): void {
    this.post({ type: 'leave', tab: this.tab, led: this.games !== null });
    this.resign();
    clearInterval(this.asking);
    this.channel.close();
  }

  private hear(note: Note): void {
    switch (note.type) {
      case 'lead':
        if (note.tab === this.leader) this.wasAnswered = true;
        if (note.term < this.term || (note.term === this.term && note.tab <= this.leader)) return;
        [this.term, this.leader, this.wasAnswered] = [note.term, note.tab, true];
        this.resign();
        return this.want();
      case 'want': {
        if (!this.games) return;
        const isNew = ![...this.games.values()].includes(note.gameId);
        this.games.set(note.tab, note.gameId);
        this.post({ type: 'lead', tab: this.tab, term: this.term });
        if (isNew) this.reconnect();
        return;
      }
      case 'leave':
        this.games?.delete(note.tab);
        if (note.led && !this.games) this.lead();
        return;
      case 'news':
        return this.onNews(note.news);
    }
  }

  private ask(): void {
    if (this.games) return;
    if (!this.wasAnswered) return this.lead();
    this.wasAnswered = false;
    this.want();
  }

  private want(): void {
    this.post({ type: 'want', tab: this.tab, gameId: this.gameId });
  }

  private resign(): void {
    this.games = null;
    this.disconnect?.();
  }

  private reconnect(): void {
    this.disconnect?.();
    const gathering = setTimeout(() => {
      const ids = [...new Set(this.games?.values())].slice(0, MAX_GAMES);
      this.disconnect = connectTo(ids, this.visitor, (news) => {
        this.post({ type: 'news', news });
        this.onNews(news);
      });
    }, GATHER_MS);
    this.disconnect = () => clearTimeout(gathering);
  }

  private post(note: Note): void {
    this.channel.postMessage(note);
  }
}
