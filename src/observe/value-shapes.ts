import { type Holding, VALUE_SHAPES, type ValueShape } from './observation.js';

/** An absolute path, alone or in a list, an option or a file URL. /dev/null is the same everywhere. */
export const LOCAL_PATH = /(?:^|[\s:=,;"']|file:\/\/)\/(?!dev\/null\b)[\w.]/;

/** The first that fits is a value's shape. */
const SHAPES: Record<ValueShape, { pattern: RegExp; words: string }> = {
  uuid: { pattern: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i, words: 'a UUID' },
  number: { pattern: /^(\d+|0x[0-9a-f]+)$/i, words: 'a number' },
  url: { pattern: /^[a-z][a-z0-9+]*:\/\//, words: 'a URL' },
  json: { pattern: /^(\{.*\}|\[.*\])$/s, words: 'JSON' },
  path: { pattern: /^\//, words: 'a path' },
  text: { pattern: /^/, words: 'text' },
};

export function shapesOf(values: readonly string[]): ValueShape[] {
  const found = values.map((value) => VALUE_SHAPES.find((shape) => SHAPES[shape].pattern.test(value)));
  return VALUE_SHAPES.filter((shape) => found.includes(shape));
}

const HOLDING_WORDS: Record<Holding, string> = {
  'session-id': "holds the session's id",
  'harness-pid': "is the harness's pid",
};

interface Value {
  varies: boolean;
  holds: readonly Holding[];
  /** A ledger before format 4 has neither. */
  differs?: boolean;
  shapes?: readonly ValueShape[];
}

/** What follows "its value": `is a UUID, and differs from run to run`. */
export function valueInWords({ varies, differs, holds, shapes = [] }: Value, constants: readonly string[]): string {
  const held = holds.map((holding) => HOLDING_WORDS[holding]).join(' and ');
  const shape = shapes.map((one) => SHAPES[one].words).join(' or ');
  if (held) return shape ? `is ${shape}, and ${held}` : held;
  if (!varies) {
    const values = constants.map((value) => JSON.stringify(value)).join(' or ');
    return values ? `is always ${values}` : `is constant${shape && ` (${shape})`}`;
  }
  if (differs === undefined) return 'is a path, or differs from run to run';
  return `is ${shape}, and ${differs ? 'differs from run to run' : 'is the same in each run but for the folders in it'}`;
}
