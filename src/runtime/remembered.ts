/** More than the environments of one program have. */
const MAX_NAMES = 4096;
const MAX_NAME_LENGTH = 256;
/** A full memory is emptied only after this many misses, so that a larger environment doesn't keep refilling it. */
const MAX_MISSES = 64 * MAX_NAMES;

/** A function of a variable's name, with a bounded memory of its results. Never give it a value: that may be a secret. */
export function remembered<Result extends object | string>(find: (name: string) => Result): (name: string) => Result {
  const results = new Map<string, Result>();
  let misses = 0;
  return (name) => {
    let result = results.get(name);
    if (result !== undefined) return result;
    result = find(name);
    misses = (misses + 1) % MAX_MISSES;
    if (misses === 0) results.clear();
    if (results.size < MAX_NAMES && name.length <= MAX_NAME_LENGTH) results.set(name, result);
    return result;
  };
}
