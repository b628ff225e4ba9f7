// A browser may forbid storage or have no room left. Then a value lasts as long as the page.
const unstored = new Map<string, string>();

export function readLocal(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(`istaka.${key}`);
  } catch {
    return null;
  }
}

export function readLocalJson<Value>(key: string): Value | null {
  try {
    return JSON.parse(readLocal(key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeLocalJson(key: string, value: object): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`istaka.${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}
