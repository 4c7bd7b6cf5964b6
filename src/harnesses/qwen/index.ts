import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const qwen: Harness = {
  id: 'qwen',
  title: 'Qwen Code',
  // DASHSCOPE_ and BAILIAN_ belong to Alibaba's model service, which other programs use too.
  namespaces: ['QWEN_'],
  launch: {
    commands: ['qwen', 'qwen-code'],
    packages: ['@qwen-code/qwen-code'],
    folders: ['@qwen-code/qwen-code'],
  },
  packaging,
  drive,
  trials,
};
