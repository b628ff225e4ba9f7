// A browser may forbid storage or have no room left. Play goes on without it.

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(`istaka.${key}`);
  } catch {
    return null;
  }
}

export function writeLocal(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`istaka.${key}`);
    else localStorage.setItem(`istaka.${key}`, value);
  } catch {
    // See above.
  }
}
