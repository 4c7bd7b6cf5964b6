/** The harnesses that `update --latest` reads in every root, as it always has. A later one needs a ledger there. */
export const ALWAYS_FOLLOWED: readonly string[] = ['claude', 'codex', 'gemini', 'opencode'];
