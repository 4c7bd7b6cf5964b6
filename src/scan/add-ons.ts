// A native add-on is a shared library that a harness's scripts load. It may hold most of the harness.
import { Refusal } from '../support/errors.js';
import { printable } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import { type Container, openContainer } from '../unpack/container/index.js';

export interface AddOn {
  /** Its path within the build. */
  name: string;
  /** What a refusal calls it. */
  label: string;
  bytes: Buffer;
}

/** Rust's standard library reads this. The machine-code reader finds the other reads from such a name. */
const RUST_MARK = 'RUST_MIN_STACK';

const sizeOf = (files: { bytes: Buffer }[]): number => files.reduce((sum, { bytes }) => sum + bytes.length, 0);

/** An add-on is read if it is Rust and mentions one of the harness's namespaces. The others are libraries, such as a pty's. */
export function sortAddOns(
  { harness }: Build,
  addOns: AddOn[],
  scripts: { bytes: Buffer }[],
): { readable: AddOn[]; unread: AddOn[] } {
  const readable = addOns.filter(
    ({ bytes }) => bytes.includes(RUST_MARK) && harness.namespaces.some((namespace) => bytes.includes(namespace)),
  );
  const unread = addOns.filter((addOn) => !readable.includes(addOn));
  const bulk = unread.find(({ bytes }) => bytes.length > sizeOf(scripts) + sizeOf(readable));
  if (!bulk) return { readable, unread };
  throw new Refusal(
    `${printable(bulk.label)} is most of the build, and is damaged or no Rust code of ${harness.title}; fetch the build again, or update harness-env`,
  );
}

export function openAddOn({ label, bytes }: AddOn): Container {
  return openContainer(printable(label), bytes);
}
