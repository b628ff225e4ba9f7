/** An invitation stands for the writes that append no event. Each was sent until it was answered. */
export function misstoredInvitations(
  answered: readonly string[],
  stored: readonly string[],
): string[] {
  return [
    ...answered
      .filter((id) => !stored.includes(id))
      .map((id) => `The invitation ${id} was answered, but is not stored`),
    ...stored
      .filter((id) => !answered.includes(id))
      .map((id) => `The invitation ${id} is a second copy of one`),
  ];
}
