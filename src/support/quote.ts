export { portableWord, shellWord } from '../runtime/shell-words.js';
