// Plain JSON data: what records, inputs and state files are made of.

export type JsonObject = Readonly<Record<string, unknown>>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Undefined if the text is not JSON. */
export const jsonIn = (text: string): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
};

/** The value that a text holds as JSON. Anything else is given back as it is. */
export const unstringified = (value: unknown): unknown => {
  const parsed = typeof value === "string" ? jsonIn(value) : undefined;
  return parsed === undefined ? value : parsed;
};

/** Every string in it, however deep. */
export const stringsIn = (value: unknown): Array<string> => {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
};

/** A deep copy, several times quicker than structuredClone. */
export const cloneJson = <A>(value: A): A => {
  if (typeof value !== "object" || value === null) return value;
  // V8 reads a frozen list several times more slowly than a copy of it.
  if (Array.isArray(value)) return [...value].map(cloneJson) as A;
  let copy: Record<string, unknown> = {};
  for (const key in value) {
    // Assigning to this key would set the prototype.
    if (key === "__proto__") copy = { ...copy, [key]: null };
    const field = value[key];
    copy[key] = typeof field === "object" ? cloneJson(field) : field;
  }
  return copy as A;
};

/** Freezes in place, all the way down. What is frozen already is taken to be so throughout. */
export const deepFreeze = <A>(value: A): A => {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const field of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof field === "object") deepFreeze(field);
  }
  return Object.freeze(value);
};

export const isData = (value: unknown): value is object =>
  Array.isArray(value) ||
  (isJsonObject(value) &&
    [Object.prototype, null].includes(Object.getPrototypeOf(value)) &&
    !Object.values(value).some((field) => typeof field === "function"));

/**
 * Whether the value can't change: frozen data, or one of our own immutable things, such as a table or a task. Fields
 * are looked at too, since a caller's own `Object.freeze` stops at the top.
 */
export const isFixed = (value: object): boolean =>
  !isData(value) ||
  (Object.isFrozen(value) && Object.values(value).every((field) => !isData(field) || Object.isFrozen(field)));

/** Deep equality, whatever the key order. */
export const sameJson = (a: unknown, b: unknown): boolean => {
  if (a === b) return true;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!sameJson(a[at], b[at])) return false;
    return true;
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  // The keys nearly always come in one order, and going by place is far quicker than looking each up.
  const keys = Object.keys(b);
  const fields = Object.values(b);
  let at = 0;
  let unmatched = 0;
  for (const key in a) {
    const field = a[key];
    const other = key === keys[at] ? fields[at] : Object.hasOwn(b, key) ? b[key] : undefined;
    if (field !== other && !sameJson(field, other)) return false;
    if (field !== undefined) unmatched--;
    at++;
  }
  for (const field of fields) if (field !== undefined) unmatched++;
  return unmatched === 0;
};
