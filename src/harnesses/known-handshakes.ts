import { handshakes as claude } from './claude/handshakes.js';
import { handshakes as codex } from './codex/handshakes.js';
import type { Handshake } from './handshake.js';

export const HANDSHAKES: readonly Handshake[] = [...claude, ...codex];
