import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const pi: Harness = {
  id: 'pi',
  title: 'Pi',
  namespaces: ['PI_CODING_AGENT'],
  // It also starts constants in mathematics, and the variables of the Raspberry Pi's tools.
  sharedNamespaces: ['PI_'],
  launch: {
    commands: ['pi', 'pi-acp'],
    packages: ['@earendil-works/pi-coding-agent', '@mariozechner/pi-coding-agent', 'pi-acp'],
    folders: ['@earendil-works/pi-coding-agent/dist', '@mariozechner/pi-coding-agent/dist', 'node_modules/pi-acp'],
  },
  packaging,
  drive,
  trials,
};
