import type { Seating, SeatingFault } from '../pairing/pairing.js';
import { refuse, type TournamentRefusal } from './decision.js';
import type { Arrangement, EntrantNumber, GivenBye } from './events.js';

/** A seating as a director gives it. */
export interface NumberedSeating {
  readonly tables: readonly (readonly EntrantNumber[])[];
  readonly byes: readonly EntrantNumber[];
  readonly resting: readonly EntrantNumber[];
}

export function asSeating({
  tables = [],
  byes = [],
  resting = [],
}: Partial<NumberedSeating>): Seating {
  return {
    tables: tables.map((table) => table.map(String)),
    byes: byes.map(String),
    resting: resting.map(String),
  };
}

export function seatingOfDraft(draft: Arrangement<readonly EntrantNumber[]>): Seating {
  return asSeating({ ...draft, byes: draft.byes.map(({ entrant }) => entrant) });
}

/** A bye that stays with its holder keeps its reason. */
export function byesFor(entrants: readonly EntrantNumber[], were: readonly GivenBye[]): GivenBye[] {
  return entrants.map(
    (entrant) =>
      were.find((bye) => bye.entrant === entrant) ?? { entrant, reason: 'chosen-by-director' },
  );
}

/** Names the first kind of fault, and everyone who has it. */
export function wrongSeating(faults: readonly SeatingFault[]): TournamentRefusal {
  const reason = faults[0]?.code;
  const entrants = faults.flatMap((fault) =>
    fault.code === reason && 'player' in fault ? Number(fault.player) : [],
  );
  return refuse('wrong-seating', { reason, entrants });
}
