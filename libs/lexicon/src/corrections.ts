const words = (text: string): readonly string[] => text.split(/\s+/).filter(Boolean);

export const ADDITIONS = words(``);
export const REMOVALS = words(``);
