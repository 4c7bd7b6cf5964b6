// A home folder with a stand-in for GitHub's `gh`, which keeps what it is told there.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './cli.js';

const GH = `#!/bin/sh
case "$1 $2" in
  'pr list') cat "$HOME/pulls" ;;
  'pr create') echo "[{\\"headRefName\\": \\"$6\\", \\"isCrossRepository\\": false}]" > "$HOME/pulls"; cp "\${10}" "$HOME/body" ;;
  'pr edit') cp "$7" "$HOME/body" ;;
  'api --silent') cat > "$HOME/status" ;;
esac
echo "$1 $2" >> "$HOME/calls"
`;

export function homeWithGh(pulls = []) {
  const home = scratch({
    gh: GH,
    pulls: JSON.stringify(pulls),
    calls: '',
    '.gitconfig': '[user]\nname = test\nemail = test@example.com\n',
  });
  chmodSync(join(home, 'gh'), 0o755);
  return home;
}
