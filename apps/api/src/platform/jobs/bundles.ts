import type { OutboxMessage } from '@istaka/event-store';

/** The data of one job in a queue that stands for several. */
interface Bundle {
  readonly bundled: readonly object[];
}

/** Joins the messages for one job that are due now, as far as `sizeOf` that job allows. */
export function bundle(
  messages: readonly OutboxMessage[],
  sizeOf: (job: string) => number,
): OutboxMessage[] {
  const open = new Map<string, object[]>();
  const groups = messages.flatMap((message) => {
    const { job, payload, run_at } = message;
    const others = run_at ? undefined : open.get(job);
    if (others && others.length < sizeOf(job)) {
      others.push(payload);
      return [];
    }
    const bundled = [payload];
    if (!run_at) open.set(job, bundled);
    return { message, bundled };
  });
  return groups.map(({ message, bundled }) =>
    bundled.length > 1 ? { ...message, payload: { bundled } satisfies Bundle } : message,
  );
}

export function payloadsIn(data: object): readonly object[] {
  return 'bundled' in data ? (data as Bundle).bundled : [data];
}
