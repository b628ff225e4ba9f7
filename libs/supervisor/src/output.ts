/** A server whose output goes to a full disk, or to a reader that has left, must go on serving. */
export function outliveOutput(): void {
  for (const output of [process.stdout, process.stderr]) {
    output.removeAllListeners('error').on('error', () => undefined);
  }
}
