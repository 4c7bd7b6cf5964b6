import { handshakes as claude } from './claude/handshakes.js';
import { handshakes as codex } from './codex/handshakes.js';
import type { Handshake } from './handshake.js';
import { handshakes as qwen } from './qwen/handshakes.js';

export const HANDSHAKES: readonly Handshake[] = [...claude, ...codex, ...qwen];
