/** How long a command may keep others waiting. After that the next runs beside it. */
const LONGEST_HOLD_MS = 2000;

interface Line {
  holder: PlaceInLine;
  readonly waiting: { readonly place: PlaceInLine; readonly begin: () => void }[];
  lapse?: NodeJS.Timeout | undefined;
}

/** The commands that run or wait in this process, by stream. */
export type Lines = Map<string, Line>;

/**
 * A command's place in the line of the first stream that it opens. The line only spares lost races:
 * the events' primary key still decides. So nobody waits for a second stream, which could deadlock,
 * and a place lapses, in case its command hangs or waits for a command behind it.
 */
export class PlaceInLine {
  private key: string | null = null;

  constructor(private readonly lines: Lines) {}

  /** Null when there is nothing to wait for. */
  take(key: string): Promise<void> | null {
    if (this.key !== null) return null;
    this.key = key;
    const line = this.lines.get(key);
    if (!line) {
      this.lines.set(key, { holder: this, waiting: [] });
      return null;
    }
    return new Promise((begin) => {
      line.waiting.push({ place: this, begin });
      line.lapse ??= lapseOf(line);
    });
  }

  end(): void {
    if (this.key === null) return;
    const line = this.lines.get(this.key);
    if (line?.holder !== this) return;
    clearTimeout(line.lapse);
    const next = line.waiting.shift();
    if (!next) return void this.lines.delete(this.key);
    line.holder = next.place;
    line.lapse = line.waiting.length > 0 ? lapseOf(line) : undefined;
    next.begin();
  }
}

function lapseOf({ holder }: Line): NodeJS.Timeout {
  return setTimeout(() => holder.end(), LONGEST_HOLD_MS);
}
