// A thread loads this file.
import { readEntrants, readTournamentFile } from '@istaka/formats';

export function readEntrantsUpload({
  bytes,
}: {
  bytes: Uint8Array;
}): ReturnType<typeof readEntrants> {
  return readEntrants(bytes);
}

export function readTournamentUpload(upload: {
  bytes: Uint8Array;
  name?: string;
  latin1?: boolean;
}): ReturnType<typeof readTournamentFile> {
  return readTournamentFile(upload.bytes, upload.name, { latin1: upload.latin1 });
}
