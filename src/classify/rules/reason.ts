import type { Harm } from '../classification.js';

const HOW_KNOWN: Record<Harm, string> = {
  run: 'Shown in a run.',
  read: 'Read in the code, not run.',
  reported: 'Reported in public, not checked.',
};

/** The reason as it ships: with a last sentence on how its harm is known. */
export function fullReason({ reason, harm }: { reason?: string | undefined; harm?: Harm | undefined }): {
  reason?: string;
} {
  if (!reason) return {};
  return { reason: harm ? `${reason} ${HOW_KNOWN[harm]}` : reason };
}
