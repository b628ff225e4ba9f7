// What can be checked of the log without asking the site what it shows.
import { checkpointSigner, type Checkpoint, type Receipt } from '@istaka/record';
import type { AuditOptions } from './options.js';
import { checkLoggedList } from './logged-lists.js';
import type { LogCopy } from './log-copy.js';
import { problem, type Problem } from './problems.js';

function keyFaults({ signed, leaves }: LogCopy, trusted: readonly string[]): Problem[] {
  if (trusted.length === 0 || leaves.keys.all.some((key) => trusted.includes(key))) return [];
  const message =
    'The log is signed neither with a key that you trust, nor with a successor of one';
  return [problem('untrusted-key', signed.signer, message)];
}

function sinceFaults(log: LogCopy, since: Checkpoint, { cryptography }: AuditOptions): Problem[] {
  const fault = log.lineage.faultSince(since);
  if (!fault) return [];
  const proof = checkpointSigner(cryptography, since, log.leaves.keys.all)
    ? "Keep your checkpoint: it carries the site's signature"
    : "None of this log's keys has signed your checkpoint";
  return [{ ...fault, message: `${fault.message}. ${proof}` }];
}

/** A game that was dropped from the site and from the log alike shows only beside its receipt. */
function receiptFaults({ leaves }: LogCopy, receipt: Receipt): Problem[] {
  const { stream } = receipt;
  const isSigned = leaves.keys.hasSigned(receipt);
  if (isSigned && leaves.ledger.game(stream)) return [];
  const message = isSigned
    ? `The site signed a receipt for game ${stream}, which the log lacks`
    : `None of this log's keys has signed the receipt for game ${stream}`;
  return [problem('receipt-not-logged', stream, message)];
}

/** These hold even of a log whose entries this Istaka cannot read. */
export function treeFaults(log: LogCopy, options: AuditOptions): Problem[] {
  const { trustedKeys = [], since } = options;
  return [
    ...keyFaults(log, trustedKeys),
    ...(since ? sinceFaults(log, since, options) : []),
    ...log.lineage.carriedFaults(),
  ];
}

export function leafFaults(log: LogCopy, { receipt, onProgress }: AuditOptions): Problem[] {
  const { ledger, problems } = log.leaves;
  const lists = [...ledger.lists.keys()].flatMap((listId, at) => {
    const faults = checkLoggedList(ledger, log.lineage, listId);
    onProgress?.({ step: 'lists', done: at + 1, total: ledger.lists.size });
    return faults;
  });
  return [...(receipt ? receiptFaults(log, receipt) : []), ...problems, ...lists];
}
